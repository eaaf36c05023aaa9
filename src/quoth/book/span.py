"""A stretch of a book's text."""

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
