"""The lines that a reader can correct."""

from typing import NamedTuple

from quoth.book import Span
from quoth.results import Attribution


class Line(NamedTuple):
    """A span of speech, or a span that a cast file pinned as not speech."""

    span: Span
    speaker: str | None
    confidence: float = 1.0
    is_doubtful: bool = False
    is_speech: bool = True


def find_lines(result: Attribution) -> list[Line]:
    """Return the lines in order. The page's script knows a line by its place in this list."""
    lines = [
        Line(Span(one.start, one.end), one.speaker, one.confidence, one.is_doubtful)
        for one in result.quotations
    ]
    lines += [
        Line(span, None, is_speech=False)
        for span, speaker in result.pinned.items()
        if speaker is None
    ]
    return sorted(lines, key=lambda line: line.span)
