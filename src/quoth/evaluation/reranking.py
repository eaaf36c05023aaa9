"""Cross-validate the second pass over saved answers."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from quoth.attributors import Choice
from quoth.attributors.second_pass import compare, rerank
from quoth.evaluation.rows import QUOTELI, answer, saved_choices
from quoth.voices import Voice


class FirstPass(NamedTuple):
    """One novel's saved answers, and the novels whose labels may choose its weight."""

    rows: pl.DataFrame
    training_novels: Collection[str]


def cross_validate(
    voice: Voice, novels: Sequence[FirstPass], weights: Sequence[float]
) -> Iterator[pl.DataFrame]:
    """Yield each novel's new rows, with the `weight` that did best on its training novels."""
    attempts = [_attempts(voice, rows, weights) for rows, _ in novels]
    right = {
        rows["novel"][0]: [_right(rows, choices) for choices in by_weight]
        for (rows, _), by_weight in zip(novels, attempts, strict=True)
        if rows["fold"][0] != QUOTELI  # whose names are also those of PDNC novels
    }
    for (rows, training), by_weight in zip(novels, attempts, strict=True):
        best = int(np.sum([right[novel] for novel in training], axis=0).argmax())
        yield answer(rows, by_weight[best]).with_columns(weight=float(weights[best]))


def revise(voice: Voice, rows: pl.DataFrame, weight: float) -> pl.DataFrame:
    """Return one novel's new rows, with a weight that is already chosen."""
    return answer(rows, _attempts(voice, rows, [weight])[0]).with_columns(weight=weight)


def _attempts(voice: Voice, rows: pl.DataFrame, weights: Sequence[float]) -> list[list[Choice]]:
    choices = saved_choices(rows)
    likenesses = compare(voice, choices, rows["text"].to_list(), rows["paragraph"].to_list())
    return [rerank(choices, likenesses, weight) for weight in weights]


def _right(rows: pl.DataFrame, choices: Sequence[Choice]) -> int:
    pairs = zip(choices, rows["speaker"], strict=True)
    return sum(choice.speaker.name == speaker for choice, speaker in pairs if choice.speaker)
