"""What the page's script needs to know, beside the text."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from quoth.book import Book
from quoth.cast.characters import Character
from quoth.cast_file import CastFile
from quoth.cast_file.pins import describe_pins
from quoth.export.html.lines import Line
from quoth.export.tallies import count_words
from quoth.results import Attribution


def script_data(
    result: Attribution, lines: Sequence[Line], colours: Mapping[str, int]
) -> dict[str, object]:
    book = result.book
    cast = {character.name: character for character in result.cast}
    return {
        "lines": _lines(result, lines),
        "cast": [_character(cast.get(name, Character(name)), colours[name]) for name in colours],
        "chapters": _chapters(book),
        "castFile": {
            "name": f"{book.name}.cast.yaml",
            # The script writes every pin, since a reader may change an earlier one.
            "withoutPins": CastFile.of(replace(result, pinned={})).to_yaml(),
        },
        "storageKey": _storage_key(book, lines),
    }


def _lines(result: Attribution, lines: Sequence[Line]) -> list[dict[str, object]]:
    book = result.book
    pins = describe_pins(book, {line.span: line.speaker for line in lines})
    return [
        {
            "speaker": line.speaker,
            "confidence": line.confidence,
            "isDoubtful": line.is_doubtful,
            "isSpeech": line.is_speech,
            "isPinned": line.span in result.pinned,
            "chapter": book.chapter_at(line.span.start),
            "words": count_words(book.text[slice(*line.span)]),
            "anchor": [pin.text, pin.after, pin.occurrence],
        }
        for line, pin in zip(lines, pins, strict=True)
    ]


def _character(character: Character, colour: int) -> dict[str, object]:
    return {
        "name": character.name,
        "aliases": [alias for alias in character.aliases if alias != character.name],
        "gender": character.gender,
        "colour": colour,
    }


def _chapters(book: Book) -> list[dict[str, object]]:
    numbers = dict.fromkeys(book.chapter_at(paragraph.start) for paragraph in book.paragraphs)
    headings = {number: book.heading(number) or f"Chapter {number}" for number in numbers}
    # A book in parts may have many a "Chapter I".
    if len(set(headings.values())) < len(headings):
        headings = {number: f"{number} · {heading}" for number, heading in headings.items()}
    return [
        {"number": number, "heading": heading if number else "Front matter"}
        for number, heading in headings.items()
    ]


def _storage_key(book: Book, lines: Sequence[Line]) -> str:
    """Name the browser's copy of the corrections, which fits only a page with these lines."""
    return "quoth:" + sha256(json.dumps([book.name, book.text, lines]).encode()).hexdigest()
