"""Cut a book's text into speech and what lies between, for the formats that hold all of it."""

from bisect import bisect_right
from collections.abc import Iterator

from quoth.book import Span
from quoth.results import Attribution, Quotation


def stretches(result: Attribution, part: Span) -> Iterator[tuple[Span, Quotation | None]]:
    """Yield the whole of `part` in order: each quotation in it, and each gap with None."""
    quotations, at = result.quotations, part.start
    for number in range(bisect_right(quotations, at, key=lambda one: one.end), len(quotations)):
        quotation = quotations[number]
        if quotation.start >= part.end:
            break
        if at < quotation.start:
            yield Span(at, quotation.start), None
        span = Span(max(at, quotation.start), min(quotation.end, part.end))
        yield span, quotation
        at = span.end
    if at < part.end:
        yield Span(at, part.end), None
