"""Make the network's training batches from books whose spans are known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quoth.book import Book, Span
from quoth.book.dashes import read_dashed
from quoth.book.dashes.encoding import Paragraph, encode
from quoth.book.dashes.tagger import numbered
from quoth.book.span import holds

_PLAIN_TOKENS = 40  # a longer paragraph that is all speech teaches little, and is used less often
_MOST_UNPADDED = 25  # clauses; longer paragraphs are too few to batch by their exact length


class Lesson(NamedTuple):
    paragraph: Paragraph
    is_speech: NDArray[np.bool_]


def make_lessons(
    books: Iterable[tuple[Book, Sequence[Span]]], words: int
) -> tuple[list[str], list[Lesson]]:
    """Return the vocabulary, of the words that most books use, and a lesson for each paragraph."""
    read = [(read_dashed(book.text, book.paragraphs), spans) for book, spans in books]
    uses = Counter(
        word
        for dashed, _ in read
        for word in dict.fromkeys(
            word.lower() for cut in dashed.clauses.values() for one in cut for word in one.words
        )
    )
    listed = [word for word, _ in uses.most_common(words)]
    vocabulary, lessons = numbered(listed), []
    for dashed, spans in read:
        for clauses in dashed.clauses.values():
            is_speech = np.array([holds(spans, sum(one.span) // 2) for one in clauses])
            if len(clauses) > 1 and is_speech[0]:
                lessons.append(Lesson(encode(clauses, dashed.style, vocabulary), is_speech))
    return listed, lessons


def epoch(lessons: Sequence[Lesson], tokens: int, rng: np.random.Generator) -> list[list[Lesson]]:
    """Return shuffled batches of about `tokens`."""
    used = [
        one
        for one in lessons
        if not one.is_speech.all() or rng.random() * len(one.paragraph.symbols) < _PLAIN_TOKENS
    ]
    used.sort(
        key=lambda one: (len(one.is_speech), len(one.paragraph.symbols) * rng.uniform(1, 1.1))
    )
    batches = list(_batches(used, tokens))
    return [batches[number] for number in rng.permutation(len(batches))]


def _batches(in_order: Sequence[Lesson], tokens: int) -> Iterator[list[Lesson]]:
    batch: list[Lesson] = []
    size = clauses = 0
    for lesson in in_order:
        would_pad = clauses < min(len(lesson.is_speech), _MOST_UNPADDED)
        if batch and (size > tokens or would_pad):
            yield batch
            batch, size = [], 0
        batch.append(lesson)
        size, clauses = size + len(lesson.paragraph.symbols), len(lesson.is_speech)
    yield batch
