"""Find the spans that pins mean, and write the pins that mean given spans."""

from collections.abc import Mapping, Sequence

from quoth.book import Book, Span, find_quotations
from quoth.cast_file.entries import Pin
from quoth.cast_file.lines import Lines
from quoth.cast_file.mistakes import shown
from quoth.cast_file.roster import Roster
from quoth.errors import QuothError


def resolve_pins(
    pins: Sequence[Pin], book: Book, spans: Sequence[Span], roster: Roster
) -> dict[Span, str | None]:
    """Return the main name of each pinned span's speaker, in the order of the book."""
    if not pins:
        return {}
    lines = Lines(book, spans)
    pinned: dict[int, tuple[str | None, Pin]] = {}
    for pin in pins:
        speaker = roster.main_name(pin.speaker, pin.speaker_place)
        for number in _spans_of(pin, lines):
            earlier_speaker, earlier = pinned.setdefault(number, (speaker, pin))
            if earlier_speaker != speaker:
                raise pin.place.mistake(
                    f"an earlier pin{earlier.place.aside()} gives {shown(lines.text(number))} "
                    "another speaker",
                    "Delete one of the two.",
                )
    return {spans[number]: pinned[number][0] for number in sorted(pinned)}


def describe_pins(book: Book, pinned: Mapping[Span, str | None]) -> tuple[Pin, ...]:
    """Return the pins that `resolve_pins` turns into `pinned`."""
    if not pinned:
        return ()
    # A result may hold only some of the book's lines, and a pin must be unique among them all.
    spans = sorted({*find_quotations(book), *pinned})
    lines = Lines(book, spans)
    found = ((span, lines.anchor(number)) for number, span in enumerate(spans) if span in pinned)
    return tuple(
        Pin(text, pinned[span], after=after, occurrence=occurrence)
        for span, (text, after, occurrence) in found
    )


def _spans_of(pin: Pin, lines: Lines) -> range:
    found = lines.find(pin.text, pin.after)
    if not found:
        if pin.speaker is None and lines.is_in_book(pin.text) and not lines.find(pin.text, ""):
            return range(0)  # quoth already agrees that it is not speech
        raise _not_found(pin, lines)
    if pin.occurrence > len(found):
        raise pin.place.mistake(
            f"there is no occurrence {pin.occurrence} of {shown(pin.text)}",
            f"Give a number from 1 to {len(found)}.",
        )
    if len(found) > 1 and not pin.occurrence:
        example = lines.context(found[-1].start)
        raise pin.place.mistake(
            f"{shown(pin.text)} matches {len(found)} lines",
            f"Give more words in `after`, or add `occurrence` with a number from 1 to {len(found)}."
            if pin.after
            else "Give more of the line, or add `after` with the words just before it: "
            f"the last one comes after {shown(example)}.",
        )
    return found[max(pin.occurrence - 1, 0)]


def _not_found(pin: Pin, lines: Lines) -> QuothError:
    if elsewhere := lines.find(pin.text, ""):
        example = lines.context(elsewhere[-1].start)
        return pin.place.mistake(
            f"{shown(pin.text)} never comes after {shown(pin.after)}",
            f"Make `after` the words just before the line, such as {shown(example)}.",
        )
    if lines.is_in_book(pin.text):
        return pin.place.mistake(
            f"{shown(pin.text)} is in the book, but quoth does not read it as speech",
            "Put it in quotation marks in the book, or delete the pin.",
        )
    closest = lines.closest(pin.text)
    hint = "" if closest is None else f"The closest is {shown(lines.text(closest))}. "
    return pin.place.mistake(
        f"no line of the book has {shown(pin.text)}",
        f"{hint}Copy the words from the book, or delete the pin.",
    )
