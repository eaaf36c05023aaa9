"""The whole book as JSON lines, narration included. Joined, the texts are the book's text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from quoth.book import Book, Span
from quoth.export.jsonl import lines
from quoth.export.stretches import stretches
from quoth.results import Attribution

_WORD = re.compile(r"[^\W_]")


def render(result: Attribution) -> Iterator[str]:
    return lines(_records(result))


def _records(result: Attribution) -> Iterator[dict[str, object]]:
    book = result.book
    # What follows the last paragraph, such as a licence, is a line of its own.
    breaks = [one.start for one in book.paragraphs] + [one.end for one in book.paragraphs[-1:]]
    for stretch, quotation in stretches(result, Span(0, len(book.text))):
        for start, end in [stretch] if quotation else _narration(book, stretch, breaks):
            yield {
                "speaker": quotation and quotation.speaker,
                "text": book.text[start:end],
                "chapter": book.chapter_at(start),
                "confidence": quotation and quotation.confidence,
            }


def _narration(book: Book, gap: Span, breaks: Sequence[int]) -> list[Span]:
    """Cut a gap at its paragraphs. Bare marks and space join a neighbour in their chapter."""
    inside = breaks[bisect_right(breaks, gap.start) : bisect_left(breaks, gap.end)]
    starts, had_words = [gap.start], False
    for start, end in pairwise([gap.start, *inside, gap.end]):
        has_words = bool(_WORD.search(book.text, start, end))
        if (had_words and has_words) or book.chapter_at(start) != book.chapter_at(starts[-1]):
            starts.append(start)
            had_words = False
        had_words |= has_words
    return [Span(*ends) for ends in pairwise([*starts, gap.end])]
