"""Give each speaker one name, however the labels abbreviate it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import chain, pairwise

from quoth.language.lexicon import (
    ARTICLES,
    HONORIFICS,
    PARTICLES,
    RANKS,
    TITLE_SPELLINGS,
    Gender,
    words,
)
from quoth.plays.numbers import read_number
from quoth.plays.play import Direction, Play, Speech, tidy

Key = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]*(?:['’-][^\W\d_]{2,})?"
_PHRASE = re.compile(
    rf"(?<!\w){_CAPITALISED}(?:(?:(?<=M[Rr])\.|(?<=M[Rr][Ss])\.)? {_CAPITALISED})*"
)
_AND = re.compile(r"&|,(?! ?(?:the|[js][uer]))")
_PREFIX = re.compile(r"^((?i:mc|[odm]['’])|Mac)(?=..)")
_SMALL_WORDS = ARTICLES | PARTICLES | words("of and in on at for from with to")
_NOT_NAMES = words("enter exit exeunt aside scene act they she the re-enter all both")
_OLD_SPELLING = str.maketrans("jvy", "iui")
_LISTED = 20  # mentions in directions that a place in the cast list is worth
_MOST_SPEAKERS = 300  # to whom others may be joined, which keeps the time linear


def name_speakers(play: Play, cast_list: str = "") -> Play:
    """Join the labels of each speaker, and spell them out from the cast list and directions."""
    listed = _phrases(cast_list)
    groups = _Groups([_key(speech.speaker) for speech in play.speeches])
    groups.join_abbreviations(whole={_key(name) for name in listed})
    phrases = Counter(dict.fromkeys(listed, _LISTED)) + _phrases(" | ".join(_directions(play)))
    names = _full_names(groups, play.cast, phrases)

    def renamed(event: Speech | Direction) -> Speech | Direction:
        if isinstance(event, Direction):
            return event
        return Speech(names[_key(event.speaker)], event.passages)

    scenes = (replace(scene, events=tuple(map(renamed, scene.events))) for scene in play.scenes)
    return replace(play, scenes=tuple(scenes))


class _Groups:
    """Labels that are one speaker's. Each group is known by its commonest label."""

    def __init__(self, turns: Sequence[Key]) -> None:
        self.uses = Counter(turns)
        self._replies = Counter(map(frozenset, pairwise(turns)))
        self.members: dict[Key, list[Key]] = {}

    def join_abbreviations(self, whole: set[Key]) -> None:
        """Names in `whole` are known to be no abbreviation."""
        by_initial: dict[str, list[Key]] = defaultdict(list)
        for key, _ in self.uses.most_common():
            initials = dict.fromkeys([key[0][0], _untitled(key)[0][0]])
            fitting = (
                head
                for initial in initials
                for head in by_initial[initial]
                if (
                    all(_may_be_one(key, other, whole) for other in self.members[head][:5])
                    or _untitled(key) == head
                    or _untitled(head) == key
                    or (key not in whole and self._is_misprint(key, head))
                )
                and not self.converse(key, head)
            )
            head = next(fitting, key)
            if head == key and len(self.members) < _MOST_SPEAKERS:
                for initial in initials:
                    by_initial[initial].append(key)
            self.members.setdefault(head, []).append(key)

    def _is_misprint(self, key: Key, head: Key) -> bool:
        if self.uses[key] > 2 or self.uses[head] < 20 or key[:-1] != head[:-1]:
            return False
        return len(key[-1]) > 4 and SequenceMatcher(None, key[-1], head[-1]).ratio() >= 0.8

    def converse(self, one: Key, other: Key) -> bool:
        """Two who answer each other are two people. A rare slip of the printer's is allowed."""
        replies = sum(
            self._replies[frozenset((mine, theirs))]
            for mine in self.members.get(one, [one])
            for theirs in self.members.get(other, [other])
        )
        return one != other and replies * 20 > min(self.uses[one], self.uses[other])


def _full_names(groups: _Groups, labels: Sequence[str], phrases: Counter[str]) -> dict[Key, str]:
    """Name each group. Two that spell out alike are one, unless they answer each other."""
    spellings = {_key(label): label for label in reversed(labels)}
    by_initial = defaultdict(list)
    for phrase, count in phrases.most_common(_MOST_SPEAKERS * 10):
        by_initial[_key(phrase)[0][0]].append((phrase, count))
    names: dict[Key, str] = {}
    bearers: dict[Key, Key] = {}
    for rank, (head, keys) in enumerate(groups.members.items()):
        longest = max(keys, key=lambda key: (len("".join(key)), groups.uses[key]))
        candidates = by_initial[longest[0][0]] if rank < _MOST_SPEAKERS else []
        name = _spelled_out(spellings[longest], candidates)
        if groups.converse(head, bearers.setdefault(_key(name), head)):
            name = spellings[longest]
        names |= dict.fromkeys(keys, names.get(bearers.get(_key(name), head), capitalised(name)))
    return names


def _untitled(key: Key) -> Key:
    """Mayor Clarke is Clarke, but Mrs. Clarke is not."""
    is_rank = key[0] == "mr" or RANKS.get(key[0], Gender.FEMALE) is not Gender.FEMALE
    return key[1:] if is_rank and len(key) == 2 else key


def _may_be_one(one: Key, other: Key, whole: set[Key]) -> bool:
    """Say whether each word of one label opens the same word of the other."""
    short, long = sorted((one, other), key=lambda key: (len(key), len("".join(key))))
    if len(short) < len(long) and (
        short[-1] in HONORIFICS or long[len(short)].isdigit() or "and" in long or "s" in long
    ):
        return False
    if short in whole and short != long[: len(short)]:
        return False
    return all(_shortens(a, b) or _shortens(b, a) for a, b in zip(short, long, strict=False))


def _shortens(short: str, long: str) -> bool:
    return short == long or (long.startswith(short) and short != "mr" and not short.isdigit())


def _spelled_out(label: str, phrases: Sequence[tuple[str, int]]) -> str:
    """Return the name that the label is most often short for, or the label if it is a name."""
    key = _key(label)
    numbers = [word for word in key if word.isdigit()]
    fitting = Counter[Key]()
    spellings: dict[Key, str] = {}
    for phrase, count in phrases:
        if len(full := _key(phrase)) == len(key) and all(map(_shortens, key, full, strict=True)):
            fitting[full] += count
            spellings.setdefault(full, phrase)
    if not fitting or numbers or len("".join(key)) < 2:
        return label
    best, count = fitting.most_common(1)[0]
    is_plural = best[-1] in (f"{key[-1]}s", f"{key[-1]}es")
    return label if is_plural or fitting[key] * 2 >= count else spellings[best]


def _phrases(text: str) -> Counter[str]:
    """Count each run of up to three capitalised words."""
    found = Counter[str]()
    for phrase, count in Counter(_PHRASE.findall(text)).items():
        parts = [word for word in phrase.split() if word.lower() not in _NOT_NAMES]
        for size in (1, 2, 3):
            for start in range(len(parts) - size + 1):
                found[" ".join(parts[start : start + size])] += count
    return found


def _directions(play: Play) -> Iterator[str]:
    events = (event for scene in play.scenes for event in scene.events)
    parts = (part for speech in play.speeches for one in speech.passages for part in one.parts)
    return (one.text for one in chain(events, parts) if isinstance(one, Direction))


@lru_cache(maxsize=8192)
def _key(name: str) -> Key:
    """Return a name's words without case, accents, articles or old spellings."""
    bare = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", name.casefold().replace("æ", "ae"))
        if not unicodedata.combining(letter)
    )
    found = re.findall(r"[^\W_]+", _AND.sub(" and ", bare))
    key = []
    for position, word in enumerate(found):
        number = read_number(word) if len(found) > 1 and (len(word) > 1 or not position) else None
        if number is not None:
            key.append(str(number))
        elif word not in ARTICLES or position == len(found) - 1:
            full = TITLE_SPELLINGS.get(word, word) if len(word) > 1 else word
            key.append(
                full if full in HONORIFICS or full in RANKS else full.translate(_OLD_SPELLING)
            )
    return tuple(key) or (name or "?",)


def capitalised(name: str) -> str:
    def in_title_case(word: re.Match[str]) -> str:
        text = word[0]
        is_inside = word.start() and name[word.end() :][:1] == " " and name[word.start() - 2] != "."
        if is_inside and text.lower() in _SMALL_WORDS:
            return text.lower()
        if not text[-2:].isupper() or (word.start() and set(text) <= set("IVX")):
            return text
        return "".join(map(str.capitalize, _PREFIX.split(text)))

    name = tidy(name).replace(". and ", " and ")
    return _WORD.sub(in_title_case, name)
