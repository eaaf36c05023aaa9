"""Find speech that a dash opens and nothing closes: `—It is late, said Anne. Come in.`

Such a paragraph is cut into clauses, and a small network marks each as speech or narration.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from quoth.book.dashes.clauses import Clause, cut
from quoth.book.dashes.style import Style
from quoth.book.span import Span

if TYPE_CHECKING:
    from quoth.book.dashes.tagger import Tagger

_DASH = r"(?:[—–―]|-{1,2}(?!-))[ \u00a0\u202f]?(?=[^\s—–―-])"
_OPENING_DASH = re.compile(_DASH)
_LATER_DASH = re.compile(rf"(?<=[.!?:,])\s+{_DASH}(?=\w)")


class Dashed(NamedTuple):
    """A book's paragraphs of dialogue, each as its clauses from the dash on."""

    clauses: dict[Span, list[Clause]]
    style: Style


def opens_with_dash(text: str, paragraph: Span) -> bool:
    return bool(_OPENING_DASH.match(text, *paragraph))


def read_dashed(text: str, paragraphs: Sequence[Span]) -> Dashed:
    clauses = {
        paragraph: cut(text, Span(dash.end(), paragraph.end))
        for paragraph in paragraphs
        if (dash := _OPENING_DASH.match(text, *paragraph) or _LATER_DASH.search(text, *paragraph))
    }
    narration = (text[one.start : one.end] for one in paragraphs if one not in clauses)
    return Dashed(clauses, Style(clauses.values(), narration))


def find_dashed(
    text: str, paragraphs: Sequence[Span], tagger: Tagger | None = None
) -> dict[Span, list[Span]]:
    """Return the speech of each paragraph in which a dash opens some."""
    from quoth.book.dashes.tagger import shipped  # most books never need its runtime

    dashed = read_dashed(text, paragraphs)
    tagger = tagger or shipped()
    return {
        paragraph: list(_speech(clauses, tagger.tag(clauses, dashed.style)))
        for paragraph, clauses in dashed.clauses.items()
    }


def _speech(clauses: Sequence[Clause], is_speech: Sequence[bool]) -> Iterator[Span]:
    for speaks, places in groupby(range(len(clauses)), key=is_speech.__getitem__):
        if speaks:
            run = list(places)
            yield Span(clauses[run[0]].span.start, clauses[run[-1]].span.end)
