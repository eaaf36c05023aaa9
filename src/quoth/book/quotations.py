"""Find the spans of speech in a book, by the convention that the book uses."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from quoth.book.book import Book
from quoth.book.dashes import dashed_speech, opens_with_dash
from quoth.book.marks import DOUBLE, SINGLE
from quoth.book.pairing import find_quoted
from quoth.book.span import Span
from quoth.language.lexicon import SPEECH_VERBS

_WORD = re.compile(r"[^\W_]+")
_FINISHED = re.compile(r"[.,;:!?…—–-][_*'’\"”) ]*$")
_INTRODUCES_SPEECH = (SPEECH_VERBS - {"called", "read"}) | {"saying", "crying", "shouting"}
_REOPENING = re.compile(r"[^\S\n]*\n\s*[\"“'‘«]\s*")
_LONGEST_PHRASE = 8  # words; a longer quotation is speech wherever it stands


def find_quotations(book: Book) -> list[Span]:
    """Return each run of speech without its marks, in order. Nested quotations stay inside."""
    found = {
        convention: [find_quoted(book.text, paragraph, convention) for paragraph in book.paragraphs]
        for convention in (DOUBLE, SINGLE)
    }
    usual, other = sorted(found, key=lambda marks: -_outermost(book, found[marks]))
    dashed = sum(opens_with_dash(book.text, paragraph) for paragraph in book.paragraphs)
    uses_dashes = dashed > 2 * _outermost(book, found[usual])
    spans: list[Span] = []
    for paragraph, first, second in zip(book.paragraphs, found[usual], found[other], strict=True):
        if uses_dashes and opens_with_dash(book.text, paragraph):
            spans += dashed_speech(book.text, paragraph)
            continue
        quoted = _merge(book.text, paragraph, first, second)
        spans += [
            span.stripped(book.text) for span in quoted if _is_speech(book.text, paragraph, span)
        ]
    return spans


def runs_on(text: str, span: Span, following: Span) -> bool:
    """Say whether a span is left open and the next paragraph reopens it, as in a long speech."""
    return bool(_REOPENING.fullmatch(text, span.stripped(text).end, following.stripped(text).start))


def _outermost(book: Book, quoted: Sequence[Sequence[Span]]) -> float:
    """Score a convention: the book's own opens paragraphs, and a nested one seldom does."""
    return sum(
        (1 if spans[0].start == paragraph.start + 1 else 0.1)
        * (1 if _FINISHED.search(book.text[spans[0].start : spans[0].end][-8:]) else 0.1)
        for paragraph, spans in zip(book.paragraphs, quoted, strict=True)
        if spans
    )


def _merge(text: str, paragraph: Span, usual: list[Span], other: list[Span]) -> list[Span]:
    """Add whole sentences in the book's other marks, where they stand apart from the usual."""
    apart = []
    for span in other:
        following = bisect_left(usual, span.start, key=lambda quoted: quoted.end + 1)
        if (
            (following == len(usual) or usual[following].start > span.end)
            and paragraph.start < span.start < span.end < paragraph.end
            and text[span.start].isupper()
            and _FINISHED.search(text[span.start : span.end][-8:])
        ):
            apart.append(span)
    return sorted(usual + apart)


def _is_speech(text: str, paragraph: Span, span: Span) -> bool:
    """Leave out empty marks, and the titles and scare quotes that a sentence runs through."""
    inside = text[span.start : span.end]
    if not _WORD.search(inside):
        return any(mark in inside for mark in "?!…") or "..." in inside
    if len(inside.split(None, _LONGEST_PHRASE)) > _LONGEST_PHRASE:
        return True
    before = text[max(paragraph.start, span.start - 40) : max(span.start - 1, 0)].rstrip(" \n_*")
    if not before[-1:].isalpha():
        return True
    ending = inside.rstrip(" _*")[-1:]
    is_sentence = inside.lstrip(" _*")[:1].isupper()
    if is_sentence and (ending in "!?" or _WORD.findall(before)[-1] in _INTRODUCES_SPEECH):
        return True
    after = _WORD.findall(text[span.end : min(paragraph.end, span.end + 30)])
    return ending in ",!?" and not SPEECH_VERBS.isdisjoint(after[:2])
