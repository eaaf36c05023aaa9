"""Judge from spelling alone whether two sets of names could be one person's."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from enum import IntEnum
from itertools import product

from quoth.cast.names import Name
from quoth.cast.usage import Usage
from quoth.language import lexicon
from quoth.language.given_names import formal_names, usual_gender
from quoth.language.lexicon import Gender

_BEFORE_GIVEN_NAMES = lexicon.words("sir dame don dona")
_BEFORE_SURNAMES = lexicon.words("mr mrs captain colonel major general lieutenant doctor professor")
_PET_ENDING = re.compile(r"(?<=\w{4})(?:y|ie)$")


class Tie(IntEnum):
    """What two people's names share, from weakest to strongest."""

    NONE = 0
    TITLE = 1  # the Colonel and Colonel Grey
    SURNAME = 2  # Miss Grey and Anne Grey
    NICKNAME = 3  # Nancy and Anne
    GIVEN_NAME = 4  # Anne and Anne Grey
    WHOLE_NAME = 5  # Grey and Mr. Grey; Anne Grey and Miss Anne Grey


class Spellings:
    """Each name's given name and surname, as the book's full names show them."""

    def __init__(self, people: Mapping[Name, Usage]) -> None:
        self._as_given: Counter[str] = Counter()
        self._as_surname: Counter[str] = Counter()
        for name, usage in people.items():
            if len(name.words) > 1:
                self._as_given[name.words[0]] += usage.count
                self._as_surname[name.words[-1]] += usage.count
        self._given = {name: self._find_given(name) for name in people}
        self._family = {name: set(name.words[not self._is_surname(name) :]) for name in people}

    def given(self, names: Collection[Name]) -> set[str]:
        return set().union(*map(self._given.__getitem__, names))

    def family(self, names: Collection[Name]) -> set[str]:
        return set().union(*map(self._family.__getitem__, names))

    def keys(self, name: Name) -> list[str]:
        """Return words such that any two names with a tie share one."""
        ranks = (title for title in name.titles if title in lexicon.RANKS)
        return sorted({*name.words, *self._given[name], *ranks})

    def tie(self, one: Collection[Name], other: Collection[Name]) -> Tie:
        """Return the strongest tie. Different given names or surnames rule out any."""
        given, family = (self.given(one), self.given(other)), (self.family(one), self.family(other))
        pairs = [(a.words, b.words) for a, b in product(one, other) if a.words and b.words]
        if not pairs:
            return Tie.TITLE
        same_family = bool(family[0] & family[1])
        if all(family) and not same_family:
            return Tie.NONE
        if any(_same_full_name(a, b) for a, b in pairs):
            return Tie.WHOLE_NAME
        same_word = any(a == b for a, b in pairs)
        if same_word and all(a == b for a, b in pairs):
            return Tie.WHOLE_NAME
        if not all(given):
            return Tie.SURNAME if same_family or same_word else Tie.NONE
        if any(a[0] == b[0] and a[0] in given[0] & given[1] for a, b in pairs):
            return Tie.WHOLE_NAME if same_family or not any(family) else Tie.GIVEN_NAME
        clipped = any(a.startswith(b) or b.startswith(a) for a, b in product(*given))
        return Tie.NICKNAME if given[0] & given[1] or (clipped and same_family) else Tie.NONE

    def _find_given(self, name: Name) -> set[str]:
        """Return the given name and whatever it may be a familiar form of."""
        if not name.words or self._is_surname(name):
            return set()
        first = name.words[0]
        if usual_gender(first) is Gender.UNKNOWN:
            return {first, _PET_ENDING.sub("", first)}
        is_husbands = name.gender is Gender.FEMALE and usual_gender(first) is Gender.MALE
        return {f"mrs {first}"} if is_husbands else {first, *formal_names(first)}

    def _is_surname(self, name: Name) -> bool:
        if len(name.words) != 1 or not _BEFORE_GIVEN_NAMES.isdisjoint(name.titles):
            return False
        word = name.words[0]
        given = self._as_given[word] + (usual_gender(word) is not Gender.UNKNOWN)
        surname = self._as_surname[word]
        if _BEFORE_SURNAMES.isdisjoint(name.titles):
            return surname > given
        return surname * 3 >= given


def _same_full_name(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """John Silver is also Long John Silver."""
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) > 1 and longer[-len(shorter) :] == shorter
