"""Group the names that belong to one person.

Spelling proposes a match, as between Lizzy, Miss Bennet and Elizabeth. The book's usage then
confirms it or rules it out: two names that talk to each other are two people.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations, islice
from math import log

from quoth.cast.compatibility import may_be_one
from quoth.cast.names import Name
from quoth.cast.person import Person, joined
from quoth.cast.spelling import Spellings, Tie
from quoth.cast.usage import Usage
from quoth.language import lexicon

_MOST_RIVALS = 40  # for one word, so that the work stays linear


def group_names(people: Mapping[Name, Usage]) -> list[Person]:
    """Join the strongest kind of tie first, and within a kind the likeliest pair."""
    spellings = Spellings(people)
    persons = [Person.called(name, usage) for name, usage in people.items()]
    for tie in sorted(Tie, reverse=True)[:-1]:
        persons = _join(persons, spellings, tie)
    return _join_by_address(persons)


def _join(persons: list[Person], spellings: Spellings, least: Tie) -> list[Person]:
    def may_join(one: Person, other: Person) -> bool:
        tie = spellings.tie(one.usual_names, other.usual_names)
        return tie >= least and may_be_one(one, other, tie)

    persons = sorted(persons, key=lambda person: -person.usage.count)
    bearers: defaultdict[str, dict[Person, None]] = defaultdict(dict)
    for person in persons:
        for name in person.names:
            for key in spellings.keys(name):
                bearers[key][person] = None
    pairs = dict.fromkeys(
        pair
        for rivals in bearers.values()
        for pair in combinations(islice(rivals, _MOST_RIVALS), 2)
    )
    possible = (pair for pair in pairs if may_join(*pair))
    return joined(persons, sorted(possible, key=_affinity, reverse=True), may_join)


def _affinity(pair: tuple[Person, Person]) -> float:
    one, other = pair
    return (
        1.5 * log(one.usage.count * other.usage.count)
        + 2 * log((1 + one.agreements(other)) / (1 + one.meetings(other)))
        + 4 * one.nearness(other)
        + 1.5 * bool(one.titles.keys() & other.titles.keys())
    )


def _answers_to(called: Person, bearer: Person, count: int) -> bool:
    """Say whether `count` answers are enough. Fewer will do if the two are never seen together."""
    usage = called.usage
    if count >= max(3, usage.answered_by.total() / 2, usage.tags):
        return True
    is_kin = not lexicon.KIN.keys().isdisjoint(called.usual_name.titles)
    fewest = max(2 if is_kin else 3, usage.answered_by.total() / 3, usage.tags / 2)
    return count >= fewest and not bearer.meetings(called)


def _join_by_address(persons: list[Person]) -> list[Person]:
    """Give a name that speech uses, such as a pet name, to whoever keeps answering to it."""
    by_name = {name: person for person in persons for name in person.names}
    remaining = []
    for person in persons:
        answers: Counter[Person] = Counter()
        for name, count in person.usage.answered_by.items():
            if name in by_name:
                answers[by_name[name]] += count
        bearer, count = answers.most_common(1)[0] if answers else (person, 0)
        if (
            bearer is not person
            and _answers_to(person, bearer, count)
            and bearer.sure_gender.fits(person.sure_gender)
            and not bearer.is_apart_from(person, doubt=1)
        ):
            bearer.absorb(person)
            by_name |= dict.fromkeys(person.names, bearer)
        else:
            remaining.append(person)
    return remaining
