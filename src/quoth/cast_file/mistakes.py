"""Say where a cast file is wrong, and what to do about it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from quoth.errors import QuothError

_LONGEST_SHOWN = 70


class Place(NamedTuple):
    """Where an entry was written. One that was built in Python has no line."""

    file: str = "cast"
    line: int = 0

    def mistake(self, cause: str, remedy: str) -> QuothError:
        where = f"{self.file}, line {self.line}" if self.line else self.file
        return QuothError(f"{where}: {cause}. {remedy}")

    def aside(self) -> str:
        """Point here from the message about another entry."""
        return f" (line {self.line})" if self.line else ""


NOWHERE = Place()


def shown(text: str) -> str:
    """Quote what someone wrote, short enough and plain enough for a message of one line."""
    line = " ".join(text[: 4 * _LONGEST_SHOWN].split())
    line = "".join(filter(str.isprintable, line))
    return f'"{line[:_LONGEST_SHOWN]}…"' if len(line) > _LONGEST_SHOWN else f'"{line}"'


def did_you_mean(written: str, known: Iterable[str]) -> str:
    """Return a question to put before a remedy, or nothing if nothing is close."""
    spellings = {one.lower(): one for one in known}
    wanted = written[:_LONGEST_SHOWN].lower()
    close = get_close_matches(wanted, spellings, n=1, cutoff=0.7) or [
        one for one in spellings if wanted in one.split()
    ]
    return f"Did you mean {shown(spellings[close[0]])}? " if close else ""
