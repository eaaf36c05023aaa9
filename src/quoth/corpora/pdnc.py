"""Read the Project Dialogism Novel Corpus, or any folder in its layout."""

import ast
import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from quoth.book import Book, Span
from quoth.cast.characters import Cast, Character
from quoth.errors import QuothError
from quoth.language.lexicon import Gender

FILES = ("novel_text.txt", "quotation_info.csv", "character_info.csv")
# X marks only characters who never speak, so keeping it apart would leak labels.
_GENDERS = {"M": Gender.MALE, "F": Gender.FEMALE}
_TYPES = ("explicit", "anaphoric", "implicit")
_NOT_A_PERSON = {"_group", "_unknowable", "Unknowable"}
_NARRATOR_ALIASES = {"_narr", "Narr"}


@dataclass(frozen=True)
class Label:
    """The annotators' answer for one span."""

    span: Span
    speaker: str  # a main name
    written_speaker: str  # as the file has it, which is what the paper's filter matches
    addressees: tuple[str, ...]
    quote_type: str


@dataclass(frozen=True)
class Gold:
    """A novel's answers, in text order. No attributor sees these when it predicts."""

    labels: tuple[Label, ...]
    main_names: Mapping[str, str]  # by the `name_key` of every alias


@dataclass(frozen=True)
class Novel:
    """What a system is given in the settings with gold spans and a gold cast."""

    book: Book
    spans: tuple[Span, ...]
    cast: Cast


def name_key(name: str) -> str:
    """Return the form in which speakers' names are compared."""
    key = " ".join(word for word in re.findall(r"[^\W_]+", name.lower()) if word != "the")
    return "narrator" if key == "narr" else key


def read_book(folder: Path) -> Book:
    return Book.from_text((folder / FILES[0]).read_text(encoding="utf-8"), folder.name)


def read_novel(folder: Path) -> Novel:
    cast = tuple(
        Character(
            name=row["Main Name"],
            aliases=tuple(sorted(_aliases(row) - _NARRATOR_ALIASES - {row["Main Name"]})),
            gender=_GENDERS.get(row["Gender"], Gender.UNKNOWN),
            narrates=bool(_aliases(row) & _NARRATOR_ALIASES),
        )
        for row in read_rows(folder / FILES[2])
        if row["Main Name"] not in _NOT_A_PERSON
    )
    spans = sorted(span for row in read_rows(folder / FILES[1]) for span in read_spans(row))
    return Novel(read_book(folder), tuple(spans), cast)


def read_gold(folder: Path) -> Gold:
    main_names = {
        name_key(alias): row["Main Name"]
        for row in read_rows(folder / FILES[2])
        for alias in _aliases(row)
    }
    labels = []
    for row in read_rows(folder / FILES[1]):
        if name_key(row["speaker"]) not in main_names:
            raise QuothError(
                f"{folder / FILES[1]} names the speaker {row['speaker']!r}, who is not in "
                f"{FILES[2]}. Add the character or correct the name."
            )
        speaker = main_names[name_key(row["speaker"])]
        keys = map(name_key, ast.literal_eval(row["addressees"] or "[]"))
        addressees = tuple(main_names[key] for key in keys if key in main_names)
        quote_type = row["quoteType"].lower() if row["quoteType"].lower() in _TYPES else "untyped"
        labels += [
            Label(span, speaker, row["speaker"], addressees, quote_type) for span in read_spans(row)
        ]
    return Gold(tuple(sorted(labels, key=lambda label: label.span)), main_names)


def read_rows(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(10**8)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def _aliases(row: Mapping[str, str]) -> set[str]:
    return {*ast.literal_eval(row["Aliases"]), row["Main Name"]}


def read_spans(row: Mapping[str, str]) -> list[Span]:
    return [Span(*ends) for ends in ast.literal_eval(row["quoteByteSpans"])]
