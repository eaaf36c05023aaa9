"""Read TEI plays, such as DraCor's, whose speeches have `who`, and GutenTag's, whose do not."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from lxml import etree
from lxml.etree import _Element as Element

from quoth.errors import QuothError
from quoth.plays.numbers import read_number
from quoth.plays.play import Direction, NotAPlayError, Passage, Play, Scene, Speech, tidy
from quoth.plays.speakers import name_speakers

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_UNCHOSEN = {"sic", "orig", "abbr"}  # where a <choice> offers a better reading
_UNSPOKEN = {"speaker", "note", "head", "fw", "del", "rdg", "figure", "sp", *_UNCHOSEN}
_BLOCKS = {"p", "l", "ab", "lg", "quote"}
_FRAMES = {"prologue", "epilogue", "induction"}
_DIVISION = re.compile(r"div\d?")


def read_tei(data: bytes, name: str) -> list[Play]:
    """Return each play in a TEI document or corpus. No other file or address is ever opened."""
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise QuothError(f"{name} is not valid XML: {tidy(error.msg)}. Correct it.") from error
    for element in root.iter(etree.Element):
        element.tag = str(element.tag).rpartition("}")[2]
    plays = [_play(document, name) for document in list(root.iter("TEI", "TEI.2")) or [root]]
    if not (plays := [play for play in plays if play.speeches]):
        raise NotAPlayError(name, "it has no <sp> element with a speaker and words")
    return plays


def _play(document: Element, name: str) -> Play:
    people = {
        identifier: _name(person)
        for person in document.iter("role", "person", "personGrp")
        if (identifier := person.get(XML_ID) or person.get("id"))
    }
    speeches = list(document.iter("sp"))
    # A label with no `who` is whoever the same label means elsewhere.
    meanings = Counter((_label(speech), _who(speech, people)) for speech in speeches)
    speakers = {label: who for (label, who), _ in reversed(meanings.most_common()) if label and who}
    reader = _Reader(people, speakers)
    reader.walk(document)
    scenes = tuple(Scene(*place, tuple(events)) for place, events in reader.scenes)
    author = document.find(".//titleStmt/author")
    play = Play(
        _text(document.find(".//titleStmt/title")) or PurePath(name).stem,
        None if author is None else _name(author),
        tuple(scene for scene in scenes if scene.speeches),
    )
    if any(who for _, who in meanings):
        return play
    return name_speakers(play, " | ".join(map(_text, document.iter("castItem"))))


@dataclass
class _Reader:
    people: Mapping[str, str]
    speakers: Mapping[str, str]
    scenes: list[tuple[tuple[int | None, int | None], list[Speech | Direction]]] = field(
        default_factory=list
    )
    acts: int = 0
    numbered: int = 0  # scenes of this act

    def walk(self, parent: Element, act: int | None = None, scene: int | None = None) -> None:
        for child in parent:
            if child.tag == "sp":
                for speech in child.iter("sp"):
                    self._add(self._speech(speech), act, scene)
            elif child.tag == "stage":
                self._add(Direction(_text(child)), act, scene)
            elif _DIVISION.fullmatch(str(child.tag)):
                self.walk(child, *self._place(child, act, scene))
            elif child.tag not in ("teiHeader", "note"):
                self.walk(child, act, scene)

    def _place(
        self, division: Element, act: int | None, scene: int | None
    ) -> tuple[int | None, int | None]:
        kind = division.get("type", "").lower()
        number = read_number(division.get("n", "").rpartition(".")[2])
        if kind in ("act", "act_and_scene"):
            self.acts, self.numbered = number or self.acts + 1, 0
            return self.acts, None
        if kind == "scene":
            self.numbered = number or self.numbered + 1
            return act, self.numbered
        return act, None if kind in _FRAMES else scene

    def _speech(self, element: Element) -> Speech:
        label = _label(element)
        speaker = _who(element, self.people) or self.speakers.get(label, label)
        return Speech(speaker, tuple(_passages(element)))

    def _add(self, event: Speech | Direction, act: int | None, scene: int | None) -> None:
        if event.text and (isinstance(event, Direction) or event.speaker):
            if not self.scenes or self.scenes[-1][0] != (act, scene):
                self.scenes.append(((act, scene), []))
            self.scenes[-1][1].append(event)


def _passages(element: Element) -> Iterator[Passage]:
    """Yield a passage for each innermost block, and for the text that lies between blocks."""
    parts: list[str | Direction] = []
    words: list[str] = []

    def end_words() -> None:
        if text := tidy("".join(words)):
            parts.append(text)
        words.clear()

    for piece in [*_pieces(element), None]:
        if isinstance(piece, str):
            words.append(piece)
            continue
        end_words()
        if isinstance(piece, Direction):
            parts.append(piece)
            continue
        if parts:
            yield Passage(tuple(parts), element.tag == "l")
            parts.clear()
        if piece is not None:
            yield from _passages(piece)


def _pieces(element: Element) -> Iterator[str | Direction | Element]:
    yield element.text or ""
    for child in element:
        if child.tag == "stage":
            yield Direction(_text(child))
        elif child.tag in _BLOCKS:
            yield child
        elif child.tag == "lb":
            yield "" if child.get("break") == "no" else " "
        elif child.tag not in _UNSPOKEN or (element.tag != "choice" and child.tag in _UNCHOSEN):
            yield from _pieces(child)
            yield " " if child.tag == "s" else ""
        yield child.tail or ""


def _who(speech: Element, people: Mapping[str, str]) -> str:
    identifiers = [one.removeprefix("#") for one in speech.get("who", "").split()]
    if all(one in people for one in identifiers):
        return " and ".join(people[one] or one for one in identifiers)
    return "" if _label(speech) else " and ".join(identifiers)


def _label(speech: Element) -> str:
    speaker = speech.find("speaker")
    pieces = [] if speaker is None else _pieces(speaker)
    return tidy("".join(one for one in pieces if isinstance(one, str))).rstrip(".:,-— ")


def _name(person: Element) -> str:
    name = next(person.iter("persName", "name"), person)
    return tidy(" ".join(map(str, name.itertext()))).rstrip(",. ")


def _text(element: Element | None) -> str:
    return "" if element is None else tidy("".join(map(str, element.itertext())))
