"""Say which characters of a cast could bear a name."""

import re
from collections import defaultdict
from enum import IntEnum

from quoth.cast.characters import Cast
from quoth.cast.names import AGES, Name
from quoth.language import lexicon
from quoth.language.lexicon import Gender
from quoth.language.tokens import fold_phrase

_POSSESSIVE = re.compile(r"['’]s\s", re.IGNORECASE)


class Match(IntEnum):
    """How a mention comes to point at a character."""

    ALIAS = 0  # an alias, and no one else's name contains it
    OWN = 1  # the likeliest of several who bear the name
    PART = 2  # part of the character's name, or their title
    DESCRIPTION = 3  # an alias that could describe others too
    FIRST_PERSON = 4


Referents = tuple[tuple[int, Match], ...]  # places in the cast


def is_description(alias: str) -> bool:
    """Tell `the landlord`, `my aunt` or `Anne's sister` from a name."""
    words = fold_phrase(alias)
    is_led = len(words) > 1 and (words[0] in lexicon.ARTICLES or words[0] in lexicon.POSSESSIVES)
    return is_led or bool(_POSSESSIVE.search(alias))


class AliasIndex:
    """Who bears each alias, each word of a name and each title."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.owners: defaultdict[Name, set[int]] = defaultdict(set)
        self.bearers: defaultdict[str, set[int]] = defaultdict(set)
        self.described: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        self.names: defaultdict[int, list[Name]] = defaultdict(list)
        self.aged: dict[tuple[str, Name], int] = {}  # as with Old and Young Grey
        for number, character in enumerate(cast):
            for alias in character.names:
                words = fold_phrase(alias)
                if _POSSESSIVE.search(alias):  # Anne's sister does not bear Anne's name
                    self.described[words].add(number)
                    continue
                if is_description(alias):
                    words = words[words[0] in lexicon.ARTICLES :]
                    self.described[words].add(number)
                elif len(words) == 1 and words[0] in lexicon.OCCUPATIONS:
                    self.described[words].add(number)
                name = Name.parse(words)
                self.names[number].append(name)
                if len(words) > 1 and words[0] in AGES and not is_description(alias):
                    self.aged[words[0], name] = number
                else:
                    self.owners[name].add(number)
                for word in (*name.titles, *name.words):
                    self.bearers[word].add(number)
        for (_, name), number in self.aged.items():
            if self._could_bear(name) == {number}:
                self.owners[name].add(number)

    def resolve(self, name: Name, epithet: str = "", is_spoken: bool = False) -> Referents:
        if (epithet, name) in self.aged:
            return ((self.aged[epithet, name], Match.ALIAS),)
        owners = self.owners.get(name, set())
        if owners and len(name.titles + name.words) > 1:
            # A narrator keeps Mr. Grey for one man, but people call his son so too.
            others = self._relatives(name) - owners if is_spoken else set()
        else:
            others = self._could_bear(name) - owners
        own = Match.OWN if others or len(owners) > 1 else Match.ALIAS
        return (
            *((number, own) for number in sorted(owners)),
            *((number, Match.PART) for number in sorted(others)),
        )

    def _could_bear(self, name: Name) -> set[int]:
        parts = name.words or [title for title in name.titles if title not in lexicon.HONORIFICS]
        known = [self.bearers[part] for part in parts if part in self.bearers]
        if not known:
            return set()
        bearers = set.intersection(*known)
        bearers = {number for number in bearers if self.cast[number].gender.fits(name.gender)}
        if not name.titles and len(name.words) == 1:
            bearers = self._less_womens_surnames(bearers, name)
        titled = bearers.intersection(*(self.bearers.get(title, ()) for title in name.titles))
        return titled or bearers

    def _less_womens_surnames(self, bearers: set[int], name: Name) -> set[int]:
        """Where a man can be meant, Grey is not Mrs. Grey. Nor is it Anne Grey, if it is his."""
        men = {number for number in bearers if self.cast[number].gender is Gender.MALE}
        is_his = not men.isdisjoint(self.owners.get(name, ()))

        def is_ruled_out(woman: int) -> bool:
            forms = [one for one in self.names[woman] if name.words[0] in one.words]
            is_given = any(one.words[:1] == name.words and not one.titles for one in forms)
            return not is_given and (is_his or any(one.titles for one in forms))

        women = (number for number in bearers if self.cast[number].gender is Gender.FEMALE)
        return bearers - {woman for woman in women if men and is_ruled_out(woman)}

    def _relatives(self, name: Name) -> set[int]:
        """Return those, such as Hugh Grey, whom a stranger would call Mr. Grey."""
        if len(name.words) != 1 or name.titles[0] not in lexicon.HONORIFICS:
            return set()
        relatives = set()
        for number in self.bearers[name.words[0]]:
            forms = [one for one in self.names[number] if one.words[-1:] == name.words]
            if (
                self.cast[number].gender is name.gender
                and any(len(one.words) > 1 for one in forms)
                and all(one.titles in ((), name.titles) for one in forms)
            ):
                relatives.add(number)
        return relatives
