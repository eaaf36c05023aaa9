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
from quoth.cast.person import Person
from quoth.cast.survey import Survey

_DETACHED = "detached"  # marks those examples, which have their own odds
_MOST_DETACHED = 4  # of one person's names

Groups = Collection[Set[str]]  # the names that are one person's


class Example(NamedTuple):
    evidence: evidence.Evidence
    is_one: bool
    weight: float


def is_one(one: Person, other: Person, groups: Groups) -> bool:
    names = {as_character(one).name, as_character(other).name}
    return one is other or any(names <= group for group in groups)


def examples(persons: Sequence[Person], survey: Survey, groups: Groups) -> Iterator[Example]:
    judge = Judge(persons, survey)
    for major, minor in evidence.pairs(map(judge.scenes.presence, persons)):
        if judge.is_plausible(major, minor):
            label = is_one(major.person, minor.person, groups)
            yield Example(judge.evidence(major, minor), label, _weight(minor))
    for rank in range(1, _MOST_DETACHED + 1):
        rests, detached = {}, {}
        for person in persons:
            ranked = sorted(person.designations, key=lambda name: -_uses(person.only([name])))
            rests[person.only(ranked[:rank] + ranked[rank + 1 :])] = person
            if ranked[rank:]:
                detached[person.only([ranked[rank]])] = person
        wholes = rests | detached
        for major, minor in evidence.pairs(map(judge.scenes.presence, wholes)):
            if major.person in detached or minor.person in detached:
                found = evidence.of_usage(major, minor, judge.scenes) | {_DETACHED: 1}
                label = is_one(wholes[major.person], wholes[minor.person], groups)
                yield Example(found, label, _weight(minor))


def train(found: Iterable[Example]) -> Weights:
    # A pair of each sort with no evidence gives even a tiny corpus both classes.
    described, labels, weights = zip(
        *found, Example({}, True, 1), Example({}, False, 1), strict=True
    )
    table = DictVectorizer(sparse=False)
    model = LogisticRegression(solver="newton-cholesky")
    model.fit(table.fit_transform([{CONSTANT: 0} | one for one in described]), labels, weights)
    learned = dict(zip(table.feature_names_, model.coef_[0].round(3).tolist(), strict=True))
    learned.pop(_DETACHED, None)
    return learned | {CONSTANT: round(float(model.intercept_[0]), 3)}


def _uses(person: Person) -> int:
    return person.usage.count + sum(usage.tags for usage in person.descriptions.values())


def _weight(minor: Presence) -> float:
    """More lines hang on someone who appears often."""
    return sqrt(min(minor.appears.bit_count(), 100) / 10)
