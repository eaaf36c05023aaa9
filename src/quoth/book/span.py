"""A stretch of a book's text."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple


class Span(NamedTuple):
    """Offsets into `Book.text`, in code points. The end is exclusive."""

    start: int
    end: int

    def stripped(self, text: str) -> Span:
        """Return the span without white space at either end."""
        inside = text[self.start : self.end]
        if inside and inside.strip() == inside:
            return self
        start = self.end - len(inside.lstrip())
        return Span(start, start + len(inside.strip()))


def holds(spans: Sequence[Span], offset: int) -> bool:
    """Say whether an offset lies in any of some spans, which are in order and apart."""
    following = bisect_right(spans, offset, key=lambda span: span.start)
    return following > 0 and offset < spans[following - 1].end
