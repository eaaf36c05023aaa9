"""Find the pairs who may be one person, and describe how the book treats each pair."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import log1p, sqrt

from quoth.cast.compatibility import titles_clash
from quoth.cast.links.presence import Presence, Scenes, replies
from quoth.cast.person import Person
from quoth.cast.spelling import Spellings, Tie
from quoth.language import lexicon

_FEWEST_APPEARANCES = 4
_MOST_PEOPLE = 100  # so that the work stays linear

Pair = tuple[Presence, Presence]  # the one who appears more comes first
Evidence = dict[str, float]


def pairs(presences: Iterable[Presence]) -> Iterator[Pair]:
    """Yield those who share a scene, and whose genders fit."""
    ranked = sorted(presences, key=lambda one: -one.appears.bit_count())[:_MOST_PEOPLE]
    seen = [(one, one.person.gender) for one in ranked if _is_seen(one)]
    for (major, gender), (minor, other_gender) in combinations(seen, 2):
        if minor.appears & major.near and gender.fits(other_gender):
            yield major, minor


def _is_seen(presence: Presence) -> bool:
    return presence.appears.bit_count() >= _FEWEST_APPEARANCES


def is_plausible(one: Person, other: Person, spellings: Spellings) -> bool:
    """Two unlike names are two people, unless one is an epithet or only a form of address."""
    if one.is_unnamed and other.is_unnamed:
        return False
    if not (_is_byname(one) or _is_byname(other)):
        words = [{word for name in who.names for word in name.words} for who in (one, other)]
        are_alike = bool(words[0] & words[1]) or _are_tied(one, other, spellings)
        if not are_alike or _given_names_differ(one, other, spellings):
            return False
    return not titles_clash(one, other, Tie.SURNAME)


def _is_byname(person: Person) -> bool:
    usage = person.usage
    if person.narrates or not person.names:
        return person.is_unnamed
    return usage.takes_article or not person.usual_name.words or usage.narrated < usage.addressed


def _are_tied(one: Person, other: Person, spellings: Spellings) -> bool:
    if not one.names or not other.names:
        return False
    return spellings.tie([one.usual_name], [other.usual_name]) > Tie.TITLE


def _given_names_differ(one: Person, other: Person, spellings: Spellings) -> bool:
    given = [spellings.given(who.usual_names) for who in (one, other)]
    return all(given) and given[0].isdisjoint(given[1])


def of_usage(major: Presence, minor: Presence, scenes: Scenes) -> Evidence:
    """One person answers to both names, has one set of companions, and never meets themself."""
    one, other = major.person, minor.person
    appearances = minor.appears.bit_count()
    turns = [scenes.turns_apart(major.speaks, minor.speaks, distance) for distance in range(1, 5)]
    counts = {
        "major appears": major.appears.bit_count(),
        "major speaks": major.speaks.bit_count(),
        "major is narrated": major.narrated.bit_count(),
        "major is addressed": major.addressed.bit_count(),
        "minor appears": appearances,
        "minor is near": (minor.appears & major.near).bit_count(),
        "major answers as minor": replies(minor.addressed, major.speaks),
        "minor answers as major": replies(major.addressed, minor.speaks),
        "major answers as major": replies(major.addressed, major.speaks),
        "minor answers as minor": replies(minor.addressed, minor.speaks),
        "minor reacts as major": replies(major.addressed, minor.narrated),
        "one calls the other": _calls(major.speaks, minor) + _calls(minor.speaks, major),
        "one is by a call": _calls(major.narrated, minor) + _calls(minor.narrated, major),
        "they take turns": turns[0] + turns[2],
        "they take one side": turns[1] + turns[3],
        "they meet": max(one.meetings(other), other.meetings(one)),
    }
    return {name: log1p(count) for name, count in counts.items()} | {
        "share of the book near major": major.near.bit_count() / scenes.length,
        "share beside": (minor.appears & major.beside).bit_count() / (appearances + 2),
        "share around": (minor.appears & major.around).bit_count() / (appearances + 2),
        "same companions": _likeness_of_company(one, other),
        "one has no name": one.is_unnamed or other.is_unnamed,
    }


def of_spelling(one: Person, other: Person, spellings: Spellings) -> Evidence:
    return {
        "names are tied": _are_tied(one, other, spellings),
        "given names differ": _given_names_differ(one, other, spellings),
        "same noun": bool(_nouns(one) & _nouns(other)),
    }


def _calls(beside: int, presence: Presence) -> int:
    """Count the paragraphs of `beside` in which someone is addressed."""
    return (beside & presence.addressed).bit_count()


def _likeness_of_company(one: Person, other: Person) -> float:
    met, also_met = one.usage.apart_from, other.usage.apart_from
    shared = sum(sqrt(met[name] * also_met[name]) for name in met.keys() & also_met.keys())
    return shared / sqrt((met.total() + 3) * (also_met.total() + 3))


def _nouns(person: Person) -> set[str]:
    described = (description.words[-1] for description in person.descriptions)
    return {*person.titles, *person.usage.nouns, *described} - lexicon.HONORIFICS.keys()
