"""A novel's speech as a voice takes it."""

from collections.abc import Iterable

from quoth.book import Book, Span


def utterances(book: Book, spans: Iterable[Span]) -> list[str]:
    """Return each span's text on one line."""
    return [" ".join(book.text[start:end].split()) for start, end in spans]
