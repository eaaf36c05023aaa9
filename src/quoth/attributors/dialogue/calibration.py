"""Turn the network's probabilities into the chance that a line is right in a raw book.

The network assumes that the cast is right. Lines go wrong more often than it thinks where the
speaker is minor, has not been named in a tag for long, or is in a doubtful conversation.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

EVIDENCE = (
    "constant",
    "log_odds",
    "neighbours",
    "share_of_lines",
    "odds_by_share",
    "distance_to_tag",
)
_NEIGHBOURS = 8  # lines on each side
_FARTHEST_TAG = 200  # lines
_LEAST_SHARE = 0.001  # of the main speaker's lines; the fit has seen none much smaller


class Line(NamedTuple):
    speaker: str | None
    probability: float
    is_explicit: bool


def evidence(lines: Sequence[Line]) -> NDArray[np.float64]:
    """Return (lines, EVIDENCE) for all of one book's lines, in order."""
    probabilities = np.clip([line.probability for line in lines], 0.02, 0.9995)
    log_odds = np.log(probabilities / (1 - probabilities))
    window = np.ones(2 * _NEIGHBOURS + 1) / (2 * _NEIGHBOURS + 1)
    neighbours = np.convolve(np.pad(log_odds, _NEIGHBOURS, "edge"), window, "valid")
    counts = Counter(line.speaker for line in lines)
    spoken = np.array([counts[line.speaker] for line in lines])
    shares = np.log(np.maximum(spoken / spoken.max(), _LEAST_SHARE))
    distances = np.minimum(_since_tag(lines), _since_tag(lines[::-1])[::-1])
    # Being sure counts for less with a minor speaker, who may be half of a split character.
    found = log_odds, neighbours, shares, log_odds * shares, np.log1p(distances)
    return np.column_stack([np.ones(len(lines)), *found])


def _since_tag(lines: Sequence[Line]) -> list[int]:
    last: defaultdict[str | None, int] = defaultdict(lambda: -_FARTHEST_TAG)
    distances = []
    for number, line in enumerate(lines):
        if line.is_explicit:
            last[line.speaker] = number
        distances.append(min(number - last[line.speaker], _FARTHEST_TAG))
    return distances


class Calibration(NamedTuple):
    """A logistic regression, which the pipeline's `calibrate` stage fits."""

    weights: dict[str, float]

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(json.loads(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.weights, indent=2) + "\n", encoding="utf-8")

    def chances(self, found: NDArray[np.float64]) -> NDArray[np.float64]:
        """`found` is what `evidence` returns."""
        log_odds = found @ [self.weights[name] for name in EVIDENCE]
        return np.asarray(1 / (1 + np.exp(-log_odds)))


@cache
def shipped() -> Calibration:
    return Calibration.load(Path(__file__).with_name("shipped") / "calibration.json")
