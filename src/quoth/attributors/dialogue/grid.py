"""A book as the network sees it: trimmed tokens in rows, and mentions that link to characters."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

NOBODY = -1
TRIMMED = -1
GENDERS = UNKNOWN, MALE, FEMALE = range(3)

# Room in the network's embedding tables, so that a new shape or match changes no size.
SHAPES, MATCHES = 48, 8
PRONOUN, NOUN = 6, 7  # matches of a soft mention; lower numbers are `cast.bearers.Match`
TRAITS = 4  # narrates, has a married title, has an unmarried title, has no name


class Role(IntEnum):
    """What a mention does in its sentence."""

    NARRATED = 0
    SUBJECT = 1
    TAG = 2
    QUOTED = 3
    VOCATIVE = 4


class Term(IntEnum):
    """A kind of thing that may be a character's habit."""

    WORD = 0
    PAIR = 1  # of words
    NAME = 2  # of someone spoken about
    CALLS = 3  # how the speaker addresses people
    IS_CALLED = 4  # the same words, as the addressee's
    DESCRIPTION = 5  # in narration, as in `the old man`
    MANNER = 6  # in narration, as in `drawled`


@dataclass(frozen=True)
class Grid:
    """Four tables in text order, as columns, and one of the cast.

    A row is mostly a paragraph. A mention has an entry for each character that it names, and one
    for `NOBODY` if it may also mean anyone of its gender.
    """

    words: Integers
    shapes: Integers
    in_speech: Integers
    token_rows: Integers

    span_opens: Integers  # the tokens that mark a span's edges
    span_closes: Integers

    mention_rows: Integers
    mention_tokens: Integers  # or TRIMMED
    mention_characters: Integers
    mention_genders: Integers
    mention_matches: Integers
    mention_roles: Integers
    mention_weights: Floats

    term_rows: Integers
    term_kinds: Integers
    terms: Integers

    genders: Integers
    traits: Integers  # one bit each

    @property
    def rows(self) -> int:
        return int(self.token_rows[-1]) + 1

    @property
    def span_rows(self) -> Integers:
        return self.token_rows[self.span_opens]

    def named_as(self, role: Role) -> Integers:
        """Return the character whom each row names in a role, or `NOBODY` if it is not one."""
        chosen = (self.mention_roles == role) & (self.mention_weights > 0.5)
        rows, characters = self.mention_rows[chosen], self.mention_characters[chosen]
        named = np.full(self.rows, NOBODY)
        named[rows] = characters
        named[rows[named[rows] != characters]] = NOBODY
        return named


def within(sorted_rows: Integers, rows: range) -> slice:
    """Return the part of a table that lies in `rows`."""
    return slice(*sorted_rows.searchsorted((rows.start, rows.stop)).tolist())
