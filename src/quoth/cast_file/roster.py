"""The names of a cast: which may stand together, and whom each one means."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from quoth.cast.characters import NARRATOR, Cast
from quoth.cast_file.concordance import Words, words_of
from quoth.cast_file.mistakes import NOWHERE, Place, did_you_mean, shown

_NO_ONE = ("", "false", "n/a", "no", "no one", "nobody", "none", "null", "third person", "unknown")


class Roster:
    """Finds the character that a pin or a narrator names."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._main_names = {character.name for character in cast}
        self._bearers: defaultdict[Words, dict[str, None]] = defaultdict(dict)
        for character in cast:
            for name in character.names:
                self._bearers[words_of(name)][character.name] = None

    def main_name(self, name: str | None, place: Place) -> str | None:
        if name is None or name in self._main_names:
            return name
        words = words_of(name)
        bearers = list(self._bearers.get(words, ()))
        bearers = [main for main in bearers if words_of(main) == words] or bearers
        if len(bearers) == 1:
            return bearers[0]
        if bearers:
            raise place.mistake(
                f"{shown(name)} may be {' or '.join(map(shown, bearers[:4]))}",
                "Write the main name of the one that you mean.",
            )
        if words == words_of(NARRATOR):
            return NARRATOR
        known = (known for character in self._cast for known in character.names)
        remedy = "Use a name that `quoth cast` lists, add this one to that list, or write null."
        if NARRATOR in self._main_names:
            remedy += f" To name the narrator, change `name: {NARRATOR}` in that list."
        raise place.mistake(
            f"no character is called {shown(name)}", did_you_mean(name, known) + remedy
        )


def with_narrator_named(cast: Cast, narrators: Collection[str]) -> Cast:
    """Give `Narrator` the name of a narrator who is not listed, unless it looks like a slip."""
    known = [name for character in cast for name in character.names]
    spellings = set(map(words_of, known))
    new = {name for name in narrators if words_of(name) not in spellings}
    if len(new) != 1 or words_of(NARRATOR) in map(words_of, narrators):
        return cast
    (name,) = new
    if did_you_mean(name, known) or name.lower() in _NO_ONE:
        return cast
    return tuple(
        replace(one, name=name, aliases=one.names) if one.name == NARRATOR else one for one in cast
    )


def check_names(cast: Cast, places: Sequence[Place] = ()) -> None:
    """Refuse a main name that is blank, or that another character has too."""
    taken: dict[str, Place] = {}
    for character, place in zip(cast, places or [NOWHERE] * len(cast), strict=True):
        if not character.name.strip():
            raise place.mistake("a character has no name", "Give it a `name`, or delete it.")
        if isinstance(character.aliases, str):
            raise place.mistake(
                f"the aliases of {shown(character.name)} are one string", "Give a tuple of them."
            )
        if earlier := taken.get(character.name.lower()):
            raise place.mistake(
                f"there is already a character called {shown(character.name)}{earlier.aside()}",
                "To merge the two, move the aliases to one entry and delete the other. "
                "To keep both, rename one.",
            )
        taken[character.name.lower()] = place


def namesakes(cast: Cast) -> dict[str, str]:
    """Map each main name that is also another character's alias to that character's name."""
    main_names = {words_of(character.name): character.name for character in cast}
    return {
        main_names[words]: character.name
        for character in cast
        for words in map(words_of, character.aliases)
        if words in main_names and words != words_of(character.name)
    }
