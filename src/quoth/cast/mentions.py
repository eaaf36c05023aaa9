"""Find where a book refers to its cast, by matching words. There is no coreference step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from quoth.cast.bearers import AliasIndex, Match, Referents
from quoth.cast.characters import Cast
from quoth.cast.names import AGES, Name
from quoth.language import lexicon
from quoth.language.lexicon import Gender
from quoth.language.tokens import Tokens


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
    for start in np.flatnonzero(tokens.among(by_first_word)).tolist():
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
    pronouns = tokens.among([*lexicon.PRONOUNS, *lexicon.FIRST_PERSON])
    for at in np.flatnonzero(pronouns & ~tokens.in_speech).tolist():
        if gender := lexicon.PRONOUNS.get(tokens.words[at]):
            yield Mention(at, at + 1, (), gender, is_pronoun=True)
        elif narrators:
            yield Mention(at, at + 1, narrators)
