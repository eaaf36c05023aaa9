"""Find a tale that is told inside quotation marks, and is most of its book.

Its teller is a narrator, and the quotations nested in it are the book's dialogue. A shorter tale
is one character's speech.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from quoth.book.span import Span

_REOPENING = re.compile(r"[^\S\n]*\n\s*[\"“„'‘«»]\s*")
_FEWEST_PARAGRAPHS = 3  # in a long speech; two may be two speakers and a missing mark
_FEWEST_NESTED = 3
_LEAST_SHARE = 0.5


class Tale(NamedTuple):
    paragraphs: Span  # from its first, to the one after its last
    told: Sequence[Span]  # what stands in its marks


def runs_on(text: str, span: Span, following: Span) -> bool:
    """Say whether a span is left open and the next paragraph reopens it, as in a long speech."""
    return bool(_REOPENING.fullmatch(text, span.stripped(text).end, following.stripped(text).start))


def long_runs(text: str, spans: Sequence[Span]) -> Iterator[range]:
    """Yield the numbers of the spans of each speech that runs on through several paragraphs."""
    first = 0
    for speech in _speeches(text, spans):
        if len(speech) >= _FEWEST_PARAGRAPHS:
            yield range(first, first + len(speech))
        first += len(speech)


def _speeches(text: str, spans: Sequence[Span]) -> list[list[Span]]:
    """Group each span with those that it runs on into."""
    speeches = [[span] for span in spans[:1]]
    for span, following in pairwise(spans):
        if runs_on(text, span, following):
            speeches[-1].append(following)
        else:
            speeches.append([following])
    return speeches


def long_speeches(text: str, spans: Sequence[Span], length: int) -> list[list[Span]]:
    """Group the spans that may be a tale into speeches. `length` is that of the whole book."""
    speeches = _speeches(text, spans)
    long = [at for at, speech in enumerate(speeches) if len(speech) >= _FEWEST_PARAGRAPHS]
    told = sum(speeches[at][-1].end - speeches[at][0].start for at in long)
    return speeches[long[0] : long[-1] + 1] if told > _LEAST_SHARE * length else []


def told_spans(
    speeches: Sequence[Sequence[Span]], nested: Mapping[Span, Sequence[Span]]
) -> list[Span]:
    """Return the spans of the tale, without the listeners' interruptions."""
    if sum(map(len, nested.values())) < _FEWEST_NESTED:
        return []
    return [span for speech in speeches for span in speech if len(speech) > 1 or nested[span]]
