"""Where a book's spans and mentions lie, as the sieves look them up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from quoth.cast.characters import Cast
from quoth.cast.mentions import Mention, find_mentions
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import SPAN_END, SPAN_START


@dataclass(frozen=True)
class Scene:
    parsed: ParsedBook
    cast: Cast
    mentions: Sequence[Mention]
    opens: Sequence[int]  # the token that opens each span
    closes: Sequence[int]
    paragraphs: Sequence[int]  # of each span
    spans_in: Mapping[int, Sequence[int]]  # each paragraph that has any

    @classmethod
    def of(cls, parsed: ParsedBook, cast: Cast) -> Self:
        tokens = parsed.tokens
        opens, closes = (
            np.flatnonzero(tokens.shaped(one)).tolist() for one in (SPAN_START, SPAN_END)
        )
        paragraphs = tokens.paragraphs[opens].tolist()
        spans_in = defaultdict(list)
        for span, paragraph in enumerate(paragraphs):
            spans_in[paragraph].append(span)
        mentions = find_mentions(tokens, cast)
        return cls(parsed, cast, mentions, opens, closes, paragraphs, dict(spans_in))

    def between(self, start: int, end: int) -> Sequence[Mention]:
        first, last = (
            bisect_left(self.mentions, at, key=lambda one: one.start) for at in (start, end)
        )
        return self.mentions[first:last]

    def turn(self, span: int, offset: int) -> Sequence[int]:
        """Return the spans of the paragraph that is `offset` after the span's."""
        return self.spans_in.get(self.paragraphs[span] + offset, ())

    def is_name(self, mention: Mention) -> bool:
        return bool(mention.referents) and self.parsed.tokens.shapes[mention.end - 1] in "NT"
