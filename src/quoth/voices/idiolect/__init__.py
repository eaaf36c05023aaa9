"""Idiolect, quoth's own voice: weighted words and letter sequences. It runs without torch."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from quoth.neural.runtime import open_network
from quoth.voices import Collection, Vectors
from quoth.voices.idiolect.features import count_features
from quoth.voices.idiolect.inputs import SIZE_WIDTH, make_inputs

NETWORK = "network.onnx"
VOCABULARY = "vocabulary.npy"


class Idiolect:
    """Each collection is measured against the others, so rows compare within one call only."""

    def __init__(self, model: str | Path, hears_size: bool = True) -> None:
        """`model` is a folder that the pipeline's `train_idiolect` stage wrote."""
        self._vocabulary = np.load(Path(model, VOCABULARY))
        self._session = open_network(Path(model, NETWORK))
        self._hears_size = hears_size

    def embed(self, collections: Sequence[Collection]) -> Vectors:
        inputs = make_inputs(count_features(collections), self._vocabulary)
        vectors: Vectors = self._session.run(None, inputs._asdict())[0]
        return vectors if self._hears_size else vectors[:, :-SIZE_WIDTH]


@cache
def shipped() -> Idiolect:
    """Return the voice that comes with quoth."""
    return Idiolect(Path(__file__).with_name("shipped"))
