"""Cut books into the windows that each epoch trains on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

import numpy as np

from quoth.attributors.dialogue import augmentation
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.grid import NOBODY, Floats, Integers
from quoth.attributors.dialogue.habits import Habits
from quoth.attributors.dialogue.windows import Window, Windows

IGNORED = -100


@dataclass(frozen=True)
class TrainingConfig:
    seed: int
    epochs: int
    taught_share: float  # of the books that no one annotated, in each epoch
    least_labelled: float  # spans a row, for a window of such a book to be worth its time
    rows: int
    columns: int
    batch_size: int
    learning_rate: float
    weight_decay: float
    pronominalised_tags: float
    dropped_narration: float
    forgotten_words: float
    forgotten_habits: float  # as in a short passage, which shows none


class Exercise(NamedTuple):
    window: Window
    habits: Floats
    answers: Integers  # (spans, 2): the columns of the speaker and the addressee, or IGNORED
    guesses: Integers  # the window's part of its novel's, for training to overwrite


def epochs(
    annotated: Sequence[Example],
    taught: Sequence[Example],
    config: TrainingConfig,
    rng: np.random.Generator,
) -> Iterator[list[Exercise]]:
    """Yield each epoch, shuffled: every annotated novel, and the next share of the taught ones.

    Habits come from the reader's last guesses, and never from gold, so they err as they do in use.
    """
    length = min(config.rows, *(example.grid.rows for example in (*annotated, *taught)))
    always = [(one, np.full((len(one.speakers), 2), NOBODY)) for one in annotated]
    order = rng.permutation(len(taught)).tolist()
    in_turn = cycle((taught[number], taught[number].answers) for number in order)
    for _ in range(config.epochs):
        exercises = [one for novel in always for one in _cut(*novel, length, config, rng)]
        exercises += [
            one
            for novel in islice(in_turn, ceil(config.taught_share * len(taught)))
            for one in _cut(*novel, length, config, rng)
            if np.count_nonzero(one.answers[:, 0] != IGNORED) >= config.least_labelled * length
        ]
        yield [exercises[number] for number in rng.permutation(len(exercises))]


def _cut(
    example: Example,
    guesses: Integers,
    length: int,
    config: TrainingConfig,
    rng: np.random.Generator,
) -> Iterator[Exercise]:
    """Make a novel harder afresh, and cut it at a random offset."""
    grid = augmentation.pronominalise_tags(example.grid, config.pronominalised_tags, rng)
    grid = augmentation.drop_narration(grid, config.dropped_narration, rng)
    windows = Windows(augmentation.forget(grid, config.forgotten_words, rng))
    habits, answers = Habits(grid, guesses), example.answers
    starts = np.arange(-rng.integers(length), grid.rows, length).clip(0, grid.rows - length)
    for start in starts.tolist():
        if windows.has_speech(rows := range(start, start + length)):
            window = windows.cut(rows, config.columns)
            fits = habits.of(rows, window.characters) * (rng.random() >= config.forgotten_habits)
            columns = _columns(window, answers[window.spans])
            yield Exercise(window, fits, columns, guesses[window.spans])


def _columns(window: Window, characters: Integers) -> Integers:
    """Return each character's column. One who has none teaches nothing."""
    found = (characters[..., None] == window.characters) & (characters[..., None] != NOBODY)
    return np.where(found.any(-1), found.argmax(-1), IGNORED)
