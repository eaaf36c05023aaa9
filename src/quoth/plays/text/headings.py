"""Recognise the lines that divide a file of plays."""

import re
from enum import Enum, auto
from typing import NamedTuple

from quoth.plays.numbers import NUMBER, read_number


class Kind(Enum):
    ACT = auto()
    SCENE = auto()
    CAST = auto()
    PROLOGUE = auto()
    EPILOGUE = auto()
    CURTAIN = auto()
    MATTER = auto()  # a preface, notes, or whatever else stands between plays


class Heading(NamedTuple):
    kind: Kind
    act: int | None = None
    scene: int | None = None
    rest: str = ""  # what follows on its line, such as the setting


# A heading ends its line, or is set off from what follows. "Act two parts" is speech.
_SET_OFF = r"(?=\s*(?:$|[-.,:;—–(\[\])]|[A-Z]))"
_SCENE_WORD = r"(?:SC[EÆ]NE|S[Cc](?:[AaOo]?[Ee]|æ|Æ|œ)[Nn][AaEe])"
_SCENE = (
    rf"(?:(?i:the\ )?(?P<nth_scene>{NUMBER})\ {_SCENE_WORD}"
    rf"|{_SCENE_WORD}\.?\s+(?i:the\ )?(?:\d\.(?=\d))?(?P<scene>{NUMBER})){_SET_OFF}"
)
_ACT = (
    rf"(?:(?i:the\ )?(?P<nth_act>{NUMBER})\ A(?i:ct)"
    rf"|A(?i:ct(?:us|e)?)\.?\s+(?i:the\ )?(?P<act>{NUMBER})){_SET_OFF}"
)
_DIVISION = re.compile(rf"(?=[A-Z\d])(?:{_ACT}[-.,:;—–\s]*)?(?:{_SCENE})?")
_UNNUMBERED_SCENE = re.compile(r"(?:THE )?SCENE\b(?! CLOSES| ENDS)|Scene(?=\s*(?:[.:—]|--))")
_WHOLE_LINES = {
    Kind.CAST: r"""dramatis\ person\w+ | (?:the\ |list\ of\ |original\ )?(?:cast|characters|persons
        |people|actors|(?:actors|persons)['’]?\ names|names\ of\ .*)
        (?:\ (?:of|in|represented)\b.{0,40})?""",
    Kind.PROLOGUE: r"(?:the\ )?(?:prologue|induction)(?:[.,]?\ (?:to|by|spoken|written)\b.*)?",
    Kind.EPILOGUE: r"(?:the\ )?epilogue(?:[.,]?\ (?:to|by|spoken|written)\b.*)?",
    Kind.CURTAIN: r"""(?:the\ |slow\ |quick\ )?curtain(?:\ (?:falls|drops|descends))? | act[-\ ]drop
        | (?:the\ )?end\ of\ (?:the\ )?(?:\w+\ )?(?:act|scene)\b.{0,12}""",
    Kind.MATTER: r"""the\ end | end | finis | (?:the\ )?end\ of\ .{1,50} | contents | preface
        | introduction | dedication | appendix\b.{0,30} | glossary | index | costumes | properties
        | (?:foot|end|textual\ |transcriber['’]?s['’]?\ )?notes?(?:\ (?:to|on)\ .{1,50})?""",
}
_WHOLE_LINE = re.compile(
    "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _WHOLE_LINES.items()),
    re.IGNORECASE | re.VERBOSE,
)
_EMPHASIS = str.maketrans("", "", "_*=+~#[")
_LONGEST = 80


def read_heading(line: str) -> Heading | None:
    plain = line.translate(_EMPHASIS).strip().lstrip("({ ")
    if (division := _DIVISION.match(plain)) and division[0]:
        act = read_number(division["act"] or division["nth_act"] or "")
        scene = read_number(division["scene"] or division["nth_scene"] or "")
        return Heading(Kind.SCENE if act is None else Kind.ACT, act, scene, plain[division.end() :])
    if setting := _UNNUMBERED_SCENE.match(plain):
        return Heading(Kind.SCENE, rest=plain[setting.end() :])
    words = plain.rstrip(".:])} ")
    if len(words) > _LONGEST or not words[:1].isupper():
        return None
    if not (whole := _WHOLE_LINE.fullmatch(words)):
        return None
    kind = Kind[str(whole.lastgroup)]
    # "The end of all our hopes" is a line of verse.
    is_titled = words.split()[-1][0].isupper() or kind is Kind.CURTAIN or "note" in words
    return Heading(kind) if is_titled else None
