"""What a cast file says about places in a book: who speaks a line, and who narrates."""

from dataclasses import KW_ONLY, dataclass, field

from quoth.cast_file.mistakes import NOWHERE, Place


@dataclass(frozen=True)
class Pin:
    """The speaker of the line that has `text`. A speaker of None means that it is not speech.

    Where the text is repeated, `after` holds the words before it. Where those are too,
    `occurrence` counts from 1 among the repeats.
    """

    text: str
    speaker: str | None
    _: KW_ONLY
    after: str = ""
    occurrence: int = 0
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    speaker_place: Place = field(default=NOWHERE, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise self.place.mistake("a pin has no text", "Give it the words of the line.")
        _check_count("occurrence", self.occurrence, self.place)


@dataclass(frozen=True)
class Narrator:
    """Who says "I" until the next narrator does. A name of None means the third person.

    They begin at `chapter`, at the paragraph whose first words are `opening` (`from` in a file),
    or with neither at the start of the book. `occurrence` counts from 1 among such paragraphs.
    """

    name: str | None
    _: KW_ONLY
    chapter: int = 0
    opening: str = ""
    occurrence: int = 0
    place: Place = field(default=NOWHERE, compare=False, repr=False)

    def __post_init__(self) -> None:
        _check_count("chapter", self.chapter, self.place)
        _check_count("occurrence", self.occurrence, self.place)
        if self.occurrence and not self.opening:
            raise self.place.mistake(
                "a narrator has an `occurrence` but no `from`", "Add the words to count."
            )


def _check_count(key: str, count: int, place: Place) -> None:
    if count < 0:
        raise place.mistake(f"`{key}` is {count}", "Count from 1.")
