"""Tell a result from a book, since `emma.txt` or `emma.html` may be either."""

import re
from contextlib import suppress
from pathlib import Path

from quoth.errors import QuothError
from quoth.export.destination import writing
from quoth.readers import SUFFIXES

_SIGNATURE = re.compile(
    rb"""\A(?: .*\nChapter\ \ Speaker\ | \{"(?:book|speaker)":\ | (?:\xef\xbb\xbf)?book,start,
             | PAR1 | quote_start\t )
      | <meta\ name="generator"\ content="quoth\ | <application\ ident="quoth"
      | <creator>quoth\ """,
    re.VERBOSE,
)
_OPENING = 8000  # bytes
_SHORTEST_BOOK = 200


def is_result(file: Path) -> bool:
    """Say whether a file opens as one of quoth's formats does."""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as opened:
                return bool(_SIGNATURE.search(opened.read(_OPENING)))
    return False


def protect_book(output: Path) -> None:
    """Raise `QuothError` if `output` seems to be a book, even one that is not being read."""
    with writing(output):
        is_named_as_book = output.suffix.lower() in SUFFIXES and output.is_file()
        if is_named_as_book and output.stat().st_size >= _SHORTEST_BOOK and not is_result(output):
            raise QuothError(f"{output} may be a book, so it is kept. Choose another --output.")
