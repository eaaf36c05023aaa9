"""How well each row fits each character, going by a first reading of the rest of the book.

A window's own rows are left out of the counts. Otherwise a wrong guess would vouch for itself.
"""

import numpy as np

from quoth.attributors.dialogue.grid import NOBODY, Floats, Grid, Integers, Term, within

HABITS = len(Term) + 3
_SURE = 0.6  # the least chance at which a guess counts
_MOST_TALKERS = 40  # so that the table of counts stays small
_OTHER, _UNSURE, _NO_ONE = range(_MOST_TALKERS, _MOST_TALKERS + 3)
_OWNERS = _NO_ONE + 1
_SMOOTHING = 1.0  # uses added to both the seen and the expected
_REACH = 100  # rows


def guess(characters: Integers, chances: Floats, sure: float = _SURE) -> Integers:
    """Turn (spans, columns, 2) chances into each span's speaker and addressee, or `NOBODY`."""
    return np.where(chances.max(1) > sure, characters[chances.argmax(1)], NOBODY)


class Habits:
    def __init__(self, grid: Grid, guesses: Integers) -> None:
        """`guesses` is (spans, 2), as from `guess`."""
        self.grid = grid
        self.by_row = np.full((grid.rows, 2), NOBODY)
        self.by_row[grid.span_rows] = guesses
        self.turns = self._turns(range(grid.rows))

        talkers = np.argsort(-self.turns, kind="stable")[:_MOST_TALKERS]
        places = np.append(np.full(len(grid.genders), _OTHER), _UNSURE)
        places[talkers[self.turns[talkers] > 0]] = range(np.count_nonzero(self.turns[talkers]))
        self.places = np.where(places < _OTHER, places, _NO_ONE)
        sides = (grid.term_kinds == Term.IS_CALLED).astype(np.int64)
        self.owners = places[self.by_row[grid.term_rows, sides]]
        self.by_term = _count(grid.terms, self.owners).astype(np.float32)
        self.sure_uses = self.by_term[:, :_UNSURE].sum(1)
        self.by_kind = _count(grid.term_kinds, self.owners, len(Term))

    def of(self, rows: range, characters: Integers) -> Floats:
        """Return (rows, characters, HABITS): log odds by kind of term, then counts of turns."""
        habits = np.zeros((len(rows), len(characters), HABITS), np.float32)
        inside = within(self.grid.term_rows, rows)
        term_rows, kinds = self.grid.term_rows[inside] - rows.start, self.grid.term_kinds[inside]
        starts = np.flatnonzero(np.diff(term_rows * len(Term) + kinds, prepend=-1))
        if len(starts):
            sums = np.add.reduceat(self._log_odds(inside, self.places[characters]), starts)
            habits[term_rows[starts], :, kinds[starts]] = np.arcsinh(sums)
        turns = (
            self.turns - self._turns(rows),
            self._turns(range(max(0, rows.start - _REACH), rows.start)),
            self._turns(range(rows.stop, rows.stop + _REACH)),
        )
        habits[..., len(Term) :] = np.log1p(np.column_stack(turns)[characters]) / 3
        return habits

    def _turns(self, rows: range) -> Integers:
        """Count each character's rows, with a last count of none for `NOBODY` to index."""
        speakers = self.by_row[rows.start : rows.stop, 0]
        return np.bincount(speakers[speakers != NOBODY], minlength=len(self.grid.genders) + 1)

    def _log_odds(self, inside: slice, places: Integers) -> Floats:
        """Compare each character's uses of each term with their share of all that is said."""
        kinds, owners = self.grid.term_kinds[inside], self.owners[inside]
        terms, entries = np.unique(self.grid.terms[inside], return_inverse=True)
        own = _count(entries, owners)[:, places].astype(np.float32)
        seen = self.by_term[terms[:, None], places] - own
        uses = self.sure_uses[terms] - np.bincount(entries, owners < _UNSURE).astype(np.float32)
        totals = self.by_kind - _count(kinds, owners, len(Term))
        shares = totals[:, places] / (totals[:, :_UNSURE].sum(1, keepdims=True) + 1)
        expected = uses[entries, None] * shares.astype(np.float32)[kinds]
        odds: Floats = np.log((seen[entries] + _SMOOTHING) / (expected + _SMOOTHING))
        return odds


def _count(things: Integers, owners: Integers, fewest: int = 0) -> Integers:
    size = max(fewest, int(things.max(initial=-1)) + 1) * _OWNERS
    return np.bincount(things * _OWNERS + owners, minlength=size).reshape(-1, _OWNERS)
