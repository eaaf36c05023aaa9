"""Turn counted features into the network's inputs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quoth.voices.idiolect.features import KINDS, Counts, Integers, Kind

# Features share this many dimensions by their hashes. Collisions move a cosine by about 0.01.
SKETCH = 2**14
SIZE_WIDTH = 6  # the last dimensions of a vector, which say how many utterances it stands for


class Inputs[Array](NamedTuple):
    """An entry is one feature of one collection."""

    rows: Array  # (entries) the collection
    columns: Array  # (entries) the feature
    counts: Array  # (entries)
    shares: Array  # (entries)
    numbers: Array  # (features) in the vocabulary, or the kind of a feature that it lacks
    kinds: Array  # (features)
    slots: Array  # (features) in the sketch
    signs: Array  # (features)
    spread: Array  # (features, 2) the logs of the shares of collections and of text that it has
    sizes: Array  # (collections, 2) the logs of the numbers of features and of utterances


def make_inputs(counts: Counts, vocabulary: Integers) -> Inputs[NDArray[np.generic]]:
    """`vocabulary` is the sorted hashes of the features that have weights of their own."""
    hashes, columns, users = np.unique(counts.hashes, return_inverse=True, return_counts=True)
    places = np.searchsorted(vocabulary, hashes).clip(max=len(vocabulary) - 1)
    rest, kinds = np.divmod(hashes, KINDS)
    sizes, uses = np.bincount(counts.rows, counts.counts), np.bincount(columns, counts.counts)
    lines = np.bincount(counts.rows, counts.counts * (kinds[columns] == Kind.LENGTH))
    return Inputs(
        rows=counts.rows,
        columns=columns,
        counts=counts.counts.astype(np.float32),
        shares=counts.shares,
        numbers=np.where(vocabulary[places] == hashes, places + KINDS, kinds),
        kinds=kinds,
        slots=rest // 2 % SKETCH,
        signs=(rest % 2 * 2 - 1).astype(np.float32),
        spread=np.log(np.stack([users / len(sizes), uses / uses.sum()], 1)).astype(np.float32),
        sizes=np.log(np.stack([sizes, lines], 1)).astype(np.float32),
    )
