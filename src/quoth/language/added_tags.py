"""Write a tag such as `said Anne.` after some spans, so that any attributor knows who speaks."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from quoth.language.parsed_book import ParsedBook

_SHAPES = "VN."
_PLAIN_WORDS = ["said", "."]


def with_tags(parsed: ParsedBook, names: Mapping[int, str]) -> ParsedBook:
    """`names` gives one capitalised word for each span to be tagged, by the span's number."""
    tokens = parsed.tokens
    added = [*_PLAIN_WORDS, *dict.fromkeys(names.values())]
    form = {word: number for number, word in enumerate(added, len(tokens.spellings))}
    closes = np.repeat([tokens.closes[span] for span in names], len(_SHAPES))
    forms = [form[word] for name in names.values() for word in ("said", name, ".")]
    codes = np.insert(tokens.codes, closes + 1, list(_SHAPES.encode()) * len(names))
    tagged = replace(
        tokens,
        starts=np.insert(tokens.starts, closes + 1, tokens.starts[closes]),
        forms=np.insert(tokens.forms, closes + 1, forms),
        spellings=[*tokens.spellings, *added],
        folded=[*tokens.folded, *map(str.lower, added)],
        shapes=codes.tobytes().decode(),
    )
    return ParsedBook.of(parsed.book, parsed.spans, tagged)
