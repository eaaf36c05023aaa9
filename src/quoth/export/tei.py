"""TEI P5: the whole text, with each span of speech in a `said`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from lxml import etree
from lxml.builder import ElementMaker
from lxml.etree import _Element as Element

from quoth.book import Span
from quoth.cast.characters import Cast, Character
from quoth.export.stretches import stretches
from quoth.export.xml import document, legal
from quoth.language.lexicon import Gender
from quoth.results import Attribution, Quotation

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_E = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE})
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def render(result: Attribution) -> Iterator[str]:
    identifiers = _identifiers(result.cast)
    etree.indent(header := _header(result, identifiers), level=1)
    yield document(_E.TEI("\n  ", header, "\n  ", _text(result, identifiers), "\n"))


def _identifiers(cast: Cast) -> dict[str, str]:
    """Give each character an `xml:id` such as `mr-hollis`, or `mr-hollis_2` if that is taken."""
    uses: Counter[str] = Counter()
    identifiers = {}
    for character in cast:
        plain = unicodedata.normalize("NFKD", character.name).encode("ascii", "ignore").decode()
        words = "-".join(re.findall("[a-z][a-z0-9]*", plain.lower())) or "person"
        uses[words] += 1
        identifiers[character.name] = words if uses[words] == 1 else f"{words}_{uses[words]}"
    return identifiers


def _header(result: Attribution, identifiers: Mapping[str, str]) -> Element:
    book = result.book
    maker = _E.application(
        _E.label("quoth"),
        _E.p(legal(f"Speakers attributed by the model {result.model}.")),
        ident="quoth",
        version=result.version,
    )
    header = _E.teiHeader(
        _E.fileDesc(
            _E.titleStmt(_E.title(legal(book.title or book.name))),
            _E.publicationStmt(_E.p("Encoded by quoth.")),
            _E.sourceDesc(_E.p(legal(book.name))),
        ),
        _E.encodingDesc(_E.appInfo(maker)),
    )
    if people := [_person(one, identifiers[one.name]) for one in result.cast]:
        header.append(_E.profileDesc(_E.particDesc(_E.listPerson(*people))))
    return header


def _person(character: Character, identifier: str) -> Element:
    aliases = (_E.persName(legal(alias), type="alias") for alias in character.aliases)
    gender = {} if character.gender is Gender.UNKNOWN else {"gender": character.gender.value}
    return _E.person(_E.persName(legal(character.name)), *aliases, {_XML_ID: identifier} | gender)


def _text(result: Attribution, identifiers: Mapping[str, str]) -> Element:
    """Its characters, without the tags, are the book's."""
    book = result.book
    if not book.paragraphs:
        return _E.text(_E.body(_E.p(legal(book.text))))
    front, body, back = _E.front(), _E.body(), _E.back()
    start, end = book.paragraphs[0].start, book.paragraphs[-1].end
    _add_surround(front, book.text[:start])
    following = [*(paragraph.start for paragraph in book.paragraphs[1:]), end]
    paragraphs = zip(book.paragraphs, following, strict=True)
    for chapter, own in groupby(paragraphs, key=lambda pair: book.chapter_at(pair[0].start)):
        division = _E.div(type="chapter", n=str(chapter)) if chapter else _E.div()
        (body if chapter else front).append(division)
        heading = "".join(book.heading(chapter).split())
        for paragraph, stop in own:
            letters = "".join(book.text[paragraph.start : paragraph.end].split())
            is_heading = heading.startswith(letters)  # a heading may take several paragraphs
            heading = heading.removeprefix(letters) if is_heading else ""
            element = _E("head" if is_heading else "p", *_content(result, paragraph, identifiers))
            element.tail = legal(book.text[paragraph.end : stop])
            division.append(element)
    if not len(body):
        body.append(_E.p())  # TEI asks for one
    _add_surround(back, book.text[end:])
    return _E.text(*(part for part in (front, body, back) if len(part) or part.text))


def _add_surround(parent: Element, text: str) -> None:
    """Keep what lies outside the paragraphs, such as Gutenberg's header or licence."""
    if text.strip():
        parent.append(_E.div(_E.ab(legal(text)), type="boilerplate"))
    else:
        parent.text = legal(text)


def _content(
    result: Attribution, paragraph: Span, identifiers: Mapping[str, str]
) -> Sequence[Element | str]:
    content: list[Element | str] = []
    for (start, end), quotation in stretches(result, paragraph):
        text = legal(result.book.text[start:end])
        content.append(_E.said(text, _attributes(quotation, identifiers)) if quotation else text)
    return content


def _attributes(quotation: Quotation, identifiers: Mapping[str, str]) -> dict[str, str]:
    people = {"who": quotation.speaker, "toWhom": quotation.addressee}
    pointers = {role: f"#{identifiers[name]}" for role, name in people.items() if name is not None}
    return pointers | {"cert": str(quotation.confidence)}
