"""Say who speaks each line of a book: the whole path from a file to its result."""

import os
from collections.abc import Container, Sequence
from dataclasses import replace

from quoth.attributors import Attributor, Choice
from quoth.attributors.dialogue import calibration
from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.guided import choose
from quoth.attributors.loading import AttributorName, load_attributor, model_name
from quoth.book import Book, Span
from quoth.book.quotations import find_speech
from quoth.cast.casting import Casting, parse
from quoth.cast.characters import Cast
from quoth.cast_file import CastFile
from quoth.language.parsed_book import ParsedBook
from quoth.language.quote_types import find_quote_types
from quoth.readers.english import require_english
from quoth.results import Attribution, Quotation

_WITH_NO_RIVAL = 0.5  # for an untagged line, where only one character was found


def attribute(
    book: Book | str | os.PathLike[str],
    *,
    attributor: Attributor | str | None = None,
    cast: CastFile | str | os.PathLike[str] | None = None,
) -> Attribution:
    """Find the speech in a book, or in the file at a path, and say who speaks it.

    `attributor` is `dialogue` by default. One that needs a model comes from `load_attributor`.
    `cast` is a cast file or its path. Raises `QuothError` for a book that cannot be read or is not
    in English, and for a mistake in the cast file.
    """
    if not isinstance(book, Book):
        book = Book.from_file(book)
    require_english(book)
    if not isinstance(cast, CastFile):
        cast = CastFile() if cast is None else CastFile.read(cast)
    if attributor is None or isinstance(attributor, str):
        attributor = load_attributor(attributor or AttributorName.DIALOGUE)

    speech = find_speech(book)
    parsed = parse(book, speech.spans, cast.characters)
    casting = Casting.find(parsed, cast.characters)
    casting = replace(casting, cast=cast.with_narrator(casting.cast))
    pinned = cast.pinned(book, speech.spans, casting.cast)
    pins = {span: name for span, name in pinned.items() if name is not None}
    if len(pins) < len(pinned):
        parsed = parse(
            book, [span for span in speech.spans if pinned.get(span, True)], casting.cast
        )
    narrations = cast.narrations(book, casting.cast) or casting.find_narrations(parsed, speech.tale)
    casting = casting.narrated(narrations, pins.values())
    quotations = _quotations(parsed, choose(attributor, parsed, casting, pins))
    if isinstance(attributor, DialogueAttributor) and attributor.is_calibrated and quotations:
        quotations = _calibrated(quotations, casting.cast, pins)
    return Attribution(book, casting.cast, quotations, model_name(attributor), narrations, pinned)


def _quotations(parsed: ParsedBook, choices: Sequence[Choice]) -> tuple[Quotation, ...]:
    types = find_quote_types(parsed, [choice.speaker for choice in choices])
    return tuple(
        Quotation(
            start=start,
            end=end,
            text=parsed.book.text[start:end],
            speaker=choice.speaker.name if choice.speaker else None,
            confidence=round(choice.confidence, 3),
            type=quote_type,
            chapter=parsed.book.chapter_at(start),
            addressee=choice.addressee.name if choice.addressee else None,
        )
        for (start, end), choice, quote_type in zip(parsed.spans, choices, types, strict=True)
    )


def _calibrated(
    quotations: Sequence[Quotation], cast: Cast, pins: Container[Span]
) -> tuple[Quotation, ...]:
    is_pinned = [Span(one.start, one.end) in pins for one in quotations]
    lines = [
        calibration.Line(one.speaker, one.confidence, pinned or one.type == "explicit")
        for one, pinned in zip(quotations, is_pinned, strict=True)
    ]
    chances = calibration.shipped().chances(calibration.evidence(lines)).round(3).tolist()
    calibrated = []
    for one, chance, pinned in zip(quotations, chances, is_pinned, strict=True):
        if len(cast) == 1 and one.type == "implicit":
            chance = min(chance, _WITH_NO_RIVAL)
        calibrated.append(one if pinned or not one.speaker else replace(one, confidence=chance))
    return tuple(calibrated)
