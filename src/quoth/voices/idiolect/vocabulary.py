"""Choose the features that get weights of their own."""

from collections.abc import Sequence

import numpy as np
import torch

from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.voices import Vectors, unit
from quoth.voices.idiolect.distillation import FeatureVectors
from quoth.voices.idiolect.features import KINDS, Integers, hash_words
from quoth.voices.idiolect.network import Table, Tables

_TOPIC_WIDTH = 64  # the word vectors' last, and main, dimensions


def build_vocabulary(
    works: Sequence[Integers],
    manner: FeatureVectors,
    topics: WordVectors,
    fewest_works: int,
    size: int,
) -> tuple[Integers, Tables]:
    """Return the sorted hashes and their tables, given every feature of each work.

    Of the features in `fewest_works`, it keeps the `size` commonest and those with a vector.
    """
    hashes, uses = np.unique(np.concatenate(works), return_counts=True)
    _, spread = np.unique(np.concatenate([np.unique(one) for one in works]), return_counts=True)
    hashes, uses = hashes[spread >= fewest_works], uses[spread >= fewest_works]
    words = hash_words(topics.vocabulary.entries)
    kept = np.isin(hashes, np.concatenate([words, manner.hashes]))
    kept[np.argsort(-uses, kind="stable")[:size]] = True
    hashes, uses = hashes[kept], uses[kept]

    frequency = (np.pad(np.log(uses), (KINDS, 0), constant_values=1) - 5) / 3
    return hashes, Tables(
        torch.tensor(frequency, dtype=torch.float32),
        _table(hashes, *manner),
        _table(hashes, words, unit(topics.table[1:, -_TOPIC_WIDTH:].float().numpy())),
    )


def _table(vocabulary: Integers, hashes: Integers, vectors: Vectors) -> Table:
    _, numbers, rows = np.intersect1d(vocabulary, hashes, return_indices=True)
    places = np.zeros(KINDS + len(vocabulary), np.int16)
    places[KINDS + numbers] = np.arange(len(numbers)) + 1
    return Table(torch.tensor(places), torch.tensor(np.pad(vectors[rows], [(1, 0), (0, 0)])).half())
