"""Find a tale that is told inside quotation marks, and is most of its book.

Its teller is a narrator, and the quotations nested in it are the book's dialogue. A shorter tale
is one character's speech.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quoth.book.marks import Convention
from quoth.book.pairing import find_quoted
from quoth.book.phrases import spoken
from quoth.book.span import Span

_REOPENING = re.compile(r"[^\S\n]*\n\s*[\"“„'‘«»]\s*")
_FEWEST_PARAGRAPHS = 3  # in a long speech; two may be two speakers and a missing mark
_FEWEST_NESTED = 3
_LEAST_SHARE = 0.5


class Tale(NamedTuple):
    paragraphs: Span  # from its first, to the one after its last
    told: Sequence[Span]  # what stands in its marks


def running_on(text: str, spans: Sequence[Span]) -> list[bool]:
    """Say of each span but the last whether it is left open, and the next paragraph reopens it."""
    return [
        bool(_REOPENING.fullmatch(text, span.end, following.start))
        for span, following in pairwise(span.stripped(text) for span in spans)
    ]


def long_runs(runs_on: Sequence[bool]) -> list[range]:
    """Return the numbers of the spans of each speech that runs on through several paragraphs."""
    starts = [0, *(at for at, goes_on in enumerate(runs_on, 1) if not goes_on), len(runs_on) + 1]
    return [range(*ends) for ends in pairwise(starts) if ends[1] - ends[0] >= _FEWEST_PARAGRAPHS]


def find_told(
    text: str, spans: Sequence[Span], length: int, inner: Convention
) -> dict[Span, list[Span]]:
    """Return the spans of a tale, without its listeners' interruptions, and the speech in each.

    `length` is that of the whole book, and `inner` is the convention of nested quotations.
    """
    runs_on = running_on(text, spans)
    runs = long_runs(runs_on)
    if sum(spans[run[-1]].end - spans[run[0]].start for run in runs) <= _LEAST_SHARE * length:
        return {}
    told = {}
    for at in range(runs[0].start, runs[-1].stop):
        nested = list(spoken(text, spans[at], find_quoted(text, spans[at], inner)))
        if nested or any(runs_on[max(0, at - 1) : at + 1]):
            told[spans[at]] = nested
    return told if sum(map(len, told.values())) >= _FEWEST_NESTED else {}
