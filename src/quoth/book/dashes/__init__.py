"""Find speech that a dash opens and nothing closes: `—It is late, said Anne. Come in.`

At each break in such a paragraph, a linear model gives the odds of passing from speech to
narration, or back. `training.py` fits it.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from math import exp, log1p
from pathlib import Path
from typing import NamedTuple

from quoth.book.dashes.clauses import Clause, Leanings, cues, cut
from quoth.book.span import Span

# For each cue, what it adds to the log odds of leaving narration and of leaving speech.
Weights = Mapping[str, Sequence[float]]

_DASH = r"(?:[—–―]|-{1,2}(?!-))[ \u00a0\u202f]?(?=[^\s—–―-])"
_OPENING_DASH = re.compile(_DASH)
_LATER_DASH = re.compile(rf"(?<=[.!?:,])\s+{_DASH}(?=\w)")


class Dashed(NamedTuple):
    """A book's paragraphs of dialogue, each as its clauses from the dash on."""

    clauses: dict[Span, list[Clause]]
    leanings: Leanings


def opens_with_dash(text: str, paragraph: Span) -> bool:
    return bool(_OPENING_DASH.match(text, *paragraph))


def read_dashed(text: str, paragraphs: Sequence[Span]) -> Dashed:
    clauses = {
        paragraph: cut(text, Span(dash.end(), paragraph.end))
        for paragraph in paragraphs
        if (dash := _OPENING_DASH.match(text, *paragraph) or _LATER_DASH.search(text, *paragraph))
    }
    openings = (found[0].words for found in clauses.values())
    narration = (text[one.start : one.end] for one in paragraphs if one not in clauses)
    return Dashed(clauses, Leanings(openings, narration))


def find_dashed(
    text: str, paragraphs: Sequence[Span], weights: Weights | None = None
) -> dict[Span, list[Span]]:
    """Return the speech of each paragraph in which a dash opens some."""
    dashed = read_dashed(text, paragraphs)
    return {
        paragraph: list(
            _speech(clauses, _likeliest(clauses, dashed.leanings, weights or shipped()))
        )
        for paragraph, clauses in dashed.clauses.items()
    }


@cache
def shipped() -> Weights:
    weights: Weights = json.loads(
        (Path(__file__).with_name("shipped") / "weights.json").read_bytes()
    )
    return weights


def _likeliest(clauses: Sequence[Clause], leanings: Leanings, weights: Weights) -> list[bool]:
    """Say whether each clause is speech, by Viterbi's algorithm. The first one is."""
    costs = [float("inf"), 0.0]  # of the best path that ends in narration, and in speech
    switched = []
    for at in range(1, len(clauses)):
        known = filter(None, map(weights.get, cues(clauses, at, leanings)))
        odds = [sum(column) for column in zip((0, 0), *known, strict=True)]
        stay = [cost + log1p(exp(one)) for cost, one in zip(costs, odds, strict=True)]
        arrive = [stay[1] - odds[1], stay[0] - odds[0]]
        switched.append([one < other for one, other in zip(arrive, stay, strict=True)])
        costs = list(map(min, arrive, stay, strict=True))
    states = [costs[1] <= costs[0]]
    for step in reversed(switched):
        states.append(states[-1] != step[states[-1]])
    return states[::-1]


def _speech(clauses: Sequence[Clause], is_speech: Sequence[bool]) -> Iterator[Span]:
    for speaks, places in groupby(range(len(clauses)), key=is_speech.__getitem__):
        if speaks:
            run = list(places)
            yield Span(clauses[run[0]].span.start, clauses[run[-1]].span.end)
