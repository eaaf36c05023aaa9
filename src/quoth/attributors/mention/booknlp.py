"""Candidates from BookNLP: those of its coreference chains that name someone in the cast."""

import csv
import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from quoth.book import Book, Span
from quoth.cast.characters import Cast
from quoth.cast.coreference import Reference, likeliest_bearers, place_references
from quoth.cast.mentions import find_mentions
from quoth.errors import QuothError
from quoth.language.parsed_book import ParsedBook

# BookNLP needs libraries that have no build for quoth's Python, so it runs under its own.
_PYTHON = "QUOTH_BOOKNLP_PYTHON"
_SCRIPT = """
import sys
from booknlp.booknlp import BookNLP
BookNLP("en", {"pipeline": "entity,quote,coref", "model": "big"}).process(*sys.argv[1:], "book")
"""


@dataclass(frozen=True)
class Output:
    """A folder with a book's `.tokens` and `.entities`, under its name unless they are alone."""

    folder: Path

    def __call__(self, parsed: ParsedBook, cast: Cast) -> list[Reference]:
        named = {
            mention.end: Reference(mention.start, mention.end, bearers[0])
            for mention in find_mentions(parsed.tokens, cast)
            if not mention.fits and len(bearers := likeliest_bearers(mention)) == 1
        }
        chained = place_references(parsed.tokens, self._people(parsed.book))
        votes: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for _, end, chain in chained:
            if end in named:
                votes[chain][named[end].character] += 1
        resolved = [
            Reference(start, end, votes[chain].most_common(1)[0][0])
            for start, end, chain in chained
            if chain in votes and end not in named
        ]
        return sorted([*named.values(), *resolved])

    def _people(self, book: Book) -> list[tuple[Span, int]]:
        """Return each mention of a person, with the number of its chain."""
        found = {file.stem: file for file in self.folder.glob("*.entities")}
        entities = next(iter(found.values())) if len(found) == 1 else found.get(book.name)
        if entities is None:
            raise QuothError(
                f"{self.folder} has no {book.name}.entities. Give BookNLP's output folder."
            )
        try:
            tokens = {
                row["token_ID_within_document"]: _place(row, book, entities)
                for row in _rows(entities.with_suffix(".tokens"))
            }
            return [
                (
                    Span(tokens[row["start_token"]].start, tokens[row["end_token"]].end),
                    int(row["COREF"]),
                )
                for row in _rows(entities)
                if row["cat"] == "PER"
            ]
        except (OSError, KeyError, TypeError, ValueError) as error:
            raise QuothError(
                f"Cannot read {entities} with its .tokens file ({error!r}). "
                "Give both as BookNLP wrote them."
            ) from None


def run(parsed: ParsedBook, cast: Cast) -> list[Reference]:
    """Run BookNLP, which downloads its models the first time."""
    python = os.environ.get(_PYTHON, sys.executable)
    with tempfile.TemporaryDirectory() as folder:
        (text := Path(folder, "book.txt")).write_text(parsed.book.text, "utf-8", newline="\n")
        # With -P, no file in the current folder is imported in BookNLP's place.
        command = [python, "-P", "-c", _SCRIPT, str(text), folder]
        try:
            subprocess.run(command, capture_output=True, text=True, errors="replace", check=True)
        except subprocess.CalledProcessError as error:
            cause = error.stderr.strip().rpartition("\n")[2] or f"status {error.returncode}"
        except OSError as error:
            cause = error.strerror
        else:
            return Output(Path(folder))(parsed, cast)
    raise QuothError(
        f"{python} could not run BookNLP ({cause}). Set {_PYTHON} to a Python that has it, "
        "or give --mentions a folder of its output."
    )


def _rows(file: Path) -> Iterator[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        yield from csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def _place(token: dict[str, str], book: Book, file: Path) -> Span:
    """BookNLP's "byte" offsets count characters."""
    span = Span(int(token["byte_onset"]), int(token["byte_offset"]))
    written = book.text[span.start : span.end]
    if token["word"].isalpha() and written != token["word"] and not written.isspace():
        raise QuothError(
            f"{file} is of another text than {book.name}: they differ at offset {span.start}. "
            "Run BookNLP on what `quoth text` prints."
        )
    return span
