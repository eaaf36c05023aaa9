"""Say who speaks each line of a book: the whole path from a file to its result."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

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
from quoth.language.quote_types import QuoteType, find_quote_types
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
    choices = choose(attributor, parsed, casting, pins)
    types = find_quote_types(parsed, [choice.speaker for choice in choices])
    if isinstance(attributor, DialogueAttributor) and attributor.is_calibrated and choices:
        is_pinned = [span in pins for span in parsed.spans]
        confidences = _calibrated(choices, types, casting.cast, is_pinned)
    else:
        confidences = [choice.confidence for choice in choices]
    quotations = tuple(
        map(partial(_quotation, book), parsed.spans, choices, confidences, types, strict=True)
    )
    return Attribution(book, casting.cast, quotations, model_name(attributor), narrations, pinned)


def _quotation(
    book: Book, span: Span, choice: Choice, confidence: float, kind: QuoteType
) -> Quotation:
    return Quotation(
        start=span.start,
        end=span.end,
        text=book.text[span.start : span.end],
        speaker=choice.speaker.name if choice.speaker else None,
        confidence=round(confidence, 3),
        type=kind,
        chapter=book.chapter_at(span.start),
        addressee=choice.addressee.name if choice.addressee else None,
    )


def _calibrated(
    choices: Sequence[Choice], types: Sequence[QuoteType], cast: Cast, is_pinned: Sequence[bool]
) -> list[float]:
    lines = [
        calibration.Line(
            one.speaker.name if one.speaker else None, one.confidence, pinned or kind == "explicit"
        )
        for one, kind, pinned in zip(choices, types, is_pinned, strict=True)
    ]
    chances = calibration.shipped().chances(calibration.evidence(lines)).tolist()
    calibrated = []
    for one, kind, pinned, chance in zip(choices, types, is_pinned, chances, strict=True):
        if len(cast) == 1 and kind == "implicit":
            chance = min(chance, _WITH_NO_RIVAL)
        calibrated.append(one.confidence if pinned or not one.speaker else chance)
    return calibrated
