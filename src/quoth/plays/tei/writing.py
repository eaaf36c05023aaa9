"""Write plays as TEI."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from lxml import etree
from lxml.builder import ElementMaker
from lxml.etree import _Element as Element

from quoth.plays.play import Direction, Passage, Play, Scene, Speech
from quoth.plays.tei.reading import XML_ID

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_E = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE})
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def write_tei(plays: Sequence[Play]) -> str:
    """Return a TEI document for one play, or a TEI corpus for several."""
    documents = [_document(play, f"play{number}") for number, play in enumerate(plays, 1)]
    root = documents[0] if len(plays) == 1 else _E.teiCorpus(_header("Plays", None), *documents)
    body = etree.tostring(root, encoding="unicode", pretty_print=True)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'


def _document(play: Play, prefix: str) -> Element:
    identifiers = {name: f"{prefix}-role{number}" for number, name in enumerate(play.cast, 1)}
    roles = (_E.castItem(_E.role(name, {XML_ID: one})) for name, one in identifiers.items())
    body = _E.body()
    for act, scenes in groupby(play.scenes, key=lambda scene: scene.act):
        parent = (
            body if act is None else etree.SubElement(body, _tag("div"), type="act", n=f"{act}")
        )
        for scene in scenes:
            parent.extend(_scene(scene, identifiers))
    text = _E.text(_E.front(_E.castList(*roles)), body)
    return _E.TEI(_header(play.title, play.author), text)


def _header(title: str, author: str | None) -> Element:
    credit = [_E.author(_NOT_XML.sub("", author))] if author else []
    return _E.teiHeader(
        _E.fileDesc(
            _E.titleStmt(_E.title(_NOT_XML.sub("", title)), *credit),
            _E.publicationStmt(_E.p("Encoded by quoth.")),
            _E.sourceDesc(_E.p("A file of plays.")),
        )
    )


def _scene(scene: Scene, identifiers: Mapping[str, str]) -> list[Element]:
    events = [
        _speech(event, identifiers) if isinstance(event, Speech) else _E.stage(event.text)
        for event in scene.events
    ]
    if scene.number is not None:
        return [_E.div(*events, type="scene", n=str(scene.number))]
    return [_E.div(*events)] if scene.act is None else events


def _speech(speech: Speech, identifiers: Mapping[str, str]) -> Element:
    who = f"#{identifiers[speech.speaker]}"
    return _E.sp(_E.speaker(speech.speaker), *map(_passage, speech.passages), who=who)


def _passage(passage: Passage) -> Element:
    parts = [_E.stage(one.text) if isinstance(one, Direction) else one for one in passage.parts]
    spaced = [piece for part in parts for piece in (" ", part)][1:]
    return _E("l" if passage.is_verse else "p", *spaced)


def _tag(name: str) -> str:
    return f"{{{_NAMESPACE}}}{name}"
