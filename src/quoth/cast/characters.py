"""The people of a story."""

from dataclasses import dataclass
from typing import NamedTuple

from quoth.language.lexicon import Gender

NARRATOR = "Narrator"


@dataclass(frozen=True)
class Character:
    """One person. `name` is what results show, and is unique within a cast."""

    name: str
    aliases: tuple[str, ...] = ()
    gender: Gender = Gender.UNKNOWN
    narrates: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """The main name and the aliases."""
        return (self.name, *self.aliases)


Cast = tuple[Character, ...]


class Narration(NamedTuple):
    """Who says "I" from the paragraph at the offset `start`. It is None in the third person."""

    start: int
    narrator: str | None
