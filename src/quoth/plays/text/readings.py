"""The ways in which the opening of one line could be a speaker's label."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from quoth.language.lexicon import PARTICLES, PERSON_NOUNS, words


class Face(Enum):
    CAPITALS = auto()  # HAMLET, Mrs. ANDREWS
    MARKED = auto()  # _Hamlet_, {Hamlet}
    PLAIN = auto()  # Hamlet


class Reading(NamedTuple):
    name: str
    face: Face
    mark: str  # what ends the name: one of . : - , ( or a space, or nothing at the line's end
    rest: str

    @property
    def form(self) -> tuple[Face, str, bool]:
        return self.face, self.mark, bool(self.rest)


SPACE = " "
_LONGEST_NAME = 8  # words
_WORD = re.compile(r"([.,]? {0,2})((?:[^\W_]|\ufffd)+(?:['’-][^\W_]+)*['’]?|&)")
_MARKED = re.compile(
    r"(?:([_*=+~#]{1,2})|\{) ?([^\W_][^_*=+~#{}()\[\]]{0,60}?)([.:,]?) ?(?(1)\1|\})"
)
# A name whose words are in italics one by one, as in `_Mrs_. _Brain_.` or `1 _Cit._`
_PART_MARKED = re.compile(r"^_?(Mrs?|Dr|Sir|Lady|Lord|[A-Z]|\d[a-z]{0,2})(\.?)_?(\.?) +_(?=\w)")
_END = re.compile(
    r"""(?P<colon>\.?\ ?:)(?!\d) | (?P<dash>\ ?(?:--|[—–]|-(?=\ ))) | (?P<bracket>\s*(?=_?[(\[]))
      | (?P<stop>\.(?!\.\.|\ \.)\.?) | (?P<comma>(?=,\ _?[a-z])) | (?P<nothing>,?$)
      | (?P<space>\s+(?=[_"'“‘]*[A-Z]))""",
    re.VERBOSE,
)
_MARKS = {
    "colon": ":", "dash": "-", "bracket": "(", "stop": ".", "comma": ",", "nothing": "",
    "space": SPACE,
}  # fmt: skip
_JOINERS = PARTICLES | words("and & of the in at from with to a")
_GENERATIONS = words("jun sen junior senior jr sr elder younger")
_LOWER_CASE = _JOINERS | _GENERATIONS | PERSON_NOUNS.keys()
_STAGE_BUSINESS = words(
    """enter enters re-enter reenter exit exeunt manet manent aside pause silence song air duet
    music dance flourish alarum alarums tableau curtain footnote illustration chapter"""
)


def find_readings(line: str) -> list[Reading]:
    """Return the readings of a stripped line, from the shortest name to the longest."""
    if "_" in line[:8]:
        line = _PART_MARKED.sub(r"_\1\2\3 ", line)
    if marked := _MARKED.match(line):
        tail = marked[3] + line[marked.end() :]
        return _ending(marked[2], Face.MARKED, tail) if _is_name(marked[2]) else []
    readings: list[Reading] = []
    face, end = Face.PLAIN, 0
    for position in range(_LONGEST_NAME):
        if not (match := _WORD.match(line, end)):
            break
        (gap, word), end = match.groups(), match.end()
        if position and word in _JOINERS and "." not in gap:
            continue
        if position and word.lower() in _GENERATIONS:
            gap = " "
        elif word[-2:].isupper() and len(word) > 1 and not word[0].islower():
            face = Face.CAPITALS
        elif not _continues(word, face, position):
            break
        if (gap and not position) or ("," in gap and face is Face.PLAIN):
            break
        if not position and word.lower() in _STAGE_BUSINESS:
            break
        readings += _ending(line[:end], face, line[end:])
    return readings


def _continues(word: str, face: Face, position: int) -> bool:
    """Say whether a word that is not in capitals can be part of the name."""
    if word[0].isdigit() or (len(word) == 1 and word.isupper()):
        return True
    return face is Face.PLAIN and (word[0].isupper() or (position > 0 and word in PERSON_NOUNS))


@lru_cache(maxsize=4096)
def _is_name(name: str) -> bool:
    found = [word for _, word in _WORD.findall(name)]
    return (
        0 < len(found) <= _LONGEST_NAME
        and not name[0].islower()
        and name[-1] not in "!?-"
        and found[0].lower() not in _STAGE_BUSINESS
        and all(not word[0].islower() or word in _LOWER_CASE for word in found)
    )


def _ending(name: str, face: Face, tail: str) -> list[Reading]:
    if not (end := _END.match(tail)):
        return []
    return [Reading(name, face, _MARKS[str(end.lastgroup)], tail[end.end() :].strip())]
