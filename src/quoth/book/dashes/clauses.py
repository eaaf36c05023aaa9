"""Cut a paragraph where speech could stop or resume."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quoth.book.marks import DOUBLE, SINGLE
from quoth.book.pairing import find_quoted
from quoth.book.span import Span, holds
from quoth.language import lexicon
from quoth.language.shapes import plain_shape

_BREAK = re.compile(
    r"""(?P<fence>\s+(?:[—–―]|--?)\s*|(?<=\S)(?:[—–―]|--)[,.;:]\s+)
      | (?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-HJ-Z])
        (?P<mark>[,.!?;:…)]|[—–―]|--)[_*'’"”]{0,3}(?:\s+(?![\s.—–―-])|(?<=[—–―-])(?=\w))""",
    re.VERBOSE,
)
WORD = re.compile(r"[^\W\d_]+")
_PHRASAL_VERB = re.compile(r"\b(?:(?:went|goes)\s+on|(?:put|broke|cut|struck)\s+in)\b")
_TAG = re.compile(r"a?V[PINDH]|(?:[PI]|w?N{1,3}|[DH]w?[nwN])a?x?V")  # matches shapes
_ALSO_COMMANDS = lexicon.words("shut put let set cut lay")  # so they are no sign of the past tense
_MOST_WORDS = 40  # of one clause


class Clause(NamedTuple):
    span: Span
    words: Sequence[str]  # in lower case
    shapes: str  # see `language/shapes.py`
    has_capital: bool
    mark: str  # that ends it
    is_fenced: bool  # by a dash after it, as some books set off their tags
    is_quoted: bool  # as speech within the speech is

    @property
    def is_tag(self) -> bool:
        return not self.is_quoted and bool(_TAG.match(self.shapes))

    @property
    def ends_sentence(self) -> bool:
        return self.mark in ".!?…"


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
    words = WORD.findall(inside)[:_MOST_WORDS]
    mark = inside.rstrip("_*'’\"”")[-1:].replace("—", "-")
    return Clause(
        span=span,
        words=[word.lower() for word in words],
        shapes="".join(map(_shape, WORD.findall(_PHRASAL_VERB.sub("said", inside))[:_MOST_WORDS])),
        has_capital=bool(words) and words[0][0].isupper(),
        mark="" if mark.isalnum() else mark,
        is_fenced=is_fenced,
        is_quoted=any(holds(spans, sum(span) // 2) for spans in quoted),
    )


@lru_cache(maxsize=50_000)
def _shape(word: str) -> str:
    shape = "w" if word.lower() in _ALSO_COMMANDS else plain_shape(word.lower())
    return "N" if shape in "wn" and word[0].isupper() else shape
