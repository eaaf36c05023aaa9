"""The names of a cast: which may stand together, and whom each one means."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from quoth.cast.characters import NARRATOR, Cast
from quoth.cast.mentions import is_description
from quoth.cast_file.concordance import Words, words_of
from quoth.cast_file.mistakes import NOWHERE, Place, did_you_mean, shown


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


def check_names(cast: Cast, places: Sequence[Place] = ()) -> None:
    """Refuse a main name that is blank, or that another character has too."""
    entries = list(zip(cast, places or [NOWHERE] * len(cast), strict=True))
    taken: dict[str, Place] = {}
    for character, place in entries:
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
    for (character, place), allowed in zip(entries, without_borrowed_names(cast), strict=True):
        if borrowed := set(character.aliases).difference(allowed.aliases):
            alias = min(borrowed)
            other = next(at for one, at in entries if _identity(one.name) == _identity(alias))
            raise place.mistake(
                f"{shown(alias)} is an alias of {shown(character.name)} and also the name of "
                f"another character{other.aside()}",
                "To merge the two, move that character's aliases here and delete its entry. "
                "To keep both, give it a fuller name.",
            )


def without_borrowed_names(cast: Cast) -> Cast:
    """Drop each alias that is someone else's main name, which reads as half of a merge."""
    main_names = {_identity(character.name) for character in cast}

    def is_free(alias: str, name: str) -> bool:
        return _identity(alias) not in main_names or _identity(alias) == _identity(name)

    return tuple(
        replace(one, aliases=tuple(alias for alias in one.aliases if is_free(alias, one.name)))
        for one in cast
    )


def _identity(name: str) -> str | Words:
    """Capitals count only in a description: `the Doctor` is a title, and `the doctor` is not."""
    return name if is_description(name) else words_of(name)
