"""Cut a paragraph where speech could stop or resume."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quoth.book.marks import DOUBLE, SINGLE
from quoth.book.pairing import find_quoted
from quoth.book.span import Span, holds

_BREAK = re.compile(
    r"""(?P<fence>\s+(?:[—–―]|--?)\s*|(?<=\S)(?:[—–―]|--)[,.;:]\s+)
      | (?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-HJ-Z])
        (?P<mark>[,.!?;:…)]|[—–―]|--)[_*'’"”]{0,3}(?:\s+(?![\s.—–―-])|(?<=[—–―-])(?=\w))""",
    re.VERBOSE,
)
WORD = re.compile(r"[^\W\d_]+")
_FIRST_WORDS, _LAST_WORDS = 12, 4  # that are kept of a long clause


class Clause(NamedTuple):
    span: Span
    words: Sequence[str]
    mark: str  # that ends it
    is_fenced: bool  # by a dash after it, as some books set off their tags
    is_quoted: bool  # as speech within the speech is


def cut(text: str, stretch: Span) -> list[Clause]:
    quoted = [find_quoted(text, stretch, marks) for marks in (DOUBLE, SINGLE)]
    clauses, start = [], stretch.start
    for found in _BREAK.finditer(text, *stretch):
        is_fenced = bool(found["fence"])
        span = Span(start, found.start() if is_fenced else found.end()).stripped(text)
        if WORD.search(text, *span):
            clauses.append(_clause(text, span, quoted, is_fenced))
            start = found.end()
    if not clauses or WORD.search(text, start, stretch.end):
        return [*clauses, _clause(text, Span(start, stretch.end), quoted)]
    return [*clauses[:-1], _clause(text, Span(clauses[-1].span.start, stretch.end), quoted)]


def _clause(
    text: str, span: Span, quoted: Sequence[Sequence[Span]], is_fenced: bool = False
) -> Clause:
    inside = text[span.start : span.end]
    words = WORD.findall(inside)
    del words[_FIRST_WORDS:-_LAST_WORDS]
    mark = inside.rstrip("_*'’\"”")[-1:].replace("—", "-")
    is_quoted = any(holds(spans, sum(span) // 2) for spans in quoted)
    return Clause(span, words, "" if mark.isalnum() else mark, is_fenced, is_quoted)
