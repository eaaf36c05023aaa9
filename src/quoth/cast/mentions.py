"""Find where a book refers to its cast, by matching words. There is no coreference step."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from quoth.cast.characters import Cast
from quoth.cast.names import AGES, Name
from quoth.language import lexicon
from quoth.language.lexicon import Gender
from quoth.language.tokens import Tokens, fold_phrase

_POSSESSIVE = re.compile(r"['’]s\s", re.IGNORECASE)


class Match(IntEnum):
    """How a mention comes to point at a character."""

    ALIAS = 0  # an alias, and no one else's name contains it
    OWN = 1  # the likeliest of several who bear the name
    PART = 2  # part of the character's name, or their title
    DESCRIPTION = 3  # an alias that could describe others too
    FIRST_PERSON = 4


Referents = tuple[tuple[int, Match], ...]  # places in the cast


class Mention(NamedTuple):
    """A range of tokens that refers to someone.

    A pronoun or a person noun has a `fits`: it may mean anyone of that gender.
    """

    start: int
    end: int
    referents: Referents = ()
    fits: Gender | None = None
    is_pronoun: bool = False


def find_mentions(tokens: Tokens, cast: Cast) -> list[Mention]:
    """Return the mentions in order. None overlaps another."""
    index = AliasIndex(cast)
    found = [
        *find_descriptions(tokens, index),
        *find_names(tokens, index),
        *_words(tokens, cast, index),
    ]
    mentions: list[Mention] = []
    for mention in sorted(found, key=lambda one: one.start * len(tokens.shapes) - one.end):
        if not mentions or mention.start >= mentions[-1].end:
            mentions.append(mention)
    return mentions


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
        return bearers - set(filter(is_ruled_out, women)) if men else bearers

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


def find_names(tokens: Tokens, index: AliasIndex) -> Iterator[Mention]:
    @cache
    def meaning(words: tuple[str, ...], is_spoken: bool) -> tuple[Referents, Gender | None]:
        name = Name.parse(words)
        return index.resolve(name, words[0], is_spoken), None if name.words else name.gender

    for start, end in tokens.name_runs:
        words = tuple(tokens.words[start - (tokens.words[start - 1] in AGES) : end])
        referents, fits = meaning(words, bool(tokens.in_speech[start]))
        if referents or fits:
            yield Mention(start, end, referents, fits)


def find_descriptions(tokens: Tokens, index: AliasIndex) -> Iterator[Mention]:
    by_first_word = defaultdict(list)
    for phrase in index.described:
        by_first_word[phrase[0]].append(phrase)
    for start in np.flatnonzero(tokens.where(by_first_word.__contains__)).tolist():
        for phrase in by_first_word[tokens.words[start]]:
            end = start + len(phrase)
            if tuple(tokens.words[start:end]) != phrase:
                continue
            if "s" in tokens.shapes[start:end]:
                applies = True
            elif tokens.shapes[end - 1] in "TN":
                applies = False
            elif phrase[0] in lexicon.POSSESSIVES:
                # In speech, "my aunt" is the speaker's and not the narrator's.
                applies = not tokens.in_speech[start]
            else:
                applies = tokens.shapes[max(0, start - 3) : start].rstrip("wva").endswith("D")
            if applies:
                yield _described(start, end, sorted(index.described[phrase]), phrase)


def _described(start: int, end: int, owners: Sequence[int], phrase: Sequence[str]) -> Mention:
    """`The landlord` and `Anne's friend` are as good as names, but `the old man` may be anyone."""
    is_vague = phrase[-1] in lexicon.GENERIC_PERSONS or phrase[0] in ("his", "her")
    if len(owners) == 1 and ("s" in phrase or not is_vague):
        return Mention(start, end, ((owners[0], Match.ALIAS),))
    referents = tuple((number, Match.DESCRIPTION) for number in owners)
    return Mention(start, end, referents, lexicon.PERSON_NOUNS.get(phrase[-1]))


def _words(tokens: Tokens, cast: Cast, index: AliasIndex) -> Iterator[Mention]:
    """Yield person nouns, and the pronouns of narration."""
    for at in np.flatnonzero(tokens.shaped("n")).tolist():
        noun = tokens.words[at].rpartition("-")[2]
        holders = index.resolve(Name.parse([noun])) if noun in lexicon.RANKS else ()
        referents = tuple((number, Match.PART) for number, _ in holders)
        yield Mention(at, at + 1, referents, lexicon.PERSON_NOUNS.get(noun, Gender.UNKNOWN))

    narrators = tuple(
        (number, Match.FIRST_PERSON) for number, character in enumerate(cast) if character.narrates
    )
    pronouns = tokens.where(lambda word: word in lexicon.PRONOUNS or word in lexicon.FIRST_PERSON)
    for at in np.flatnonzero(pronouns & ~tokens.in_speech).tolist():
        if gender := lexicon.PRONOUNS.get(tokens.words[at]):
            yield Mention(at, at + 1, (), gender, is_pronoun=True)
        elif narrators:
            yield Mention(at, at + 1, narrators)
