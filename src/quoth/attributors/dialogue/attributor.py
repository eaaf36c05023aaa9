"""Read a whole book with the network, in overlapping windows."""

import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from quoth.attributors import Choice
from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.grid import Floats, Grid, Integers
from quoth.attributors.dialogue.turns import alternated
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.attributors.dialogue.windows import Batch, Windows, stack
from quoth.cast.characters import Cast
from quoth.cast.mentions import Mention, find_mentions
from quoth.language.parsed_book import ParsedBook

# `DialogueNetwork.forward`, run by torch or by ONNX Runtime.
Scorer = Callable[[Batch[NDArray[np.generic]]], tuple[Floats, Floats]]

_ROWS, _STRIDE, _COLUMNS = 48, 36, 14
_ANCHOR_REACH = 64  # rows
_BATCH_SIZE = 3
_LONG_ROW = 120  # tokens; a batch of such rows would take much memory
_MOST_THREADS = 4
_TRUST_IN_A_TAG = 0.75  # when the network disagrees with it


class _Reading(NamedTuple):
    """What the network made of one window."""

    spans: slice
    characters: Integers
    chances: Floats  # (spans, columns, 2): of speaking and of being addressed, times trust


@dataclass(frozen=True)
class DialogueAttributor:
    vocabulary: Vocabulary
    score: Scorer
    checksum: str = ""  # of the exported network
    is_calibrated: bool = True  # if not, results give the network's own probabilities

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        if not cast or not parsed.spans:
            return [Choice()] * len(parsed.spans)
        mentions = find_mentions(parsed.tokens, cast)
        readings = self._read(encode(parsed, cast, mentions, self.vocabulary))
        choices = [
            choice
            for characters, chances in _average(readings)
            for choice in _choose(tuple(cast[number] for number in characters), chances)
        ]
        # In a paragraph with several speakers, which is rare, the network can overlook a tag.
        for span, number in _named_by_tags(parsed, mentions):
            if choices[span].speaker is not (named := cast[number]):
                choices[span] = Choice(
                    named, _TRUST_IN_A_TAG, None, (*choices[span].candidates, named)
                )
        return alternated(parsed, choices)

    def _read(self, grid: Grid) -> list[_Reading]:
        windows = Windows(grid)
        length = min(_ROWS, grid.rows)
        starts = _window_starts(grid, grid.rows - length)
        rows = list(filter(windows.has_speech, (range(start, start + length) for start in starts)))
        size = _BATCH_SIZE if len(grid.words) < _LONG_ROW * grid.rows else 1
        batches = [rows[at : at + size] for at in range(0, len(rows), size)]
        # The matrices are too small to share between threads, so each thread takes whole batches.
        # NumPy's own threads would spin between them, and take a third of the processor's time.
        with (
            threadpool_limits(1, "blas"),
            ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads,
        ):
            return list(chain(*threads.map(partial(self._read_batch, windows), batches)))

    def _read_batch(self, windows: Windows, batch: Sequence[range]) -> list[_Reading]:
        cut = [windows.cut(rows, min(_COLUMNS, len(windows.grid.genders))) for rows in batch]
        inputs = stack(cut)
        speakers, by_round = self.score(inputs)
        logits = np.stack([speakers, by_round[-1, ..., 1]], axis=-1)
        chances = np.exp(logits - logits.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        # A window is trusted most in its middle, where it sees both ways.
        length = len(batch[0])
        rows = inputs.spans[:, 0].astype(np.int64) % length
        chances *= np.minimum(rows + 1, length - rows)[:, None, None]
        ends = np.cumsum([len(window.inputs.spans) for window in cut])
        return [
            _Reading(window.spans, window.characters, own)
            for window, own in zip(cut, np.split(chances, ends[:-1]), strict=True)
        ]


def _window_starts(grid: Grid, last: int) -> list[int]:
    """Space windows between rows that are chosen by their words, and not by their numbers.

    A paragraph more or less then moves the windows near it, and leaves the rest of the book alone.
    """
    hashes = np.bincount(grid.token_rows, grid.words**2)[: last + 1].astype(np.int64) * 7919 % 65521
    padded = np.pad(hashes, _ANCHOR_REACH, constant_values=hashes.max() + 1)
    # Of equal rows, the first is the anchor.
    peaks = sliding_window_view(padded, 2 * _ANCHOR_REACH + 1).argmax(1) == _ANCHOR_REACH
    edges = pairwise([0, *np.flatnonzero(peaks).tolist(), last])
    spaced = (np.linspace(one, other, -((one - other) // _STRIDE) + 1) for one, other in edges)
    return sorted({int(start) for starts in spaced for start in starts})


def _average(readings: list[_Reading]) -> Iterator[tuple[Integers, Floats]]:
    """Yield each run of spans that the same windows saw: their characters, and mean chances."""
    starts = [reading.spans.start for reading in readings]
    stops = [reading.spans.stop for reading in readings]
    for start, stop in pairwise(sorted({*starts, *stops})):
        covering = readings[bisect_left(stops, stop) : bisect_right(starts, start)]
        characters = np.unique(np.concatenate([reading.characters for reading in covering]))
        total = np.zeros((stop - start, len(characters), 2), np.float32)
        for spans, columns, chances in covering:
            part = chances[start - spans.start : stop - spans.start]
            total[:, np.searchsorted(characters, columns)] += part
        yield characters, total / total.sum(1, keepdims=True)


def _choose(candidates: Cast, chances: Floats) -> Iterator[Choice]:
    speakers = chances[..., 0].argmax(1)
    is_speaker = speakers[:, None] == np.arange(len(candidates))
    addressees = np.where(is_speaker, -1, chances[..., 1]).argmax(1)
    for speaker, of_speaking, addressee in zip(
        speakers.tolist(), chances[..., 0].tolist(), addressees.tolist(), strict=True
    ):
        listener = candidates[addressee] if addressee != speaker else None
        yield Choice(candidates[speaker], of_speaking[speaker], listener, candidates, of_speaking)


def _named_by_tags(parsed: ParsedBook, mentions: Sequence[Mention]) -> Iterator[tuple[int, int]]:
    """Yield each span whose following tag can mean one character only, with that character."""
    sure = {
        mention.end: mention.referents[0][0]
        for mention in mentions
        if len(mention.referents) == 1 and not mention.fits
    }
    for span, start, end in parsed.tags:
        if end in sure and parsed.tokens.starts[start] >= parsed.spans[span].end:
            yield span, sure[end]
