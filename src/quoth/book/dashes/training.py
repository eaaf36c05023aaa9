"""Learn where dashed speech stops, from novels whose quotation marks have been taken out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from quoth.book import Book, Span
from quoth.book.dashes import Weights, read_dashed
from quoth.book.dashes.cues import cues
from quoth.book.dashes.field import Breaks, fit
from quoth.book.span import holds


@dataclass(frozen=True)
class DashesConfig:
    fewest_uses: int  # for a cue to be tried
    most_cues: int  # that keep a weight, so that the model stays small
    penalty: float  # L2
    iterations: int


def train(books: Iterable[tuple[Book, Sequence[Span]]], config: DashesConfig) -> Weights:
    """Fit on books in a dash convention, each with its true spans."""
    described, places, moves = zip(*(one for book in books for one in _breaks(*book)), strict=True)
    counter = CountVectorizer(analyzer=str.splitlines, min_df=config.fewest_uses, dtype=np.float32)
    breaks = Breaks(counter.fit_transform(described), np.array(places), np.array(moves))
    sway = np.ptp(fit(breaks, config.penalty, config.iterations), axis=1)
    kept = np.sort(np.argsort(-sway, kind="stable")[: config.most_cues])
    weights = fit(breaks._replace(cues=breaks.cues[:, kept]), config.penalty, config.iterations)
    odds = (weights[:, 1:] - weights[:, :1]).round(2)
    return dict(zip(counter.get_feature_names_out()[kept], odds.tolist(), strict=True))


def _breaks(book: Book, spans: Sequence[Span]) -> Iterator[tuple[str, int, int]]:
    """Yield each break's cues, one to a line, its place in its paragraph, and its move."""
    dashed = read_dashed(book.text, book.paragraphs)
    for clauses in dashed.clauses.values():
        states = [holds(spans, sum(clause.span) // 2) for clause in clauses]
        if states[0]:
            found = zip(cues(clauses, dashed.style), pairwise(states), strict=True)
            for place, (listed, (before, after)) in enumerate(found):
                yield "\n".join(listed), place, 2 * before + after
