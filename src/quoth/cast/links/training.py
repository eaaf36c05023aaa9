"""Learn which pairs are one person.

Few pairs are labelled so. But each name that rules gave to a person is an example too, once it is
taken off them again and its spelling is hidden.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from math import sqrt
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from quoth.cast.discovery import as_character
from quoth.cast.links import CONSTANT, Judge, Weights, evidence
from quoth.cast.links.presence import Presence
from quoth.cast.names import Name
from quoth.cast.person import Person
from quoth.cast.survey import Survey

_DETACHED = "detached"  # marks those examples, which have their own odds
_MOST_DETACHED = 4  # of one person's names

Groups = Collection[Set[str]]  # the names that are one person's


class Example(NamedTuple):
    evidence: evidence.Evidence
    is_one: bool
    weight: float


def identities(persons: Iterable[Person], groups: Groups) -> dict[Person, set[object]]:
    """Give each person a set, such that those who are labelled as one have something in common."""
    names = {person: as_character(person).name for person in persons}
    return {
        person: {person, *(number for number, group in enumerate(groups) if name in group)}
        for person, name in names.items()
    }


def examples(persons: Sequence[Person], survey: Survey, groups: Groups) -> Iterator[Example]:
    judge, who = Judge(persons, survey), identities(persons, groups)
    for major, minor in evidence.pairs(map(judge.scenes.presence, persons)):
        if judge.is_plausible(major, minor):
            label = bool(who[major.person] & who[minor.person])
            yield Example(judge.evidence(major, minor), label, _weight(minor))
    rankings = {person: _by_use(person) for person in persons}
    for rank in range(1, _MOST_DETACHED + 1):
        rests, detached = {}, {}
        for person, ranked in rankings.items():
            rests[person.only(ranked[:rank] + ranked[rank + 1 :])] = who[person]
            if ranked[rank:]:
                detached[person.only([ranked[rank]])] = who[person]
        parts = rests | detached
        for major, minor in evidence.pairs(map(judge.scenes.presence, parts)):
            if major.person in detached or minor.person in detached:
                found = evidence.of_usage(major, minor, judge.scenes) | {_DETACHED: 1}
                label = bool(parts[major.person] & parts[minor.person])
                yield Example(found, label, _weight(minor))


def train(found: Iterable[Example]) -> Weights:
    # A pair of each sort with no evidence gives even a tiny corpus both classes, and a column.
    described, labels, weights = zip(
        *found, *(Example({CONSTANT: 0}, is_one, 1) for is_one in (True, False)), strict=True
    )
    table = DictVectorizer(sparse=False)
    model = LogisticRegression(solver="newton-cholesky")
    model.fit(table.fit_transform(described), labels, weights)
    learned = dict(zip(table.feature_names_, model.coef_[0].round(3).tolist(), strict=True))
    learned.pop(_DETACHED, None)
    return learned | {CONSTANT: round(float(model.intercept_[0]), 3)}


def _by_use(person: Person) -> list[Name]:
    uses = {name: usage.count for name, usage in person.names.items()}
    uses |= {description: usage.tags for description, usage in person.descriptions.items()}
    return sorted(person.designations, key=lambda name: -uses.get(name, 0))


def _weight(minor: Presence) -> float:
    """More lines hang on someone who appears often."""
    return sqrt(min(minor.appears.bit_count(), 100) / 10)
