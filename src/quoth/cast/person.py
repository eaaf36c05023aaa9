"""A character while the cast is being found: some names, and the evidence about them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from quoth.cast.gender import majority, name_votes
from quoth.cast.names import Name
from quoth.cast.usage import FIRST_PERSON, Usage
from quoth.language.lexicon import Gender


@dataclass(eq=False)
class Person:
    names: dict[Name, Usage] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    genders: Counter[Gender] = field(default_factory=Counter)
    titles: Counter[str] = field(default_factory=Counter)
    descriptions: dict[Name, Usage] = field(default_factory=dict)  # that mean no one else
    narrates: bool = False

    @classmethod
    def called(cls, name: Name, usage: Usage) -> Self:
        genders = usage.pronouns + name_votes(name, usage)
        return cls({name: usage}, usage, genders, Counter(dict.fromkeys(name.titles, usage.count)))

    @property
    def designations(self) -> list[Name]:
        """All that a tag may call the person."""
        return [*[FIRST_PERSON] * self.narrates, *self.names, *self.descriptions]

    def only(self, designations: Sequence[Name]) -> Person:
        """Return what is known of the person under some of their designations."""
        part = Person(narrates=FIRST_PERSON in designations)
        for name in designations:
            if name in self.names:
                part.absorb(Person.called(name, self.names[name]))
            elif name in self.descriptions:
                part.descriptions[name] = self.descriptions[name]
        return replace(part, genders=self.genders.copy())

    def by_usual_name(self) -> Person:
        if self.narrates or not self.names:
            return self
        return self.only([self.usual_name])

    @property
    def gender(self) -> Gender:
        return majority(self.genders)

    @property
    def sure_gender(self) -> Gender:
        """The gender, unless it rests on a pronoun or two."""
        return majority(self.genders, least=3)

    @property
    def is_unnamed(self) -> bool:
        """Whether the book only describes the person."""
        return not (self.names or self.narrates)

    @property
    def is_narrated(self) -> bool:
        """Whether narration uses these names freely, and not only speech."""
        return self.usage.narrated >= max(3, self.usage.count / 3)

    def holds(self, title: str) -> bool:
        """Say whether the title is one that the person goes by."""
        return self.titles[title] > 0 and self.titles[title] * 30 >= self.usage.count

    def nearness(self, other: Person) -> float:
        """Return the share of the rarer one's uses that have the other close by."""
        rarer, commoner = sorted((self.usage, other.usage), key=lambda usage: usage.count)
        return rarer.uses_near(commoner) / rarer.count

    @property
    def usual_name(self) -> Name:
        return max(self.names, key=lambda name: self.names[name].count)

    @property
    def usual_names(self) -> list[Name]:
        """The names but for stray ones, which may be a slip or someone else's."""
        return [name for name, usage in self.names.items() if not self._is_stray(usage)]

    def _is_stray(self, usage: Usage) -> bool:
        return usage.count == 1 and self.usage.count > 50

    def absorb(self, other: Person) -> None:
        self.names |= other.names
        self.usage += other.usage
        self.genders += other.genders
        self.titles += other.titles
        self.descriptions |= other.descriptions
        self.narrates |= other.narrates

    def agreements(self, other: Person) -> int:
        """Count the turns in which one of the two answers to the other's name."""
        return sum(
            addressed.usage.answered_by[name]
            for addressed, speaker in ((self, other), (other, self))
            for name in speaker.names
        )

    def meetings(self, other: Person) -> int:
        """Count the places where the two seem to be different people."""
        return sum(other.usage.apart_from[name] for name in self.designations)

    def is_apart_from(self, other: Person, doubt: float) -> bool:
        """Say whether the two meet too often to be one. `doubt` is how many meetings to excuse."""
        chances = min(self.usage.count, other.usage.count)
        excused = min(doubt, chances / 2) + 0.015 * chances + 0.25 * self.agreements(other)
        return self.meetings(other) > excused


def joined(
    persons: Iterable[Person],
    pairs: Iterable[Sequence[Person]],
    may_join: Callable[[Person, Person], bool],
) -> list[Person]:
    """Have the first of each pair absorb the second, if what they have become still allows it."""
    absorbed_by: dict[Person, Person] = {}
    for one, other in pairs:
        while one in absorbed_by:
            one = absorbed_by[one]
        while other in absorbed_by:
            other = absorbed_by[other]
        if one is not other and may_join(one, other):
            one.absorb(other)
            absorbed_by[other] = one
    return [person for person in persons if person not in absorbed_by]
