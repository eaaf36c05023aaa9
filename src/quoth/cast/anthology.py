"""The cast of a collection: one list for the whole book, and each story's share of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from quoth.cast.bearers import AliasIndex, Match, is_description
from quoth.cast.characters import NARRATOR, Cast, Character
from quoth.cast.mentions import find_descriptions, find_names
from quoth.language.lexicon import Gender
from quoth.language.tokens import Tokens, fold_phrase


def join_casts(casts: Iterable[Cast]) -> Cast:
    """Make one cast of the stories' own. Someone who recurs, or a namesake, is one character."""
    everyone = [character for cast in casts for character in cast]
    narrators = Counter(one.name for one in everyone if one.narrates and one.name != NARRATOR)
    if len(narrators) == 1 and narrators.total() > 1:  # one narrator, who is not always addressed
        everyone = [one for one in everyone if one.name != NARRATOR]
    groups: defaultdict[str, list[Character]] = defaultdict(list)
    group_of: dict[tuple[str, ...], str] = {}
    for character in sorted(everyone, key=lambda one: not one.narrates):
        # Only a main name, or a full one, can show that two are the same.
        keys = [fold_phrase(name) for name in character.names if not is_description(name)]
        keys = [fold_phrase(character.name), *(key for key in keys if len(key) > 2)]
        group = next((group_of[key] for key in keys if key in group_of), character.name)
        groups[group].append(character)
        group_of |= {key: group for key in keys if key not in group_of}
    return tuple(map(_joined, groups.values()))


def _joined(group: Sequence[Character]) -> Character:
    genders = {one.gender for one in group} - {Gender.UNKNOWN}
    _, *aliases = dict.fromkeys(name for one in group for name in one.names)
    gender = genders.pop() if len(genders) == 1 else Gender.UNKNOWN
    return replace(group[0], aliases=tuple(aliases), gender=gender)


def present_in(story: Tokens, index: AliasIndex) -> set[int]:
    """Return the places in the cast of those whom a story names or describes."""
    owners_by_name = {
        tuple(story.words[mention.start : mention.end]): [
            number for number, match in mention.referents if match is not Match.PART
        ]
        for mention in (*find_names(story, index), *find_descriptions(story, index))
    }
    present = {owners[0] for owners in owners_by_name.values() if len(owners) == 1}
    for words, owners in owners_by_name.items():
        if present.isdisjoint(owners):
            present.update(
                [one for one in owners if fold_phrase(index.cast[one].name) == words] or owners
            )
    return present
