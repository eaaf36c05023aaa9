"""Mark clauses as speech or narration with an exported network."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from quoth.book.dashes.clauses import Clause
from quoth.book.dashes.encoding import UNKNOWN, encode, stack
from quoth.book.dashes.style import Style
from quoth.neural.runtime import open_network

NETWORK, VOCABULARY = "network.onnx", "vocabulary.txt"
_MOST_BREAKS = 500  # in one run of the network, so that an endless paragraph takes little memory


class Tagger:
    def __init__(self, folder: Path) -> None:
        """Load a folder that the pipeline's `train_dashes` stage wrote."""
        self._network = open_network(folder / NETWORK)
        self._vocabulary = numbered((folder / VOCABULARY).read_text(encoding="utf-8").split())

    def tag(self, clauses: Sequence[Clause], style: Style) -> list[bool]:
        """Say whether each clause of a paragraph is speech. The first one is."""
        if len(clauses) == 1:
            return [True]
        starts = range(0, len(clauses) - 1, _MOST_BREAKS)
        pieces = (clauses[start : start + _MOST_BREAKS + 1] for start in starts)
        return likeliest(np.concatenate([self._logits(piece, style) for piece in pieces]))

    def _logits(self, clauses: Sequence[Clause], style: Style) -> NDArray[np.float32]:
        batch = stack([encode(clauses, style, self._vocabulary)])
        (logits,) = self._network.run(["breaks"], batch._asdict())
        return np.asarray(logits[:, 0])


@cache
def shipped() -> Tagger:
    return Tagger(Path(__file__).with_name("shipped"))


def numbered(words: Iterable[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words, UNKNOWN + 1)}


def likeliest(logits: NDArray[np.float32]) -> list[bool]:
    """Find the best path that starts in speech, by Viterbi's algorithm."""
    costs = np.logaddexp(0, np.hstack([logits, -logits]))
    told, said = float("inf"), 0.0  # the costs of the best paths that end in each
    switched = []
    for stays_out, stops, resumes, goes_on in costs.tolist():
        switched.append((said + stops < told + stays_out, told + resumes < said + goes_on))
        told, said = min(told + stays_out, said + stops), min(told + resumes, said + goes_on)
    states = [said <= told]
    for step in reversed(switched):
        states.append(states[-1] != step[states[-1]])
    return states[::-1]
