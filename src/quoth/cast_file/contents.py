"""All that a cast file holds, and what that means for a book."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from quoth.book import Book, Span
from quoth.cast.characters import Cast, Character, Narration
from quoth.cast_file.entries import Narrator, Pin
from quoth.cast_file.narrators import describe_narrators, resolve_narrators
from quoth.cast_file.pins import describe_pins, resolve_pins
from quoth.cast_file.roster import Roster, check_names, with_narrator_named
from quoth.export.destination import write

if TYPE_CHECKING:
    from quoth.results import Attribution

FORMAT = 1


@dataclass(frozen=True)
class CastFile:
    """Corrections to a book's cast, narrators and speakers. quoth finds whatever is None.

    A mistake raises `QuothError`: here if it shows without the book, and otherwise in `attribute`.
    """

    characters: Cast | None = None
    narrators: Sequence[Narrator] | None = None
    pins: Sequence[Pin] = ()
    _: KW_ONLY
    # These are written for people, and are not read back.
    shares: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    made_by: str = field(default="", compare=False, repr=False)

    def __post_init__(self) -> None:
        narrators = self.narrators
        if self.characters is not None:
            cast = tuple(self.characters)
            check_names(cast)
            if narrators is None:
                narrators = [Narrator(one.name) for one in cast if one.narrates] or None
            cast = with_narrator_named(cast, {one.name for one in narrators or () if one.name})
            object.__setattr__(self, "characters", tuple(map(_as_listed, cast)))
        if narrators is not None:
            object.__setattr__(self, "narrators", tuple(narrators) or (Narrator(None),))
        object.__setattr__(self, "pins", tuple(self.pins))
        if self.characters is not None:
            roster = Roster(self.characters)
            for narrator in self.narrators or ():
                roster.main_name(narrator.name, narrator.place)
            for pin in self.pins:
                roster.main_name(pin.speaker, pin.speaker_place)

    @staticmethod
    def read(path: str | os.PathLike[str]) -> CastFile:
        """Read a file in UTF-8, UTF-16 or Windows-1252. An empty one corrects nothing."""
        from quoth.cast_file.reading import read_file

        return read_file(Path(path))

    @staticmethod
    def from_yaml(text: str, name: str = "cast") -> CastFile:
        """Read the text of a cast file, which messages call `name`."""
        from quoth.cast_file.reading import read_yaml

        return read_yaml(text, name)

    @staticmethod
    def of(result: Attribution) -> CastFile:
        """Return the cast, narrators and pins of a result, with those who say most first."""
        from quoth.export.tallies import count_words, words_spoken  # which imports this in turn

        spoken = words_spoken(result)
        cast = sorted(result.cast, key=lambda one: -spoken[one.name])
        narrations = result.narrations or [Narration(0, one.name) for one in cast if one.narrates]
        total = sum(count_words(one.text) for one in result.quotations) or 1
        return CastFile(
            tuple(cast),
            describe_narrators(result.book, narrations),
            describe_pins(result.book, result.pinned),
            shares={one.name: spoken[one.name] / total for one in cast},
            made_by=f"quoth {result.version}, model {result.model}",
        )

    def to_yaml(self) -> str:
        """Return the file's text. It ends with `pins:` and its entries, so more can be added."""
        from quoth.cast_file.writing import write_yaml

        return write_yaml(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file, whole or not at all."""
        write([self.to_yaml()], Path(path))

    def with_narrator(self, cast: Cast) -> Cast:
        """Give the unnamed narrator of a cast that quoth found the name that the file has."""
        return with_narrator_named(cast, {one.name for one in self.narrators or () if one.name})

    def narrations(self, book: Book, cast: Cast) -> list[Narration] | None:
        """Return who narrates from where, by main name, or None if the file does not say."""
        if self.narrators is None:
            return None
        return resolve_narrators(self.narrators, book, Roster(cast))

    def pinned(self, book: Book, spans: Sequence[Span], cast: Cast) -> dict[Span, str | None]:
        """Return the main name of each pinned span's speaker, or None where it is not speech."""
        return resolve_pins(self.pins, book, spans, Roster(cast))


def _as_listed(character: Character) -> Character:
    """Keep each name once, and leave it to the narrators to say who narrates."""
    aliases = tuple(name for name in dict.fromkeys(character.names) if name.strip())[1:]
    return replace(character, aliases=aliases, narrates=False)
