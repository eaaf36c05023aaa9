"""Give features vectors that add up to what a slower voice makes of an utterance."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import PCA
from sklearn.linear_model import ridge_regression

from quoth.voices import Vectors, Voice
from quoth.voices.idiolect.features import KINDS, Integers, Kind, count_features

_WORD_PREFERENCE = 3  # letter sequences are far commoner, and would crowd the words out
_BATCH = 2000


class FeatureVectors(NamedTuple):
    hashes: Integers  # sorted
    vectors: Vectors

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, hashes=self.hashes, vectors=self.vectors)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**np.load(path))


def distil(
    teacher: Voice, utterances: Sequence[str], features: int, width: int, penalty: float
) -> FeatureVectors:
    """Fit the teacher's main directions by ridge regression on the commonest features."""
    singles = [[utterance] for utterance in utterances]
    heard = [teacher.embed(singles[at : at + _BATCH]) for at in range(0, len(singles), _BATCH)]
    targets = PCA(width, svd_solver="covariance_eigh").fit_transform(np.concatenate(heard))

    rows, hashes, _, shares = count_features(singles)
    known, columns, uses = np.unique(hashes, return_inverse=True, return_counts=True)
    worth = uses * np.where(known % KINDS < Kind.TWO_LETTERS, _WORD_PREFERENCE, 1)
    kept = np.sort(np.argsort(-worth, kind="stable")[:features])
    inputs = csr_array((shares, (rows, columns)))[:, kept]
    vectors = ridge_regression(inputs, targets, penalty, solver="sparse_cg", max_iter=40)
    return FeatureVectors(known[kept], (vectors.T / vectors.std()).astype(np.float32))
