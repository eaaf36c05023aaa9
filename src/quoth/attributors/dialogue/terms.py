"""List what each row of speech has in it that may be one character's habit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from quoth.attributors.dialogue.grid import Integers, Term
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import SPAN_END, SPAN_START

_FEWEST_ROWS = 3  # that a term must be in to be anyone's habit
_ROW_BITS, _TERM_BITS = 26, 33


class Terms(NamedTuple):
    """An entry for each term of each row, in order of row and then of kind."""

    rows: Integers
    kinds: Integers
    numbers: Integers


def find_terms(parsed: ParsedBook, rows: Integers) -> Terms:
    """`rows` gives each token's row. Entries are packed into integers, which sort fastest."""
    packed = [
        (kind << _TERM_BITS | terms % (1 << _TERM_BITS)) << _ROW_BITS | rows[places]
        for kind, places, terms in _uses(parsed, rows)
    ]
    entries = np.sort(np.concatenate(packed))
    terms, found_in = np.divmod(entries[np.diff(entries, prepend=-1) > 0], 1 << _ROW_BITS)
    sizes = np.diff(np.flatnonzero(np.diff(terms, prepend=-1, append=-1)))
    repeated = sizes[sizes >= _FEWEST_ROWS]
    kept = np.repeat(sizes >= _FEWEST_ROWS, sizes)
    numbers = np.repeat(np.arange(len(repeated)), repeated)
    by_row = np.sort(found_in[kept] << _TERM_BITS | numbers)
    kinds = terms[kept][np.cumsum(repeated) - 1] >> _TERM_BITS
    found_in, numbers = np.divmod(by_row, 1 << _TERM_BITS)
    return Terms(found_in, kinds[numbers], numbers)


def _uses(parsed: ParsedBook, rows: Integers) -> Iterator[tuple[int, Integers, Integers]]:
    """Yield each kind, the tokens where a term of it ends, and a number for each of those terms."""
    tokens, words = parsed.tokens, parsed.tokens.numbers

    def pairs(places: Integers) -> Integers:
        return words[places] + (words[places - 1] + 1) * len(tokens.folded)

    def phrases(places: Integers) -> Integers:
        """Keep `Miss Grey` apart from `Mrs. Grey`, and `my dear` from `dear`."""
        return np.where(tokens.shaped("TNHw")[places - 1], pairs(places), words[places])

    is_name = tokens.shaped("TN")
    spoken = tokens.in_speech & ~tokens.shaped(SPAN_START)
    has_speech = np.bincount(rows, tokens.in_speech)[rows] > 0
    narrated = has_speech & ~tokens.in_speech
    called = np.array([end - 1 for _, end in parsed.vocatives], np.int64)

    places = np.flatnonzero(spoken & ~is_name & ~tokens.shaped(SPAN_END))
    yield Term.WORD, places, words[places]
    places = np.flatnonzero(spoken)
    yield Term.PAIR, places, pairs(places)
    places = np.flatnonzero(spoken & is_name & ~np.roll(is_name, -1))
    yield Term.NAME, places, np.where(is_name[places - 1], pairs(places), words[places])
    yield Term.CALLS, called, phrases(called)
    yield Term.IS_CALLED, called, phrases(called)
    places = np.flatnonzero(narrated & tokens.shaped("n"))
    yield Term.DESCRIPTION, places, phrases(places)
    places = np.flatnonzero(narrated & tokens.shaped("Vvaw"))
    yield Term.MANNER, places, words[places]
