"""Run an attributor on an annotated novel, and set its answers beside the gold labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import polars as pl

from quoth.attribution import attribute
from quoth.attributors import Attributor
from quoth.book import Book, Span
from quoth.corpora.pdnc import Gold, Novel, name_key
from quoth.evaluation.rows import answer, gold_rows
from quoth.language.parsed_book import ParsedBook
from quoth.results import Attribution, Quotation
from quoth.voices.utterances import utterances

_LEAST_OVERLAP = 0.5


def predict_given_cast(attributor: Attributor, novel: Novel, gold: Gold) -> pl.DataFrame:
    """Give the attributor the gold spans and cast. The rows hold what a second pass needs."""
    parsed = ParsedBook.parse(novel.book, novel.spans)
    rows = answer(gold_rows(gold, novel.book.name), attributor.attribute(parsed, novel.cast))
    return rows.with_columns(
        text=pl.Series(utterances(novel.book, novel.spans)),
        paragraph=pl.Series(parsed.tokens.span_paragraphs),
    )


def predict_raw(attributor: Attributor, book: Book, gold: Gold) -> tuple[pl.DataFrame, Attribution]:
    """Give the attributor the text alone.

    Returns one row for each gold span, which is answerable if it was found, and the user's result.
    """
    result = attribute(book, attributor=attributor)
    found = [best_overlap(label.span, result.quotations) for label in gold.labels]
    guesses = [quotation.speaker if quotation else None for quotation in found]
    named = [gold.main_names.get(name_key(guess or "")) for guess in guesses]
    rows = gold_rows(gold, book.name).with_columns(
        guess=pl.Series(guesses, dtype=pl.String),
        named=pl.Series(named, dtype=pl.String),
        answerable=pl.Series([quotation is not None for quotation in found]),
    )
    return rows, result


def best_overlap[Found: (Quotation, Span)](span: Span, quotations: Sequence[Found]) -> Found | None:
    """Return what overlaps `span` most, if by half of their union. `quotations` are in order."""

    def overlap(quotation: Found) -> float:
        shared = min(span.end, quotation.end) - max(span.start, quotation.start)
        return shared / (max(span.end, quotation.end) - min(span.start, quotation.start))

    first = bisect_right(quotations, span.start, key=lambda quotation: quotation.end)
    last = bisect_left(quotations, span.end, key=lambda quotation: quotation.start)
    best = max(quotations[first:last], key=overlap, default=None)
    return best if best and overlap(best) >= _LEAST_OVERLAP else None
