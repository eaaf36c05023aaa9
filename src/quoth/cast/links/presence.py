"""The paragraphs in which each person appears, as sets of bits, which are quick to compare."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from quoth.cast.names import Name
from quoth.cast.person import Person
from quoth.cast.survey import Survey

_BESIDE, _NEAR, _AROUND = 1, 4, 16  # paragraphs


class Presence(NamedTuple):
    person: Person
    speaks: int  # in a tag
    narrated: int
    addressed: int
    appears: int  # in any of those ways
    beside: int  # within so many paragraphs of appearing
    near: int
    around: int


class Scenes:
    """One book's paragraphs."""

    def __init__(self, survey: Survey) -> None:
        self.length = survey.paragraphs
        self.talk = self._bits(survey.with_speech)
        self._tagged: defaultdict[Name, list[int]] = defaultdict(list)
        for paragraph, speaker in survey.speakers.items():
            self._tagged[speaker].append(paragraph)

    def presence(self, person: Person) -> Presence:
        speaks = self._bits(at for name in person.designations for at in self._tagged[name])
        narrated = self._bits(person.usage.paragraphs) | speaks
        appears = narrated | (addressed := self._bits(person.usage.calls))
        reaches = (within(appears, reach) for reach in (_BESIDE, _NEAR, _AROUND))
        return Presence(person, speaks, narrated, addressed, appears, *reaches)

    def turns_apart(self, one: int, other: int, distance: int) -> int:
        """Count the places where two sets lie so many turns apart, with only talk between."""
        found = [one & other << distance, other & one << distance]
        for step in range(1, distance):
            found = [bits & self.talk << step for bits in found]
        return sum(map(int.bit_count, found))

    def _bits(self, paragraphs: Iterable[int]) -> int:
        flags = np.zeros(self.length, bool)
        flags[list(paragraphs)] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def within(paragraphs: int, reach: int) -> int:
    for _ in range(reach):
        paragraphs |= paragraphs << 1 | paragraphs >> 1
    return paragraphs


def replies(called: int, other: int) -> int:
    """Count the paragraphs of `called` that are next to one of `other`, and not one themselves."""
    return (called & within(other, 1) & ~other).bit_count()
