"""Cut a file's lines into sections at its headings, and each section into labelled turns."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from typing import NamedTuple

from quoth.book.gutenberg import NOTE
from quoth.plays.text.headings import Heading, Kind, read_heading
from quoth.plays.text.labels import Label, find_labels
from quoth.plays.text.passages import sounds_spoken


class Turn(NamedTuple):
    name: str
    body: str  # all the text up to the next label
    recurs: bool


@dataclass(frozen=True)
class Section:
    heading: Heading
    opening: str  # the text before the first turn
    turns: list[Turn]


_APPARATUS = re.compile(
    NOTE.pattern
    + r"""
      | \[(?:\d{1,4}|[a-z]{1,2}(?<!to)(?<!he)|[A-Z*]|Pg\ \w+)\](?![a-z])
      | \{\d{1,4}\} | \x1b\[[0-9;]{0,20}m
      | (?<=\S)\ {3,80}+\d{1,4}$ | ^\ {0,80}+(?:[*-]\ {0,9}){3,80}$
      | [\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ufffe\uffff\ud800-\udfff]""",
    re.VERBOSE | re.MULTILINE,
)
_RESTORED_LETTERS = re.compile(r"(?<=[^\W\d_])\[([a-z']{1,9})\]|\[([A-Za-z']{1,9})\](?=[a-z])")
_LONE_ENTRANCE = re.compile(
    r"^[ _]{0,60}Enter_? ((?:[A-Z][A-Z.]+ ){0,2}[A-Z]{2,})"
    r"(?:, [a-z_ ]{1,30})?[._]*\n\n+(?= *[A-Z])",
    re.MULTILINE,
)
_DIVISIONS = (Kind.ACT, Kind.SCENE)
_PARAGRAPHS_A_TURN = 4


def find_sections(text: str) -> list[Section]:
    text = _APPARATUS.sub("", _RESTORED_LETTERS.sub(r"\1\2", text))
    lines = [line.rstrip() for line in text.expandtabs(4).replace("\xa0", " ").split("\n")]
    headings = _find_headings(lines)
    labels = find_labels(lines, headings)
    starts = {-1: Heading(Kind.MATTER)} | headings
    return [
        _section(starts[start], lines, range(start + 1, end), labels)
        for start, end in pairwise([*starts, len(lines)])
    ]


def _find_headings(lines: list[str]) -> dict[int, Heading]:
    headings: dict[int, Heading] = {}
    for number, line in enumerate(lines):
        follows_a_break = not number or not lines[number - 1] or number - 1 in headings
        # In mid-paragraph, only capitals or a bare number tell a heading from speech.
        if line and (follows_a_break or len(line) < 30 or line.lstrip(" [_")[:3].isupper()):
            heading = read_heading(line)
            if heading and (follows_a_break or heading.kind in _DIVISIONS or line.isupper()):
                headings[number] = heading
    return headings


def _section(heading: Heading, lines: list[str], span: range, labels: dict[int, Label]) -> Section:
    found = [number for number in span if number in labels]
    # A lone name with nothing under it, such as the next play's title, is no label.
    starts = [
        start
        for start, end in pairwise([*found, span.stop])
        if labels[start].rest or lines[start - 1] or any(lines[start + 1 : end])
    ]
    turns = {
        start: Turn(
            labels[start].name,
            "\n".join([labels[start].rest, *lines[start + 1 : end]]).strip(),
            labels[start].recurs,
        )
        for start, end in pairwise([*starts, span.stop])
    }
    front = "\n".join(lines[span.start : min(turns, default=span.stop)])
    spoken = {start: turn for start, turn in turns.items() if turn.body}
    kept = _dialogue(heading.kind, spoken, front, is_whole_file=len(span) == len(lines))
    opening = lines[span.start : min(kept, default=span.stop)]
    section = Section(heading, "\n".join([heading.rest, *opening]), list(kept.values()))
    return _with_soliloquy(section) if heading.kind in _DIVISIONS else section


def _with_soliloquy(section: Section) -> Section:
    """Older plays give no label to one who enters alone and opens the scene."""
    entrance = _LONE_ENTRANCE.search(section.opening)
    if not entrance or not sounds_spoken(speech := section.opening[entrance.end() :]):
        return section
    turns = [Turn(entrance[1], speech.strip(), False), *section.turns]
    return Section(section.heading, section.opening[: entrance.end()], turns)


def _dialogue(
    kind: Kind, turns: dict[int, Turn], front: str, is_whole_file: bool
) -> dict[int, Turn]:
    """Leave out titles, lists and notes that only look like labelled speech."""
    uses = Counter(turn.name for turn in turns.values())
    seen = {line.partition(",")[0].strip(" ._").lower() for line in front.split("\n")}

    def is_front_matter(item: tuple[int, Turn]) -> bool:
        turn = item[1]
        is_first_use = turn.name.lower() not in seen
        seen.add(turn.name.lower())
        if kind is Kind.CAST:
            return is_first_use and not (turn.recurs and sounds_spoken(turn.body))
        if kind in _DIVISIONS:
            return not (turn.recurs or sounds_spoken(turn.body) or _is_brief(turn))
        is_speech = sounds_spoken(turn.body) or (is_whole_file and _is_sentence(turn))
        return uses[turn.name] < 2 and not (_is_brief(turn) and is_speech)

    kept = dict(dropwhile(is_front_matter, turns.items()))
    is_exchange = len({turn.name for turn in kept.values()}) > 1
    if kind in _DIVISIONS:
        is_terse = all(
            _is_brief(turn) and (is_exchange or (turn.recurs and _is_sentence(turn)))
            for turn in kept.values()
        )
        return kept if is_terse or any(sounds_spoken(turn.body) for turn in turns.values()) else {}
    paragraphs = sum(1 + turn.body.count("\n\n") for turn in list(kept.values())[:-1])
    return kept if is_exchange and paragraphs <= len(kept) * _PARAGRAPHS_A_TURN else {}


def _is_sentence(turn: Turn) -> bool:
    return turn.body[-1] in ".!?"


def _is_brief(turn: Turn) -> bool:
    return "\n\n" not in turn.body
