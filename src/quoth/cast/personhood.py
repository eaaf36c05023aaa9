"""Decide which capitalised names are people."""

from collections.abc import Mapping

from quoth.cast.beats import is_common
from quoth.cast.names import Name
from quoth.cast.usage import Usage
from quoth.language import lexicon
from quoth.language.given_names import usual_gender
from quoth.language.lexicon import Gender

_INVOKED = lexicon.words(
    "god gad jove christ jesus heaven heavens providence lord almighty dieu gott devil satan"
)
_PLACE_NOUNS = lexicon.words(
    """street road lane square park hall house lodge abbey castle court place farm cottage grange
    manor hill hotel inn club church college school bridge river lake island avenue gardens
    company station bay county valley heights wood"""
)
# These act as people do, as in "Fortune smiled" and "Panic closed her throat".
_ABSTRACTIONS = lexicon.words(
    """anger anxiety death despair doubt dread fate fear fortune fury grief guilt horror hunger
    jealousy luck nature nausea pain panic pride rage regret relief shame shock terror victory"""
)
FEWEST_PEOPLE = 2  # for a conversation
_SMALL_CAST = 6  # names


def find_people(usages: Mapping[Name, Usage]) -> dict[Name, Usage]:
    """Keep the names of people. Places, things and oaths are left out."""
    singulars = {name.words[-1] for name in usages if name.words}
    named = {
        name: usage for name, usage in usages.items() if not _is_family(name, usage, singulars)
    }
    sure = {name for name, usage in named.items() if _is_person(name, usage)}
    if len(sure) < _SMALL_CAST:
        # A long text shows such words in lower case. A short one may not.
        concrete = {name: usage for name, usage in named.items() if not _is_abstract(name, usage)}
        sure = _with_less_evidence(sure & concrete.keys(), concrete)
    lone_words = {name.words[0] for name in sure if len(name.words) == 1}
    known_words = {word for name in sure for word in name.words}

    def is_related(name: Name, usage: Usage) -> bool:
        if name.titles or _looks_like_a_place(usage) or usage.takes_article:
            return False
        if len(name.words) == 1:
            return name.words[0] in known_words
        if name.words[-1] in lone_words:
            # "In October Pierre left" names no October Pierre.
            first = Name((), name.words[:1])
            return len(name.words) <= 3 and (first in sure or first not in named or usage.count > 2)
        return name.words[0] in lone_words and name.words[-1] not in _PLACE_NOUNS

    return {name: usage for name, usage in named.items() if name in sure or is_related(name, usage)}


def _is_family(name: Name, usage: Usage, singulars: set[str]) -> bool:
    """Tell a plural, such as the Miss Greys."""
    if name.words[:1] in (("misses",), ("messrs",)):
        return True
    last = name.words[-1] if name.words else ""
    is_plural = last.endswith("s") and (last[:-1] in singulars or last[:-2] in singulars)
    return is_plural and usage.after_article * 3 > usage.count


def _is_person(name: Name, usage: Usage) -> bool:
    if not name.words and name.titles[-1] in lexicon.HONORIFICS:
        return False
    # Whoever speaks is a person, unless the tag is a rare misreading.
    if usage.tags and usage.tags * 20 > usage.as_place and usage.tags * 40 > usage.after_article:
        return True
    if not name.words and name.titles[-1] in lexicon.KIN:
        return usage.beats > 0  # as in "Mom set the plates down."
    if (
        not name.words
        or len(name.words[-1]) + len(name.titles) == 1
        or name.words[-1] in lexicon.GENERIC_PERSONS
    ):
        return False
    if _is_oath_or_place(name, usage):
        return False
    if len(name.words) > 1 and name.words[-1] in _PLACE_NOUNS and not name.titles:
        return False
    if name.titles:
        return True
    if usage.takes_article:
        return False
    gendered = usage.pronouns[Gender.MALE] + usage.pronouns[Gender.FEMALE]
    return (
        usual_gender(name.words[0]) is not Gender.UNKNOWN
        or (usage.addressed >= 2 and usage.addressed * 4 >= usage.count)
        or (gendered > 0 and usage.acts * 4 >= usage.count)
        or (usage.beats * 4 >= usage.count and (usage.beats > 1 or not is_common(name.words[0])))
    )


def _with_less_evidence(sure: set[Name], usages: Mapping[Name, Usage]) -> set[Name]:
    """A short text shows little of anyone. With no one to talk to, any mention is enough."""
    possible = {name: usage for name, usage in usages.items() if _could_be_a_person(name, usage)}
    found = sure | {name for name, usage in possible.items() if usage.acts or usage.as_a_name}
    if len(found) < FEWEST_PEOPLE:
        # An introduction is not enough, since "It's Monday" has the same form as "It's Dana".
        found |= {name for name, usage in possible.items() if usage.narrated or usage.addressed}
    return found


def _is_abstract(name: Name, usage: Usage) -> bool:
    is_personal = name.titles or usage.tags or usage.addressed
    return _ABSTRACTIONS.issuperset(name.words) and not is_personal


def _could_be_a_person(name: Name, usage: Usage) -> bool:
    if not name.words and name.titles[-1] in lexicon.KIN:
        return usage.narrated > 0  # as in "Mom was at the stove."
    if not name.words:
        return usage.acts > 0 and name.titles[-1] in lexicon.RANKS  # as in "The Colonel smoked."
    is_thing = usage.takes_article or (all(map(is_common, name.words)) and not usage.as_a_name)
    return not (is_thing or name.words[-1] in _PLACE_NOUNS or _is_oath_or_place(name, usage))


def _is_oath_or_place(name: Name, usage: Usage) -> bool:
    return not _INVOKED.isdisjoint(name.words) or _looks_like_a_place(usage)


def _looks_like_a_place(usage: Usage) -> bool:
    return usage.as_place * 5 > usage.count + 4 * usage.addressed + 4 * usage.acts
