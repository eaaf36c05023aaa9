"""Turn clauses into the network's inputs. Each clause is its words, then the mark that ends it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quoth.book.dashes.clauses import Clause
from quoth.book.dashes.style import Style
from quoth.language.shapes import ALPHABET, plain_shape

UNKNOWN = 0
_MARKS = ["", *",.!?;:…)-"]
_MARK = 2 * len(ALPHABET)  # the first shape after those of words, in lower case and with a capital
SHAPES = _MARK + len(_MARKS) + 1
FEATURES = 6


class Paragraph(NamedTuple):
    symbols: NDArray[np.int64]  # (tokens, 2): word, shape
    features: NDArray[np.float32]  # (tokens, FEATURES)
    lengths: NDArray[np.int64]  # of each clause, in tokens


class Batch[Array](NamedTuple):
    """Paragraphs side by side, padded. Tokens and clauses are numbered row by row."""

    symbols: Array  # (tokens, paragraphs, 2)
    features: Array  # (tokens, paragraphs, FEATURES)
    owners: Array  # (tokens, paragraphs): each token's clause, or one past the last for padding
    edges: Array  # (clauses, paragraphs, 2): each clause's first and last token


def encode(clauses: Sequence[Clause], style: Style, vocabulary: Mapping[str, int]) -> Paragraph:
    rows: list[tuple[float, ...]] = []
    for _, words, mark, is_fenced, is_quoted in clauses:
        rows += (
            (vocabulary.get(folded, UNKNOWN), shape, style.leaning(folded), is_quoted, False)
            for folded, shape in map(_folded_and_shape, words)
        )
        shape = _MARK + (_MARKS.index(mark) if mark in _MARKS else len(_MARKS))
        rows.append((UNKNOWN, shape, 0, is_quoted, is_fenced))
    table = np.array(rows, np.float32)
    of_book = np.tile(np.array([style.is_first_person, *style.fences], np.float32), (len(rows), 1))
    lengths = np.array([len(clause.words) + 1 for clause in clauses])
    return Paragraph(table[:, :2].astype(np.int64), np.hstack([table[:, 2:], of_book]), lengths)


def stack(paragraphs: Sequence[Paragraph]) -> Batch[NDArray[np.generic]]:
    count = len(paragraphs)
    tokens = max(len(one.symbols) for one in paragraphs)
    clauses = max(len(one.lengths) for one in paragraphs)
    symbols = np.zeros((tokens, count, 2), np.int64)
    features = np.zeros((tokens, count, FEATURES), np.float32)
    owners = np.full((tokens, count), clauses * count)
    edges = np.zeros((clauses, count, 2), np.int64)
    for column, one in enumerate(paragraphs):
        ends, used = one.lengths.cumsum(), np.s_[: len(one.symbols), column]
        symbols[used], features[used] = one.symbols, one.features
        owners[used] = np.arange(len(ends)).repeat(one.lengths) * count + column
        edges[: len(ends), column] = np.stack([ends - one.lengths, ends - 1], 1) * count + column
    return Batch(symbols, features, owners, edges)


@lru_cache(maxsize=50_000)
def _folded_and_shape(word: str) -> tuple[str, int]:
    return word.lower(), 2 * ALPHABET.index(plain_shape(word.lower())) + word[0].isupper()
