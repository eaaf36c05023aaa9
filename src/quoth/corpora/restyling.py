"""Print a book's speech again in another convention, keeping track of every span."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quoth.book import Book, Span
from quoth.book.marks import DOUBLE, SINGLE
from quoth.book.pairing import find_quoted

_OPENING = re.compile(r"""["“'‘]\s*\Z""")
_CLOSING = re.compile(r"""[^\S\n]*["”'’]""")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_TAG_AND_NARRATION = re.compile(r"(?:.|\n(?!\n)){5,80}\.(\n\n+)[A-Z](?:.|\n(?!\n)){5,250}\n\n")


class Style(NamedTuple):
    """What stands at each edge of a span."""

    opens: str  # a paragraph's first span
    pauses: str  # before more of the paragraph
    resumes: str
    closes: str  # at the paragraph's end
    nested: str = ""  # two marks, or none to leave nested quotations as they are
    starts_paragraph: bool = False  # whether speech must


def _paired(opens: str, closes: str, nested: str) -> Style:
    return Style(opens, closes, opens, closes, nested)


MARKS = {
    "curly double": _paired("“", "”", "‘’"),
    "curly single": _paired("‘", "’", "“”"),
    "straight double": _paired('"', '"', "''"),
    "straight single": _paired("'", "'", '""'),
    "guillemets": _paired("«", "»", "“”"),
    "spaced guillemets": _paired("«\u00a0", "\u00a0»", "‹›"),
    "reversed guillemets": _paired("»", "«", "›‹"),
    "low marks": _paired("„", "“", "‚‘"),
}
DASHES = {
    "dash": Style("—", "", "", "", starts_paragraph=True),
    "dash, repeated after a tag": Style("—", "", "—", ""),
    "dashes around a tag": Style("— ", " —", "— ", "", starts_paragraph=True),
}


def restyle(book: Book, spans: Sequence[Span], style: Style) -> tuple[Book, list[Span]]:
    """Return the new book, and where each of `spans` now is. A speech left open stays open."""
    text, pieces, moved = book.text, [], []
    done = length = 0
    for number, span in enumerate(span.stripped(text) for span in spans):
        narration = _OPENING.sub("", text[done : span.start])
        *earlier, lead_in = _PARAGRAPH_BREAK.split(narration)
        is_first = bool(earlier) or not number
        if is_first and lead_in.strip() and style.starts_paragraph:
            narration = narration.rstrip() + "\n\n"
        narration += style.opens if is_first else style.resumes
        speech = _with_nested(text, span, style.nested)
        limit = spans[number + 1].start if number + 1 < len(spans) else len(text)
        closing = _CLOSING.match(text, span.end, limit)
        done = closing.end() if closing else span.end
        is_last = done == len(text) or _PARAGRAPH_BREAK.match(text[done : done + 80].lstrip(" "))
        mark = (style.closes if is_last else style.pauses) if closing else ""
        moved.append(Span(start := length + len(narration), start + len(speech)))
        pieces += [narration, speech, mark]
        length = moved[-1].end + len(mark)
    return Book.from_text("".join([*pieces, text[done:]]), book.name), moved


def with_beats(book: Book, spans: Sequence[Span]) -> Book:
    """Join short narration to a closing tag before it, as modern prose does. `spans` still hold."""
    letters = list(book.text)
    for span, following in pairwise(spans):
        if found := _TAG_AND_NARRATION.match(book.text, span.end, following.start):
            letters[found.start(1) : found.end(1)] = " " * len(found[1])
    return Book.from_text("".join(letters), book.name)


def _with_nested(text: str, span: Span, marks: str) -> str:
    letters = list(text[span.start : span.end])
    for convention in (SINGLE, DOUBLE) if marks else ():
        for start, end in find_quoted(text, span, convention):
            if span.start < start and end < span.end:
                letters[start - 1 - span.start], letters[end - span.start] = marks[0], marks[1]
    return "".join(letters)
