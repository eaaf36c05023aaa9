"""Draw the sets of samples that the idiolect network trains on.

It meets collections of every size, so it trains on more than UAR's eight against eight.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from quoth.voices.idiolect.features import Integers

Character = Sequence[Integers]  # the features of each utterance, in order
Sample = list[Integers]


class Episode(NamedTuple):
    """Samples 2i and 2i + 1 are one character's, for the first `anchors` samples."""

    samples: list[Sample]
    anchors: int


_SAMPLE = 8
_LARGEST_HALF = 32
_LARGEST_TARGET = 120
_SINGLES = 40


def equal(cast: Sequence[Character], rng: np.random.Generator, is_novel: bool) -> Episode:
    return _pairs(cast, rng, is_novel, lambda most: min(_SAMPLE, most))


def halves(cast: Sequence[Character], rng: np.random.Generator, is_novel: bool) -> Episode:
    """Each character's two samples have a size of their own, as in DramaCV's tests."""
    return _pairs(cast, rng, is_novel, lambda most: int(min(most, _LARGEST_HALF) ** rng.random()))


def chapter(cast: Sequence[Character], rng: np.random.Generator, is_novel: bool) -> Episode:
    """One run of a character's lines, against all that each character says elsewhere."""
    query, rests = _query(cast, rng)
    share = min(1, _LARGEST_TARGET / max(map(len, cast)))
    targets = [_draw(rest, max(2, int(len(rest) * share)), rng) for rest in rests]
    return Episode([query, *targets], 1)


def single(cast: Sequence[Character], rng: np.random.Generator, is_novel: bool) -> Episode:
    """One run of a character's lines, against single lines."""
    query, (own, *others) = _query(cast, rng)
    wrong = _draw([line for rest in others for line in rest], _SINGLES, rng)
    return Episode([query, _draw(own, 1, rng), *([line] for line in wrong)], 1)


SHAPES = {shape.__name__: shape for shape in (equal, halves, chapter, single)}


def _pairs(
    cast: Sequence[Character], rng: np.random.Generator, is_novel: bool, size: Callable[[int], int]
) -> Episode:
    samples = []
    for said in cast:
        middle = len(said) // 2
        count = size(middle)
        # A novel's samples come from far apart, so that they share a manner and not a subject.
        lines = _turned(said, rng) if is_novel else _draw(said, len(said), rng)
        samples += [lines[:count], lines[middle : middle + count]]
    return Episode(samples, len(samples))


def _query(cast: Sequence[Character], rng: np.random.Generator) -> tuple[Sample, list[Character]]:
    """Return a run of someone's lines, then their distant lines and the others' lines."""
    sizes = np.array([len(said) for said in cast])
    asker = rng.choice(len(cast), p=sizes / sizes.sum())
    lines = _turned(cast[asker], rng)
    count = min(int(rng.integers(6, 16)), len(lines) // 2)
    distant = lines[count + count // 2 : len(lines) - count // 4]
    return lines[:count], [distant, *cast[:asker], *cast[asker + 1 :]]


def _turned(said: Character, rng: np.random.Generator) -> Sample:
    start = int(rng.integers(len(said)))
    return [*said[start:], *said[:start]]


def _draw(said: Character, count: int, rng: np.random.Generator) -> Sample:
    return [said[number] for number in rng.permutation(len(said))[:count].tolist()]
