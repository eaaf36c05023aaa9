"""Find a phrase in a book by its words alone, whatever the marks, case and line breaks."""

import re
import unicodedata
from itertools import islice

import numpy as np
from numpy.typing import NDArray

Words = tuple[str, ...]

# Emphasis, soft hyphens, joiners and accents can stand inside a word.
_IGNORED = re.compile("[_*\u00ad\u200b-\u200d\u2060\ufeff\u0300-\u036f]")
_WORD = re.compile(r"\w+")
_INDEXED = 5  # words in a row; a longer phrase is looked up by its rarest part


def words_of(text: str) -> Words:
    """Return what stays the same from one edition or format of a text to another."""
    return tuple(_WORD.findall(_IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())))


class Concordance:
    """A run of words, indexed so that a search does not read them all."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._indices: dict[int, tuple[NDArray[np.int64], NDArray[np.intp]]] = {}

    def find(self, phrase: Words) -> list[int]:
        """Return each position at which `phrase` starts, in order."""
        if not phrase:
            return []
        length = min(len(phrase), _INDEXED)
        hashes, positions = self._index(length)
        parts = _hashes(phrase, length)
        lows, highs = hashes.searchsorted(parts), hashes.searchsorted(parts, "right")
        rarest = (highs - lows).argmin()
        starts = sorted((positions[lows[rarest] : highs[rarest]] - rarest).tolist())
        return [at for at in starts if self.words[at : at + len(phrase)] == phrase]

    def before(self, position: int, count: int) -> Words:
        return self.words[max(0, position - count) : position]

    def _index(self, length: int) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        """Return the sorted hashes of all phrases of one length, and where each one starts."""
        if length not in self._indices:
            hashes = _hashes(self.words, length)
            positions = hashes.argsort()
            self._indices[length] = hashes[positions], positions
        return self._indices[length]


def _hashes(words: Words, length: int) -> NDArray[np.int64]:
    shifted = (islice(words, shift, None) for shift in range(length))
    return np.fromiter(map(hash, zip(*shifted, strict=False)), np.int64)
