"""A novel's speech as a voice takes it."""

from collections.abc import Iterable

from quoth.book import Book, Span
from quoth.plays.play import tidy


def utterances(book: Book, spans: Iterable[Span]) -> list[str]:
    """Return each span's text on one line."""
    return [tidy(book.text[start:end]) for start, end in spans]
