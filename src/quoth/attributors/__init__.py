"""Attributors choose a speaker for each span, given the spans and the cast."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from quoth.cast.characters import Cast, Character
from quoth.language.parsed_book import ParsedBook


class Choice(NamedTuple):
    """An attributor's answer for one span. The default is no answer."""

    speaker: Character | None = None
    confidence: float = 0.0
    addressee: Character | None = None
    candidates: Sequence[Character] = ()  # everyone who could have been chosen
    chances: Sequence[float] = ()  # of each candidate, if the attributor has them


class Attributor(Protocol):
    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        """Return one choice for each of `parsed.spans`."""
        ...
