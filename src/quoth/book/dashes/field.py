"""Fit a conditional random field with two states, narration and speech, that starts in speech.

Libraries for these tie each feature to a state. Here a cue belongs to the move between two states.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

Floats = NDArray[np.float64]

_MOVES = 4


class Breaks(NamedTuple):
    """The breaks of many paragraphs, in order."""

    cues: csr_array  # (breaks, cues)
    places: NDArray[np.int64]  # within the paragraph
    moves: NDArray[np.int64]  # twice the state before, plus the state after. Speech is 1.


def fit(breaks: Breaks, penalty: float, iterations: int) -> Floats:
    """Return the weights, as (cues, moves)."""
    cues, places, moves = breaks
    steps = np.split(np.argsort(places, kind="stable"), np.cumsum(np.bincount(places))[:-1])
    made = np.eye(_MOVES)[moves]
    # The search converges far sooner if common cues take smaller steps.
    scales = 1 / np.sqrt(np.bincount(cues.indices, minlength=cues.shape[1]) + 300)[:, None]

    def loss_and_gradient(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled.reshape(-1, _MOVES) * scales
        scores = (cues @ weights.astype(np.float32)).astype(np.float64)
        log_total, chances = _forward_backward(scores, steps)
        loss = log_total - np.vdot(scores, made) + penalty * np.vdot(weights, weights) / 2
        gradient = cues.T @ (chances - made).astype(np.float32) + penalty * weights
        return loss, (gradient * scales).ravel()

    start = np.zeros(len(scales) * _MOVES)
    found = minimize(
        loss_and_gradient, start, method="L-BFGS-B", jac=True, options={"maxiter": iterations}
    )
    return np.asarray(found.x.reshape(-1, _MOVES) * scales)


def _forward_backward(scores: Floats, steps: list[NDArray[np.int64]]) -> tuple[float, Floats]:
    """Return the log of the total score of all paths, and the chance of each move at each break.

    `steps` lists the breaks at each place, so that all paragraphs advance together.
    """
    moves = np.exp(scores).reshape(-1, 2, 2)
    before, after = np.zeros((len(moves), 2)), np.ones((len(moves), 2))
    before[steps[0], 1] = 1
    for step in steps[1:]:
        before[step] = _shares(np.einsum("ni,nij->nj", before[step - 1], moves[step - 1]))
    for step in steps[:0:-1]:
        after[step - 1] = _shares(np.einsum("nij,nj->ni", moves[step], after[step]))
    chances = _shares(np.einsum("ni,nij,nj->nij", before, moves, after).reshape(-1, _MOVES))
    return np.log(np.einsum("ni,nij->n", before, moves)).sum(), chances


def _shares(amounts: Floats) -> Floats:
    return np.asarray(amounts / amounts.sum(1, keepdims=True))
