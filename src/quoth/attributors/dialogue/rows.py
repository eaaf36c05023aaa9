"""Divide a book's tokens into the rows of its grid, so that a row is mostly one turn of speech."""

import re
from collections.abc import Iterator

import numpy as np

from quoth.attributors.dialogue.grid import Integers
from quoth.language.shapes import PARAGRAPH, SPAN_END, SPAN_START
from quoth.language.tokens import Tokens

_SPANS_IN_A_ROW = 8  # a longer paragraph takes several rows, so its cost stays linear
_LEADS_IN = re.compile(r"[,:V]\|<")
_LONGEST_SENTENCE = 300  # tokens


def find_rows(tokens: Tokens) -> Integers:
    """Return each token's row. A row is a paragraph, with any sentence that leads into it."""
    starts_row = tokens.shaped(PARAGRAPH)
    for sentence, paragraph in _lead_ins(tokens.shapes):
        starts_row[sentence], starts_row[paragraph] = True, False
    opens = np.flatnonzero(tokens.shaped(SPAN_START))
    paragraphs = tokens.paragraphs[opens]
    place = np.arange(len(opens)) - np.searchsorted(paragraphs, paragraphs)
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
