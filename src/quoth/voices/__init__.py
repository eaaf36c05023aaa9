"""Voices say what a character sounds like: a collection of utterances becomes a vector."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Collection = Sequence[str]
Vectors = NDArray[np.floating]


class Voice(Protocol):
    def embed(self, collections: Sequence[Collection]) -> Vectors:
        """Return a row for each collection, to be compared with the others by cosine.

        The collections come from one scene, play or novel, so a voice may measure each against
        the rest. None of them is empty.
        """
        ...


def unit(vectors: Vectors) -> Vectors:
    """Scale each row to length 1. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    scaled: Vectors = vectors / lengths.clip(1e-12)[:, None]
    return scaled


def centre(vectors: Vectors) -> Vectors:
    """Take away what the collections share: their author, period and subject."""
    scaled = unit(vectors)
    scaled -= scaled.mean(0)
    return scaled
