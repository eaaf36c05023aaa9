"""Read QuoteLi3 (Muzny et al. 2017) as a gold novel. Its mention tags are gold, and are dropped."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from quoth.book import Book, Span
from quoth.cast.characters import Character
from quoth.corpora.pdnc import Gold, Label, Novel, name_key
from quoth.language.lexicon import Gender

NOT_SCORED = ("none", "UNSURE", "NOTANUTTERANCE")
_MARKS = '"“”'


class Annotated(NamedTuple):
    novel: Novel
    gold: Gold
    files: list[str]  # that each span is from


def read_quoteli(name: str, files: Sequence[Path]) -> Annotated:
    """Join the files of one novel. Only outer quotations are spans, and none has a type."""
    roots = [etree.parse(file).getroot() for file in files]
    characters, main_names = _merge([one for root in roots for one in root.iter("character")])
    pieces, labels, sources, length = [], [], [], 0
    for file, root in zip(files, roots, strict=True):
        for chapter in root.iter("chapter"):
            for text, speaker in (*_runs(chapter), ("\n\n", None)):
                if speaker:
                    start = length + len(text) - len(text.lstrip(_MARKS))
                    span = Span(start, start + len(text.strip(_MARKS)))
                    main_name = main_names.get(name_key(speaker), speaker)
                    labels.append(Label(span, main_name, speaker, (), "untyped"))
                    sources.append(file.name)
                pieces.append(text)
                length += len(text)
    # Like PDNC's groups, those who speak together are scored but cannot be chosen.
    cast = tuple(
        one for one in characters if one.name not in NOT_SCORED and " and " not in one.name
    )
    novel = Novel(Book.from_text("".join(pieces), name), tuple(one.span for one in labels), cast)
    return Annotated(novel, Gold(tuple(labels), main_names), sources)


def _runs(element: etree._Element) -> Iterator[tuple[str, str | None]]:
    """Yield the text in order, with a speaker where it is a quotation."""
    yield element.text or "", None
    for child in element:
        if child.tag == "quote":
            yield "".join(child.itertext()), child.get("speaker")
        else:
            yield from _runs(child)
        yield child.tail or "", None


def _merge(entries: Sequence[etree._Element]) -> tuple[list[Character], dict[str, str]]:
    """Files spell some names apart, so an entry with an earlier one's aliases is that character."""
    characters: dict[str, Character] = {}
    main_names: dict[str, str] = {}
    for entry in entries:
        written, aliases = entry.attrib["name"], tuple(entry.attrib["aliases"].split(";"))
        twins = (one.name for one in characters.values() if set(one.aliases) <= set(aliases))
        name = main_names.get(name_key(written)) or next(twins, written.replace("_", " "))
        main_names[name_key(written)] = name
        known = characters.get(name, Character(name))
        gender = Gender(entry.get("gender", known.gender))
        characters[name] = Character(name, tuple(dict.fromkeys(known.aliases + aliases)), gender)
    return list(characters.values()), main_names
