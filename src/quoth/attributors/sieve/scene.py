"""Where a book's spans and mentions lie, as the sieves look them up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from quoth.cast.characters import Cast
from quoth.cast.mentions import Mention, find_mentions
from quoth.cast.names import Name
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import fold_phrase

_LONGEST_TURN = 20  # spans that are looked at, so that a book of few paragraphs is not slow


class Scene:
    def __init__(self, parsed: ParsedBook, cast: Cast) -> None:
        self.parsed, self.tokens, self.cast = parsed, parsed.tokens, cast
        self.opens, self.closes = self.tokens.opens, self.tokens.closes
        self.mentions = find_mentions(self.tokens, cast)
        self.spans_in: defaultdict[int, list[int]] = defaultdict(list)  # by paragraph
        for span, paragraph in enumerate(self.tokens.span_paragraphs):
            self.spans_in[paragraph].append(span)
        self.surnames: defaultdict[int, list[str]] = defaultdict(list)  # by place in the cast
        self.titled: dict[tuple[str, str], int] = {}  # by title and surname
        for number, character in enumerate(cast):
            for titles, words in (Name.parse(fold_phrase(alias)) for alias in character.names):
                self.surnames[number] += words[-1:]
                if titles and words:
                    self.titled.setdefault((titles[0], words[-1]), number)

    def between(self, start: int, end: int) -> Sequence[Mention]:
        first, last = (
            bisect_left(self.mentions, at, key=lambda one: one.start) for at in (start, end)
        )
        return self.mentions[first:last]

    def turn(self, span: int, offset: int) -> Sequence[int]:
        """Return the spans of the paragraph that is `offset` after the span's."""
        return self.spans_in[self.tokens.span_paragraphs[span] + offset][:_LONGEST_TURN]

    def is_name(self, mention: Mention) -> bool:
        return bool(mention.referents) and self.tokens.shapes[mention.end - 1] in "NT"
