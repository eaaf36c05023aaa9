"""SAGE (Eisenstein et al. 2011): how far each text's words stray from the background, in logs."""

import numpy as np
from scipy.sparse import csr_array

_HALVINGS = 40


def deviations(counts: csr_array, penalty: float) -> csr_array:
    """Return the deviation of each word that each text has. `counts` is (texts, words).

    A row maximises its text's likelihood under softmax(log background + deviations), less
    `penalty` times the absolute deviations. At that optimum a word's expected count is what the
    background gives it, moved to within `penalty` of its real count. That leaves one unknown
    for each text, the background's scale, which bisection finds.
    """
    background = counts.sum(0) / counts.sum()
    lengths = counts.sum(1)
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    ascending = np.sort(background)
    below = np.concatenate([[0], ascending.cumsum()])

    def expected(scales: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return what the background gives the words that are there, and their moved counts."""
        plain = scales[rows] * background[counts.indices]
        return plain, plain.clip(counts.data - penalty, counts.data + penalty)

    def totals(scales: np.ndarray) -> np.ndarray:
        free = np.searchsorted(ascending, penalty / scales)
        were_all_absent = scales * below[free] + penalty * (len(ascending) - free)
        plain, moved = expected(scales)
        changes = np.bincount(rows, moved - plain.clip(max=penalty), len(scales))
        return np.asarray(were_all_absent + changes)

    low, high = np.full(len(lengths), -20.0), np.full(len(lengths), 20.0)
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        is_over = totals(np.exp(middle)) > lengths
        low, high = np.where(is_over, low, middle), np.where(is_over, middle, high)
    plain, moved = expected(np.exp(low))
    return csr_array((np.log(moved / plain), counts.indices, counts.indptr), counts.shape)
