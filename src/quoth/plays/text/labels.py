"""Find the lines that open a speech, by learning how the file labels its speakers."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import mode
from typing import NamedTuple, Self

from quoth.language.lexicon import ADVERBS, FUNCTION_WORDS, HONORIFICS, TITLES, words
from quoth.plays.text.readings import SPACE, Face, Reading, find_readings


class Label(NamedTuple):
    name: str
    rest: str  # of the line
    recurs: bool


_NEVER_ALONE = words("mr mrs messrs ms mme mlle st")
_REPLIES = (FUNCTION_WORDS | ADVERBS | words("i good right true")) - words("all both others")
_SETTING = words("time place period setting scene note n.b p.s")
_NUMERAL = re.compile(r"[IVXLC]+|\d+")
_ENDED = re.compile(r"""[-.!?—–…\])_"”’']$""")
_CLOSES_BRACKET = re.compile(r"[^()\[\]]*[)\]]")
_ALONE = re.compile(r", _?(?:alone|aside|within|sol(?:us|a)|[a-z]+ing)[._]*")
_MINOR_FORM = 0.1  # of the commonest form's labels
_SHORT_LINE = 45


def find_labels(lines: Sequence[str], skipped: Mapping[int, object]) -> dict[int, Label]:
    """Return the labels by line number. The `skipped` lines are headings."""
    found = {
        number: options
        for number, line in enumerate(lines)
        if line and number not in skipped and (options := find_readings(line.strip()))
    }
    punctuated, bare = _settle(found, is_bare=False), _settle(found, is_bare=True)
    opening = {number for number in found if _follows_a_break(lines, number, skipped)}
    readings = dict(sorted((bare | punctuated).items()))
    if not (layout := _Layout.learn(lines, readings, opening)):
        return {}
    if layout.mark == SPACE:
        readings |= {number: one for number, one in bare.items() if layout.knows(one)}

    labels: dict[int, Label] = {}
    for number, reading in readings.items():
        if layout.accepts(lines, number, reading, number in opening) and not (
            reading.face is Face.PLAIN and _awaits_speech(lines, number, labels)
        ):
            labels[number] = Label(reading.name, reading.rest, layout.knows(reading))
    return labels


@dataclass(frozen=True)
class _Layout:
    forms: frozenset[tuple[Face, str, bool]]
    mark: str  # of the commonest form
    names: frozenset[tuple[Face, str]]  # those that recur
    indent: int
    is_packed: bool  # no blank line parts the speeches

    @classmethod
    def learn(
        cls, lines: Sequence[str], readings: Mapping[int, Reading], opening: set[int]
    ) -> Self | None:
        likely = {
            number: reading
            for number, reading in readings.items()
            if number in opening and reading.mark != "," and _key(reading.name) not in _SETTING
        }
        uses = Counter((one.face, _key(one.name)) for one in likely.values())
        voters = [one for one in likely.values() if not _is_reply(one)]
        recurring = [one for one in voters if uses[one.face, _key(one.name)] > 1]
        if not (votes := Counter(one.form for one in recurring or voters)):
            return None
        (face, mark, _), most = votes.most_common(1)[0]
        # Ordinary sentences often pass for plain or unpunctuated labels, so those must lead.
        forms = frozenset(
            form
            for form, count in votes.items()
            if count >= most * _MINOR_FORM
            and (form[0] is not Face.PLAIN or face is Face.PLAIN)
            and (form[1] != SPACE or mark == SPACE)
        )
        labelled = {number: one for number, one in likely.items() if one.form in forms}
        faces = {face for face, _, _ in forms} - {Face.PLAIN}
        uses = Counter(
            (one.face, _key(one.name))
            for one in likely.values()
            if one.form in forms or (one.face in faces and one.mark != SPACE and one.rest)
        )
        return cls(
            forms,
            mark,
            frozenset(name for name, count in uses.items() if count > 1),
            mode(_indent(lines[number]) for number in labelled),
            sum(bool(number and lines[number - 1]) for number in labelled) > len(labelled) / 3,
        )

    def knows(self, reading: Reading) -> bool:
        return (reading.face, _key(reading.name)) in self.names

    def accepts(self, lines: Sequence[str], number: int, reading: Reading, opens: bool) -> bool:
        is_usual, is_known = reading.form in self.forms, self.knows(reading)
        if number and (above := lines[number - 1]):
            stands_out = _indent(lines[number]) == self.indent != _indent(above)
            if not (opens or stands_out or (self.is_packed and is_usual and is_known)):
                return False
            if _CLOSES_BRACKET.match(" ".join(lines[number : number + 3])):
                return False
            if not is_known and not (is_usual and (self.is_packed or stands_out)):
                return False
            if reading.face is Face.PLAIN and not is_usual and reading.mark != "(":
                return False
        if _key(reading.name) in _NEVER_ALONE or (
            not reading.rest and _NUMERAL.fullmatch(reading.name)
        ):
            return False
        if reading.mark == ",":
            has_colon = self.mark == ":" and ":" in "".join(lines[number : number + 4])
            return is_known and (has_colon or bool(_ALONE.fullmatch(reading.rest)))
        if is_usual:
            return not _is_reply(reading) or (is_known and reading.mark != SPACE)
        return self._allows_slip(reading)

    def _allows_slip(self, reading: Reading) -> bool:
        """Printers drop a stop or a face now and then, and put directions after a name."""
        faces = {face for face, _, _ in self.forms}
        is_familiar = any((face, _key(reading.name)) in self.names for face in faces)
        if reading.face is Face.PLAIN:
            is_set_off = reading.mark in (".", ":", "(") and not _is_reply(reading)
            is_direction = reading.mark == "(" and Face.PLAIN in faces
            name = _key(reading.name)
            is_spelled_out = name.isalpha() and any(
                (face, name[:size]) in self.names for face in faces for size in (3, 4)
            )
            has_speech = is_spelled_out and bool(reading.rest)
            return is_set_off and (is_familiar or is_direction or has_speech)
        if reading.mark == SPACE:
            return is_familiar and reading.face in faces and not reading.rest[:3].isupper()
        is_placed = any(form[::2] == reading.form[::2] for form in self.forms)
        return is_familiar or is_placed or (reading.mark == "(" and reading.face in faces)


def _settle(found: Mapping[int, list[Reading]], is_bare: bool) -> dict[int, Reading]:
    """Choose where each name ends. `K.` runs on to `K. Hen.`, but `Ham.` not to `Ham. Nay.`"""
    options = {
        number: kept
        for number, readings in found.items()
        if (kept := [one for one in readings if (one.mark == SPACE) == is_bare])
    }
    uses = Counter(one.name for readings in options.values() for one in readings)
    runs_on = Counter(one.name for readings in options.values() for one in readings[:-1])

    def is_whole(short: Reading, long: Reading) -> bool:
        last = short.name.split()[-1].lower()
        if last in _NEVER_ALONE or (is_bare and last in HONORIFICS):
            return False
        is_reply = long.name.split()[-1].lower() in _REPLIES
        if long.face is Face.PLAIN and (is_reply or (len(last) > 4 and uses[long.name] < 3)):
            return True
        if is_reply and short.mark == "." and len(last) > 2 and last not in TITLES:
            return True
        return runs_on[short.name] * 2 <= uses[short.name]

    return {
        number: next(
            (short for short, long in pairwise(ones) if is_whole(short, long)),
            ones[-1],
        )
        for number, ones in options.items()
    }


def _follows_a_break(lines: Sequence[str], number: int, headings: Mapping[int, object]) -> bool:
    above = lines[number - 1] if number else ""
    if not above or number - 1 in headings or _ENDED.search(above[-1]):
        return True
    return len(above) < _SHORT_LINE and above[-1] != ","


def _awaits_speech(lines: Sequence[str], number: int, labels: Mapping[int, Label]) -> bool:
    """Say whether the line comes straight after a label that stands alone."""
    above = number - 1 if number < 2 or lines[number - 1] else number - 2
    return above in labels and not labels[above].rest


def _is_reply(reading: Reading) -> bool:
    return reading.face is Face.PLAIN and _key(reading.name) in _REPLIES


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return " ".join(name.lower().split())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
