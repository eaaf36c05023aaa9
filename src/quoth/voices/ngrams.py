"""An untrained baseline: sublinear TF-IDF over 2- to 4-grams of letters."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from quoth.voices import Collection, Vectors


class Ngrams:
    """The n-grams and their rarity are those of one call, so its rows compare with no other's."""

    def __init__(self) -> None:
        ngrams = CountVectorizer(analyzer="char", ngram_range=(2, 4)).build_analyzer()
        numbers: dict[str, int] = {}

        @cache
        def numbered(utterance: str) -> NDArray[np.int32]:
            found = ngrams(f" {utterance} ")
            return np.array([numbers.setdefault(one, len(numbers)) for one in found], np.int32)

        self._numbered, self._numbers = numbered, numbers

    def embed(self, collections: Sequence[Collection]) -> Vectors:
        rows = [np.concatenate([*map(self._numbered, lines)]) for lines in collections]
        columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
        counts = csr_array((np.ones(len(columns), np.float32), columns, ends))
        counts.sum_duplicates()
        # In order of spelling, the columns do not depend on what was embedded before.
        spellings = list(self._numbers)
        used = counts[:, sorted(np.unique(counts.indices).tolist(), key=spellings.__getitem__)]
        vectors: Vectors = TfidfTransformer(sublinear_tf=True).fit_transform(used).toarray()
        return vectors
