"""Read a whole grid in overlapping windows, then revise with the habits that the reading shows."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from quoth.attributors.dialogue.grid import Floats, Grid, Integers, within
from quoth.attributors.dialogue.habits import Habits, guess
from quoth.attributors.dialogue.windows import Windows
from quoth.cores import threads

_STRIDE = 48  # rows from one window to the next, on average
_MARGIN = 4  # rows that a window reaches into each neighbour
_LEAD_IN, _LEAD_OUT = 8, 3  # rows of narration that bear on the speech after them, and before
_ANCHOR_REACH = 64  # rows
_WORTH_REVISING = 0.1  # a character's best chance in a window


class Networks(NamedTuple):
    """The `forward` of `Reader` and of `Reviser`, run by torch or by ONNX Runtime."""

    read: Callable[..., list[Floats]]
    revise: Callable[..., list[Floats]] | None  # a model may have a reader alone


class Reading(NamedTuple):
    """What the networks made of one window."""

    spans: slice
    characters: Integers
    chances: Floats  # (spans, columns, 2): of speaking and of being addressed
    trust: Integers  # for each span: most in the middle, where the window sees both ways


class _Draft(NamedTuple):
    """A first reading, and what the reviser needs of the columns that are still in question."""

    reading: Reading
    rows: range
    span_rows: Integers
    columns: Integers
    cells: NDArray[np.generic]
    own_logits: Floats  # what each span adds to its row's


def read(grid: Grid, networks: Networks) -> list[Reading]:
    windows = Windows(grid)
    with_speech = filter(windows.has_speech, _window_rows(grid))
    spoken = (_around_speech(rows, windows.span_rows) for rows in with_speech)
    # The matrices are too small to share between threads, so each thread takes whole windows.
    # NumPy's own threads would spin between them, and take a third of the processor's time.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads()) as pool:
        drafts = list(pool.map(partial(_draft, networks.read, windows), spoken))
        readings = [draft.reading for draft in drafts]
        if networks.revise is None:
            return readings
        habits = Habits(grid, _guesses(readings))
        return list(pool.map(partial(_revised, networks.revise, habits), drafts))


def average(readings: list[Reading]) -> Iterator[tuple[Integers, Floats]]:
    """Yield each run of spans that the same windows saw: their characters, and mean chances."""
    starts = [reading.spans.start for reading in readings]
    stops = [reading.spans.stop for reading in readings]
    for start, stop in pairwise(sorted({*starts, *stops})):
        covering = readings[bisect_left(stops, stop) : bisect_right(starts, start)]
        characters = np.unique(np.concatenate([reading.characters for reading in covering]))
        total = np.zeros((stop - start, len(characters), 2), np.float32)
        for spans, columns, chances, trust in covering:
            part = slice(start - spans.start, stop - spans.start)
            total[:, np.searchsorted(characters, columns)] += (
                chances[part] * trust[part, None, None]
            )
        yield characters, total / total.sum(1, keepdims=True)


def _window_rows(grid: Grid) -> list[range]:
    """Space windows between rows that are chosen by their words, and not by their numbers.

    A paragraph more or less then moves the windows near it, and leaves the rest of the book alone.
    """
    hashes = np.bincount(grid.token_rows, grid.words**2).astype(np.int64) * 7919 % 65521
    padded = np.pad(hashes, _ANCHOR_REACH, constant_values=hashes.max() + 1)
    # Of equal rows, the first is the anchor.
    peaks = sliding_window_view(padded, 2 * _ANCHOR_REACH + 1).argmax(1) == _ANCHOR_REACH
    anchors = _STRIDE + np.flatnonzero(peaks[_STRIDE:-_STRIDE])
    edges = [0]
    for start, end in pairwise([0, *anchors.tolist(), grid.rows]):
        windows = max(1, round((end - start) / _STRIDE))
        edges += (start + (end - start) * (number + 1) // windows for number in range(windows))
    return [
        range(max(0, start - _MARGIN), min(grid.rows, end + _MARGIN))
        for start, end in pairwise(edges)
    ]


def _around_speech(rows: range, span_rows: Integers) -> range:
    first, last = span_rows[within(span_rows, rows)][[0, -1]].tolist()
    return range(max(rows.start, first - _LEAD_IN), min(rows.stop, last + 1 + _LEAD_OUT))


def _draft(reader: Callable[..., list[Floats]], windows: Windows, rows: range) -> _Draft:
    window = windows.cut(rows)
    speakers, roles, *states = reader(*window.inputs)
    chances = _chances(speakers, roles[-1, ..., 1])
    span_rows = window.inputs.spans[:, 0].astype(np.int64)
    trust = np.minimum(span_rows + 1, len(rows) - span_rows)
    columns = np.flatnonzero(chances.max((0, 2)) > _WORTH_REVISING)
    return _Draft(
        Reading(window.spans, window.characters, chances, trust),
        rows,
        span_rows,
        columns,
        cells=states[0][:, :, columns] if states else np.empty(0),
        own_logits=(speakers - roles[-1, ..., 0])[:, columns],
    )


def _guesses(readings: list[Reading]) -> Integers:
    """Take each span's guess from the window that sees it best."""
    guesses = np.zeros((readings[-1].spans.stop, 2), np.int64)
    best = np.zeros(len(guesses), np.int64)
    for spans, characters, chances, trust in readings:
        is_better = trust > best[spans]
        guesses[spans][is_better] = guess(characters, chances)[is_better]
        best[spans][is_better] = trust[is_better]
    return guesses


def _revised(reviser: Callable[..., list[Floats]], habits: Habits, draft: _Draft) -> Reading:
    reading, columns = draft.reading, draft.columns
    fits = habits.of(draft.rows, reading.characters[columns])[None]
    (roles,) = reviser(draft.cells, fits, np.zeros((1, len(columns)), bool), draft.span_rows)
    chances = reading.chances.copy()
    revised = _chances(draft.own_logits + roles[-1, ..., 0], roles[-1, ..., 1])
    chances[:, columns] = revised * chances[:, columns].sum(1, keepdims=True)
    return reading._replace(chances=chances)


def _chances(speakers: Floats, addressees: Floats) -> Floats:
    logits = np.stack([speakers, addressees], axis=-1)
    weights = np.exp(logits - logits.max(1, keepdims=True))
    chances: Floats = weights / weights.sum(1, keepdims=True)
    return chances
