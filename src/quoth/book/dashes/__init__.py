"""Find speech that a dash opens and nothing closes: `—It is late, said Anne. Come in.`

A conditional random field weighs each way of marking such a paragraph's clauses as speech and
narration. `training.py` fits it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from quoth.book.dashes.clauses import Clause, cut
from quoth.book.dashes.cues import Style, cues
from quoth.book.span import Span
from quoth.weights import shipped_weights

# What each cue adds to the log odds that speech resumes, stops and goes on, against more narration.
Weights = Mapping[str, Sequence[float]]

_DASH = r"(?:[—–―]|-{1,2}(?!-))[ \u00a0\u202f]?(?=[^\s—–―-])"
_OPENING_DASH = re.compile(_DASH)
_LATER_DASH = re.compile(rf"(?<=[.!?:,])\s+{_DASH}(?=\w)")


class Dashed(NamedTuple):
    """A book's paragraphs of dialogue, each as its clauses from the dash on."""

    clauses: dict[Span, list[Clause]]
    style: Style


def opens_with_dash(text: str, paragraph: Span) -> bool:
    return bool(_OPENING_DASH.match(text, *paragraph))


def read_dashed(text: str, paragraphs: Sequence[Span]) -> Dashed:
    clauses = {
        paragraph: cut(text, Span(dash.end(), paragraph.end))
        for paragraph in paragraphs
        if (dash := _OPENING_DASH.match(text, *paragraph) or _LATER_DASH.search(text, *paragraph))
    }
    narration = (text[one.start : one.end] for one in paragraphs if one not in clauses)
    return Dashed(clauses, Style(clauses.values(), narration))


def find_dashed(
    text: str, paragraphs: Sequence[Span], weights: Weights | None = None
) -> dict[Span, list[Span]]:
    """Return the speech of each paragraph in which a dash opens some."""
    dashed = read_dashed(text, paragraphs)
    weights = weights or shipped_weights(__name__)
    return {
        paragraph: list(_speech(clauses, _likeliest(clauses, dashed.style, weights)))
        for paragraph, clauses in dashed.clauses.items()
    }


def _likeliest(clauses: Sequence[Clause], style: Style, weights: Weights) -> list[bool]:
    """Say whether each clause is speech, by Viterbi's algorithm. The first one is."""
    told, said = -float("inf"), 0.0  # the scores of the best paths that end in each
    switched = []
    for found in cues(clauses, style):
        known = filter(None, map(weights.get, found))
        resumes, stops, goes_on = map(sum, zip((0, 0, 0), *known, strict=True))
        switched.append((said + stops > told, told + resumes > said + goes_on))
        told, said = max(told, said + stops), max(told + resumes, said + goes_on)
    states = [said >= told]
    for step in reversed(switched):
        states.append(states[-1] != step[states[-1]])
    return states[::-1]


def _speech(clauses: Sequence[Clause], is_speech: Sequence[bool]) -> Iterator[Span]:
    for speaks, places in groupby(range(len(clauses)), key=is_speech.__getitem__):
        if speaks:
            run = list(places)
            yield Span(clauses[run[0]].span.start, clauses[run[-1]].span.end)
