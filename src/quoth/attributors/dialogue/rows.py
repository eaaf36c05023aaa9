"""Divide a book's tokens into the rows of its grid, so that a row is mostly one turn of speech."""

import re
from collections.abc import Iterator

import numpy as np

from quoth.attributors.dialogue.grid import Integers
from quoth.book.tales import long_runs
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import PARAGRAPH, SPAN_END

_SPANS_IN_A_ROW = 8  # more take several rows, so that the cost stays linear
_LEADS_IN = re.compile(r"[,:V]\|<")
_LONGEST_SENTENCE = 300  # tokens


def find_rows(parsed: ParsedBook) -> Integers:
    """Return each token's row: a paragraph or a long speech, with a sentence that leads into it."""
    tokens, opens = parsed.tokens, np.array(parsed.tokens.opens, np.int64)
    starts_row = tokens.shaped(PARAGRAPH)
    for sentence, paragraph in _lead_ins(tokens.shapes):
        starts_row[sentence], starts_row[paragraph] = True, False
    for run in long_runs(parsed.runs_on):
        starts_row[opens[run[1:]] - 1] = False
    rows = np.cumsum(starts_row)[opens]
    place = np.arange(len(opens)) - np.searchsorted(rows, rows)
    starts_row[opens[(place > 0) & (place % _SPANS_IN_A_ROW == 0)]] = True
    return np.cumsum(starts_row) - 1


def _lead_ins(shapes: str) -> Iterator[tuple[int, int]]:
    """Yield where a sentence such as `Anne replied:` starts, and the paragraph that it opens."""
    for found in _LEADS_IN.finditer(shapes):
        end = found.start()
        before = max(shapes.rfind(mark, max(0, end - _LONGEST_SENTENCE), end) for mark in "|>.!")
        # After a speech that has no full stop, the sentence is that speech's own tag.
        if before >= 0 and (shapes[before] != SPAN_END or shapes[before - 1] == "."):
            yield before + (shapes[before] != PARAGRAPH), end + 1
