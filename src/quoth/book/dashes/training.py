"""Learn where dashed speech stops, from novels whose quotation marks have been taken out."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from quoth.book import Book, Span
from quoth.book.dashes import Weights, read_dashed
from quoth.book.dashes.clauses import cues


@dataclass(frozen=True)
class DashesConfig:
    fewest_uses: int  # for a cue to get a weight
    penalty: float  # L1, which keeps the model small


def train(books: Iterable[tuple[Book, Sequence[Span]]], config: DashesConfig) -> Weights:
    """Fit on books in a dash convention, each with its true spans."""
    # In narration, and in speech. Two breaks with no cues give even a tiny corpus both classes.
    found = ["", ""], ["", ""]
    switches = [False, True], [False, True]
    for book, spans in books:
        for described, was_speech, is_speech in _breaks(book, spans):
            found[was_speech].append(described)
            switches[was_speech].append(was_speech != is_speech)

    weights: dict[str, list[float]] = {}
    for state in (False, True):
        counter = CountVectorizer(analyzer=str.splitlines, min_df=config.fewest_uses, dtype=float)
        model = LogisticRegression(
            alpha=config.penalty,
            l1_ratio=1,
            solver="liblinear",
            fit_intercept=False,
            random_state=0,
        )
        model.fit(counter.fit_transform(found[state]), switches[state])
        for cue, weight in zip(counter.get_feature_names_out(), model.coef_[0], strict=True):
            if weight := round(float(weight), 2):
                weights.setdefault(cue, [0, 0])[state] = weight
    return dict(sorted(weights.items()))


def _breaks(book: Book, spans: Sequence[Span]) -> Iterator[tuple[str, bool, bool]]:
    """Yield each break's cues, one to a line, and whether there is speech before and after it."""

    def is_speech(clause: Span) -> bool:
        middle = (clause.start + clause.end) // 2
        number = bisect_right(spans, middle, key=lambda span: span.start) - 1
        return number >= 0 and middle < spans[number].end

    dashed = read_dashed(book.text, book.paragraphs)
    for clauses in dashed.clauses.values():
        states = [is_speech(clause.span) for clause in clauses]
        for at in range(1, len(clauses) if states[0] else 0):
            yield "\n".join(cues(clauses, at, dashed.leanings)), states[at - 1], states[at]
