"""Cut a book into the chapters, blocks, paragraphs and runs that the page's template sets."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from quoth.book import Book, Span
from quoth.cast_file.concordance import Words, words_of
from quoth.export.html.lines import Line

Style = Literal["prose", "verse", "heading", "ornament"]

_BLOCK_LENGTH = 6000  # code points; text.css guesses a block's height from this
_MOST_RUNS = 400  # a paragraph with more is cut, so that it too can be laid out by blocks
_LONGEST_VERSE = 55
_OPENING_MARKS = tuple("\"“'‘«„—―")
_CLOSING_MARKS = tuple("\"”'’»“")
_EMPHASIS = re.compile(r"(?<!_)_(?=[^\s_])[^_]{1,2000}(?<=\S)_(?!\w)")
_ORNAMENT = re.compile(r"(?:[-*_=~•·⁂]\s*){3,100}")


class Run(NamedTuple):
    """A line with its quotation marks, or the narration between two lines."""

    line: Line | None
    pieces: list[tuple[str, bool]]  # each stretch of text, and whether it is emphasised


class Paragraph(NamedTuple):
    start: int
    style: Style
    runs: list[Run]


class Chapter(NamedTuple):
    """A browser lays out only the blocks that are in view, which keeps a long book quick."""

    number: int
    blocks: list[list[Paragraph]]


def typeset(book: Book, lines: Sequence[Line]) -> Iterator[Chapter]:
    """Yield the body of the book, with each line in exactly one run."""
    for number, spans in groupby(book.paragraphs, lambda span: book.chapter_at(span.start)):
        yield Chapter(number, _blocks(_paragraphs(book, number, spans, lines)))


def _blocks(paragraphs: Iterable[Paragraph]) -> list[list[Paragraph]]:
    blocks: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        if not blocks or paragraph.start - blocks[-1][0].start > _BLOCK_LENGTH:
            blocks.append([])
        blocks[-1].append(paragraph)
    return blocks


def _paragraphs(
    book: Book, chapter: int, spans: Iterable[Span], lines: Sequence[Line]
) -> Iterator[Paragraph]:
    heading = words_of(book.heading(chapter))  # the words of it that have not been set yet
    for span in spans:
        text = book.text[span.start : span.end]
        matched = _shared_opening(heading, text)
        style = "heading" if matched else _style(text)
        heading = heading[matched:] if matched else ()
        first, last = (bisect_left(lines, end, key=lambda line: line.span.start) for end in span)
        emphases = _EMPHASIS.finditer(book.text, *span)
        underscores = [at for match in emphases for at in (match.start(), match.end() - 1)]
        stretches = list(_stretches(book.text, span, lines[first:last]))
        for cut in range(0, len(stretches), _MOST_RUNS):
            part = stretches[cut : cut + _MOST_RUNS]
            runs = [Run(line, _pieces(book.text, stretch, underscores)) for stretch, line in part]
            yield Paragraph(part[0][0].start, style, runs)


def _shared_opening(heading: Words, text: str) -> int:
    """Count the words of `text` if it is the heading or starts it. A heading may not be printed."""
    words = words_of(text) if heading else ()
    return len(words) if words == heading[: len(words)] else 0


def _style(text: str) -> Style:
    if _ORNAMENT.fullmatch(text):
        return "ornament"
    rows = [row.strip() for row in text.split("\n")]
    # Wrapped prose fills its rows, and soon starts one in lower case.
    is_shaped = len(rows) > 5 or max(map(len, rows)) <= _LONGEST_VERSE
    if len(rows) > 1 and is_shaped and not any(row[:1].islower() for row in rows):
        return "verse"
    return "prose"


def _stretches(
    text: str, paragraph: Span, lines: Sequence[Line]
) -> Iterator[tuple[Span, Line | None]]:
    """Cover a paragraph with narration and lines. A line takes in the marks on either side."""
    reached = paragraph.start
    limits = [*(line.span.start for line in lines), paragraph.end][1:]
    for line, limit in zip(lines, limits, strict=True):
        start, end = line.span
        start -= text.endswith(_OPENING_MARKS, reached, start)
        end += text.startswith(_CLOSING_MARKS, end, limit)
        if reached < start:
            yield Span(reached, start), None
        yield Span(start, end), line
        reached = end
    if reached < paragraph.end:
        yield Span(reached, paragraph.end), None


def _pieces(text: str, span: Span, underscores: Sequence[int]) -> list[tuple[str, bool]]:
    """Split at the paired underscores, since emphasis may start in one run and end in another."""
    first, last = (bisect_left(underscores, end) for end in span)
    cuts = pairwise([span.start - 1, *underscores[first:last], span.end])
    return [
        (text[before + 1 : after], passed % 2 == 1)
        for passed, (before, after) in enumerate(cuts, first)
        if before + 1 < after
    ]
