"""Reasons why two names that look alike are still two people."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from quoth.cast.person import Person
from quoth.cast.spelling import Tie
from quoth.language import lexicon
from quoth.language.given_names import formal_names, usual_gender
from quoth.language.lexicon import Gender


class _Rivalry(NamedTuple):
    """Groups of titles, of which one person has only one."""

    groups: Sequence[Set[str]]
    slips: int = 0  # uses of a second title to overlook
    may_change: bool = True  # by marriage or promotion


_MARRIED = lexicon.MARRIED_TITLES
_NOBLE_WIVES = lexicon.words("countess baroness duchess marchioness marquise")
_RIVALRIES = (
    _Rivalry([_MARRIED - {"lady"}, lexicon.UNMARRIED_TITLES]),
    _Rivalry([{"mrs"}, {"lady"}]),
    _Rivalry([{"miss"}, {"lady"}], slips=1),
    _Rivalry([{"mr"}, {"sir"}, {"lord"}], may_change=False),
    _Rivalry([{"prince", "princess"}, {"count", "countess"}]),
    _Rivalry([{"mr"}, {"captain"}, {"colonel"}, {"major"}, {"general"}, {"doctor"}], slips=7),
)
_OFTEN = 10  # uses of a name, among which a title that comes once is a slip
_LEAST_NEARNESS = 0.15
_MANY_SCENES = 12  # uses of one name with the other close by


def may_be_one(one: Person, other: Person, tie: Tie) -> bool:
    """Say whether the book's usage allows a match that spelling proposes."""
    if (
        not one.sure_gender.fits(other.sure_gender)
        or titles_clash(one, other, tie)
        or one.is_apart_from(other, _doubt(one, other, tie))
    ):
        return False
    # Two who never share a scene cannot be seen to meet, so their silence proves nothing.
    is_rare = min(one.usage.count, other.usage.count) < 4
    if tie < Tie.GIVEN_NAME and not is_rare and one.nearness(other) < _LEAST_NEARNESS:
        return False
    if tie is Tie.TITLE:
        return _stands_for(one, other) or _stands_for(other, one)
    if tie is Tie.NICKNAME:
        return _may_be_nicknamed(one, other)
    return not any(
        objection(*pair, tie)
        for objection in (_is_anothers_surname, _is_relative, _is_namesake)
        for pair in ((one, other), (other, one))
    )


def _doubt(one: Person, other: Person, tie: Tie) -> int:
    """Return how many meetings to excuse. Narration often varies John Grey with Grey alone."""
    genders = {one.gender, other.gender} - {Gender.UNKNOWN}
    are_untitled = not (one.usual_name.titles or other.usual_name.titles)
    if tie is Tie.SURNAME and are_untitled and genders == {Gender.MALE}:
        return 3
    return 1 if tie in (Tie.SURNAME, Tie.NICKNAME) else 3


def _stands_for(bare: Person, holder: Person) -> bool:
    """Say whether `the Colonel` is this colonel."""
    if bare.usual_name.words or not holder.usual_name.words:
        return False
    answers = bare.usage.answered_by
    if answers.total() - answers[bare.usual_name] >= 4 and not holder.agreements(bare):
        return False
    return holder.holds(bare.usual_name.titles[-1]) and holder.usage.count * 15 >= bare.usage.count


def _may_be_nicknamed(one: Person, other: Person) -> bool:
    """Narration may vary Michael with Mike or Kitty with Kit, but not Lady Anne with Nan."""
    if not _narration_parts(one, other):
        return True
    first, second = one.usual_name, other.usual_name
    if first.titles or second.titles:
        return False
    # Betty and Liz are each short for a name that is never used.
    short, long = sorted((first.words[0], second.words[0]), key=len)
    return long.startswith(short) or not formal_names(short) & formal_names(long)


def _is_anothers_surname(bare: Person, woman: Person, tie: Tie) -> bool:
    """A surname with no title is a man's, unless the pronouns say otherwise."""
    if any(name.titles or len(name.words) != 1 for name in bare.names):
        return False
    is_given = usual_gender(bare.usual_name.words[0]) is not Gender.UNKNOWN
    only_she_is_female = woman.gender is Gender.FEMALE and bare.gender is not Gender.FEMALE
    return tie is Tie.SURNAME and not is_given and only_she_is_female


def _is_relative(wife: Person, other: Person, tie: Tie) -> bool:
    """Mrs. Grey is not Dr. Grey unless the doctor is `she`. She may be Anne Grey, or her mother."""
    name = wife.usual_name
    is_by_marriage = (
        tie is Tie.SURNAME
        and len(name.words) == 1
        and not _MARRIED.isdisjoint(name.titles)
        and (_MARRIED | _NOBLE_WIVES).isdisjoint(other.titles)
    )
    if other.gender is not Gender.FEMALE:
        return is_by_marriage or "mrs" in name.titles
    if not is_by_marriage:
        return False
    if "lady" in name.titles and other.is_narrated and not wife.agreements(other):
        return True
    if _are_inseparable(wife, other):
        return False
    return _narration_parts(wife, other) or wife.meetings(other) > wife.agreements(other)


def _is_namesake(knight: Person, other: Person, tie: Tie) -> bool:
    """Narration that says Sir John means someone else by John."""
    is_knight = not {"sir", "lord", "lady"}.isdisjoint(knight.usual_name.titles)
    is_plain = not other.usual_name.titles and len(other.usual_name.words) == 1
    is_given = is_plain and usual_gender(other.usual_name.words[0]) is not Gender.UNKNOWN
    return is_knight and is_given and _narration_parts(knight, other)


def _narration_parts(one: Person, other: Person) -> bool:
    """A narrator mostly keeps to one name for a person, so two need a sign that they agree."""
    return one.is_narrated and other.is_narrated and one.agreements(other) <= one.meetings(other)


def _are_inseparable(one: Person, other: Person) -> bool:
    """Two people who were so often in the same scenes would have met."""
    shared_scenes = one.nearness(other) * min(one.usage.count, other.usage.count)
    return shared_scenes >= _MANY_SCENES and not one.meetings(other)


def titles_clash(one: Person, other: Person, tie: Tie) -> bool:
    """Mrs. and Miss Grey are two women, and General Grey is not Captain Grey."""
    if not (one.titles and other.titles):
        return False
    for groups, slips, may_change in _RIVALRIES:
        uses = [[sum(who.titles[t] for t in group) for group in groups] for who in (one, other)]
        if len({counts.index(max(counts)) for counts in uses}) == 1:
            continue
        # Someone who goes by a given name may well marry or be promoted.
        share = 0.25 if may_change and tie > Tie.SURNAME else 0
        if all(
            max(counts) > max(slips, share * who.usage.count, who.usage.count >= _OFTEN)
            for counts, who in zip(uses, (one, other), strict=True)
        ):
            return True
    return False
