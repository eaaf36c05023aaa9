"""Take some stretches of a parsed book, as if they were all of it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from quoth.book import Span
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import Tokens


def excerpt(parsed: ParsedBook, stretches: Sequence[Span]) -> ParsedBook:
    """Each stretch runs from one paragraph's start to another's. Names stay as they were marked."""
    tokens, book = parsed.tokens, parsed.book
    ranges = np.searchsorted(tokens.starts, stretches).tolist()
    kept = np.concatenate([np.arange(first, last) for first, last in ranges])
    # Work that is done once for each word of the vocabulary must not be the whole book's.
    used, forms = np.unique(tokens.forms[kept], return_inverse=True)
    part = Tokens(
        text=tokens.text,
        starts=tokens.starts[kept],
        forms=forms,
        spellings=[tokens.spellings[form] for form in used],
        folded=[tokens.folded[form] for form in used],
        shapes="".join(tokens.shapes[first:last] for first, last in ranges),
    )
    book = replace(book, paragraphs=tuple(_within(book.paragraphs, stretches)))
    return ParsedBook.of(book, _within(parsed.spans, stretches), part)


def _within(spans: Sequence[Span], stretches: Sequence[Span]) -> list[Span]:
    return [
        span
        for start, end in stretches
        for span in spans[bisect_left(spans, (start,)) : bisect_left(spans, (end,))]
    ]
