"""Write a cast file as YAML that teaches how to edit it."""

import re
from collections.abc import Iterator, Sequence

from quoth.cast.characters import Cast
from quoth.cast_file.contents import FORMAT, CastFile
from quoth.cast_file.entries import Narrator, Pin
from quoth.cast_file.roster import namesakes

_GUIDE = """\
# Edit this file, then run: quoth attribute BOOK --cast FILE
#   Rename    Change `name`, and leave the old one among the aliases.
#   Merge     Move one character's aliases to the other, and delete the entry that is left.
#   Split     Add an entry, and move aliases to it. Two characters may share an alias.
#   Add       Add an entry. Only `name` is needed; `gender` is female, male or unknown.
#   Narrator  Give the name of whoever says "I", null for the third person, or a list:
#               - {name: Anne}
#               - {name: Tom, chapter: 4}
#               - {name: Anne, from: "the opening words of a paragraph"}
#   Pin       Fix the speaker of a line under `pins`, at the end. It guides the lines around it.
#               - text: "the line, or enough of it to be unique"
#                 after: "the words just before it"  # only if the line is repeated
#                 speaker: Anne  # or null if it is not speech
# `share` is of all spoken words, and is only for information.
"""
_PLAIN = re.compile(r"[^\W\d_](?:(?:[\w.'’-]| (?=\w))*[\w.])?")
# Other programs read these as booleans or null.
_RESERVED = frozenset(["y", "n", "yes", "no", "on", "off", "true", "false", "null"])


def write_yaml(file: CastFile) -> str:
    made_by = f"# Written by {' '.join(file.made_by.split())}.\n" if file.made_by else ""
    lines = [f"{made_by}{_GUIDE}", f"format: {FORMAT}"]
    if file.narrators is not None:
        lines += _narrators(file.narrators)
    if file.characters is not None:
        lines += _characters(file.characters, file)
    lines.append("pins:")
    for pin in file.pins:
        lines += _pin(pin)
    return "\n".join(lines) + "\n"


def _narrators(narrators: Sequence[Narrator]) -> Iterator[str]:
    if list(narrators) == [Narrator(narrators[0].name)]:
        yield f"narrator: {_name(narrators[0].name)}"
        return
    yield "narrator:"
    for narrator in narrators:
        chapter = f", chapter: {narrator.chapter}" if narrator.chapter else ""
        opening = f", from: {_quoted(narrator.opening)}" if narrator.opening else ""
        occurrence = f", occurrence: {narrator.occurrence}" if narrator.occurrence else ""
        yield f"  - {{name: {_name(narrator.name)}{chapter}{opening}{occurrence}}}"


def _characters(cast: Cast, file: CastFile) -> Iterator[str]:
    yield "characters:" if cast else "characters: []"
    shared = namesakes(cast)
    for character in cast:
        yield f"  - name: {_name(character.name)}"
        # With the main name among them, a renamed character is still found in the book.
        yield f"    aliases: [{', '.join(map(_name, character.names))}]"
        yield f"    gender: {character.gender}"
        if character.name in shared:
            yield "    distinct: true  # not the character who has this name as an alias"
        if character.name in file.shares:
            yield f"    share: {file.shares[character.name]:.1%}"


def _pin(pin: Pin) -> Iterator[str]:
    yield f"  - text: {_quoted(pin.text)}"
    if pin.after:
        yield f"    after: {_quoted(pin.after)}"
    if pin.occurrence:
        yield f"    occurrence: {pin.occurrence}"
    yield f"    speaker: {_name(pin.speaker)}"


def _name(name: str | None) -> str:
    if name is None:
        return "null"
    return name if _PLAIN.fullmatch(name) and name.lower() not in _RESERVED else _quoted(name)


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    letters = (
        one if one.isprintable() else one.encode("unicode_escape").decode() for one in escaped
    )
    return f'"{"".join(letters)}"'
