"""Tell opening quotation marks from closing ones, and both from apostrophes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from quoth.book.span import Span


class Side(Enum):
    OPENS = auto()
    CLOSES = auto()
    EITHER = auto()
    # A mark that may be an apostrophe, as in 'ouse or sailors'.
    MAY_OPEN = auto()
    MAY_CLOSE = auto()


class Mark(NamedTuple):
    offset: int
    side: Side


_ELISION = re.compile(
    r"(?:em|tis|twas|twere|twill|twould|tain|twon|twasn|tisn|un|im|cause|bout|s|ll|re|ve|d|m|\d\ds?)\b",
    re.IGNORECASE,
)
_SENTENCE_MARKS = ".,;:!?…"


@dataclass(frozen=True)
class Convention:
    """One family of quotation marks. Files mix its straight and curly forms freely."""

    pattern: re.Pattern[str]
    has_apostrophes: bool

    def marks(self, text: str, paragraph: Span) -> Iterator[Mark]:
        """Yield the paragraph's marks, leaving out those that are surely apostrophes."""
        for match in self.pattern.finditer(text, *paragraph):
            at = match.start()
            before = text[max(paragraph.start, at - 4) : at].rstrip("_*")[-1:] or "\n"
            after = text[at + 1 : min(paragraph.end, at + 5)].lstrip("_*")[:1] or "\n"
            side = _side(before, match[0], after)
            if at == paragraph.start:
                side = Side.OPENS
            elif at == paragraph.end - 1:
                side = Side.CLOSES
            elif self.has_apostrophes and before.isalnum():
                side = Side.MAY_CLOSE
            elif self.has_apostrophes and side is not Side.CLOSES and _ELISION.match(text, at + 1):
                if not after.isupper():
                    continue
                side = Side.MAY_OPEN
            elif self.has_apostrophes and side is Side.OPENS and not after.isupper():
                side = Side.MAY_OPEN
            yield Mark(at, side)


def _side(before: str, mark: str, after: str) -> Side:
    """Go by the neighbours first, since editors often curl a mark the wrong way."""
    if before.isspace() or before in "([":
        if not after.isspace():
            return Side.OPENS
    elif after.isspace() or after in ",;:!?)]":
        return Side.CLOSES
    elif before in "-—–" and after.isalnum() and mark not in "”’":
        return Side.EITHER if after.islower() else Side.OPENS
    if mark in "“‘":
        return Side.OPENS
    return Side.CLOSES if mark == "”" else Side.EITHER


DOUBLE = Convention(re.compile('["“”]'), has_apostrophes=False)
SINGLE = Convention(re.compile(r"['‘’`](?:(?<![^\W_].)|(?![^\W_]))"), has_apostrophes=True)
