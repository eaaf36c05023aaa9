"""Find the spans of speech in a book, by the convention that the book uses."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from quoth.book.book import Book
from quoth.book.dashes import find_dashed, opens_with_dash
from quoth.book.foreign_marks import with_english_marks
from quoth.book.gutenberg import find_notes
from quoth.book.marks import DOUBLE, SINGLE, Convention
from quoth.book.pairing import find_quoted
from quoth.book.phrases import spoken
from quoth.book.span import Span, holds
from quoth.book.tales import Tale, find_told

if TYPE_CHECKING:
    from quoth.book.dashes.tagger import Tagger

_FINISHED = re.compile(r"[.,;:!?…—–-][_*'’\"”) ]*$")


class Speech(NamedTuple):
    spans: list[Span]
    tale: Tale | None = None


def find_quotations(book: Book) -> list[Span]:
    """Return each run of speech without its marks, in order. Nested quotations stay inside."""
    return find_speech(book).spans


def find_speech(book: Book, dash_tagger: Tagger | None = None) -> Speech:
    """`dash_tagger` is the shipped one by default."""
    english = with_english_marks(book.text)
    spans, tale = _find_speech(replace(book, text=english), dash_tagger)
    return Speech([span.stripped(english).stripped(book.text) for span in spans], tale)


def _find_speech(book: Book, dash_tagger: Tagger | None) -> Speech:
    text, paragraphs = book.text, book.paragraphs
    found = {
        convention: [find_quoted(text, paragraph, convention) for paragraph in paragraphs]
        for convention in (DOUBLE, SINGLE)
    }
    usual, other = sorted(found, key=lambda marks: -_outermost(book, found[marks]))
    # The items of a list open with dashes too, but seldom end as sentences do.
    dashes = sum(opens_with_dash(text, one) and _is_finished(text, one) for one in paragraphs)
    uses_dashes = dashes > 2 * _outermost(book, found[usual])
    dashed = find_dashed(text, paragraphs, dash_tagger) if uses_dashes else {}
    spans: list[Span] = []
    for paragraph, first, second in zip(paragraphs, found[usual], found[other], strict=True):
        quoted = _merge(text, paragraph, first, second)
        spans += dashed.get(paragraph) or spoken(text, paragraph, quoted)
    if notes := find_notes(text):  # a caption repeats a line, and a footnote cites one
        spans = [span for span in spans if not holds(notes, span.start)]
    return _open_tale(book, spans, other) if spans else Speech(spans)


def _open_tale(book: Book, spans: list[Span], inner: Convention) -> Speech:
    """Put the dialogue of a tale in the place of the tale itself."""
    text, length = book.text, book.paragraphs[-1].end - book.paragraphs[0].start
    nested = find_told(text, spans, length, inner)
    if not (told := list(nested)):
        return Speech(spans)
    starts = [*(paragraph.start for paragraph in book.paragraphs), len(text) + 1]
    first, last = (bisect_right(starts, span.start) for span in (told[0], told[-1]))
    opened = [part for span in spans for part in nested.get(span, [span])]
    return Speech(opened, Tale(Span(starts[first - 1], starts[last]), told))


def _outermost(book: Book, quoted: Sequence[Sequence[Span]]) -> float:
    """Score a convention: the book's own opens paragraphs, and a nested one seldom does."""
    return sum(
        (1 if spans[0].start == paragraph.start + 1 else 0.1)
        * (1 if _is_finished(book.text, spans[0]) else 0.1)
        for paragraph, spans in zip(book.paragraphs, quoted, strict=True)
        if spans
    )


def _is_finished(text: str, span: Span) -> bool:
    return bool(_FINISHED.search(text, max(span.start, span.end - 8), span.end))


def _merge(text: str, paragraph: Span, usual: list[Span], other: list[Span]) -> list[Span]:
    """Add whole sentences in the book's other marks, where they stand apart from the usual."""
    apart = []
    for span in other:
        following = bisect_left(usual, span.start, key=lambda quoted: quoted.end + 1)
        if (
            (following == len(usual) or usual[following].start > span.end)
            and paragraph.start < span.start < span.end < paragraph.end
            and text[span.start].isupper()
            and _is_finished(text, span)
        ):
            apart.append(span)
    return sorted(usual + apart)
