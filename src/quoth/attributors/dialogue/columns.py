"""Choose the characters who could be speaking in a window."""

import numpy as np

from quoth.attributors.dialogue.grid import NOBODY, Floats, Grid, Integers, Role, within

REACH = 100  # rows on each side of a window whose mentions still count

# Weights from a logistic regression on who speaks in a window: of mentions in each `Role`, inside
# the window and around it, and of shares of the book's narration, tags, speech and vocatives.
_OF_MENTIONS = np.array([0.7, 1.2, 2.7, 0, 1.3, 0, 0.3, 0.6, 0, 0.4])
_OF_SHARES = np.array([0, 0.3, 0.5, 1])
_LEAST_SCORE = 1.3  # a lower one costs time, and gains nothing on the five folds
_FEWEST, _MOST = 6, 18


def choose_columns(grid: Grid, shares: Floats, rows: range, count: int | None) -> Integers:
    """Return `count` characters, padded with `NOBODY`, or else as many as are likely."""
    near = within(grid.mention_rows, range(rows.start - REACH, rows.stop + REACH))
    row = grid.mention_rows[near]
    outside = np.maximum(rows.start - row, row - rows.stop + 1)
    kinds = grid.mention_roles[near] + len(Role) * (outside > 0)
    uses = np.bincount(
        grid.mention_characters[near] % len(shares) * len(_OF_MENTIONS) + kinds,
        grid.mention_weights[near] * 0.95 ** outside.clip(0),
        len(shares) * len(_OF_MENTIONS),
    ).reshape(len(shares), -1)
    scores = (np.log1p(2 * uses) @ _OF_MENTIONS + np.sqrt(shares) @ _OF_SHARES)[:-1]
    scores[grid.traits & 1 == 1] = np.inf  # the narrator
    if count is None:
        count = min(len(scores), _MOST, max(_FEWEST, int((scores > _LEAST_SCORE).sum())))
    best = np.argsort(-scores, kind="stable")[:count]
    return np.append(best, np.full(count - len(best), NOBODY))
