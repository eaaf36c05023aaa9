"""Render or save one result."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quoth.book import Book
from quoth.errors import QuothError
from quoth.export.destination import write_files
from quoth.export.formats import Format
from quoth.readers import SUFFIXES

if TYPE_CHECKING:
    from quoth.attribution import Attribution


def render(result: "Attribution", format: Format | str) -> str | bytes:
    """Return the whole output: bytes for `parquet`, else text. `booknlp` gives its `.quotes`."""
    chosen = Format.choose(format)
    content = chosen.files(result)[0]
    return content if chosen is Format.PARQUET else content.decode()


def save(
    result: "Attribution", path: str | os.PathLike[str], format: Format | str | None = None
) -> None:
    """Write a result whole or not at all, by default in the format of the path's extension.

    For `booknlp`, give a `.quotes` file or a folder. The other two files go beside the first.
    """
    target = Path(path)
    chosen = Format.choose(format, target)
    if chosen is Format.BOOKNLP and Format.of(target) is not chosen:
        target /= Path(result.book.name).name + chosen.suffixes[0]
        with suppress(OSError):  # writing will say what is wrong
            target.parent.mkdir(parents=True)
    if _holds(target, result.book):
        raise QuothError(f"{target} is the book itself. Save the result under another name.")
    write_files(paths_for(target, chosen), chosen.files(result))


def paths_for(path: Path, format: Format) -> list[Path]:
    """Return `path`, and the files that the format puts beside it."""
    return [path, *map(path.with_suffix, format.suffixes[1:])]


def _holds(path: Path, book: Book) -> bool:
    """A book does not know where it came from, so its file is known by its text."""
    with suppress(QuothError, OSError):
        if path.is_file() and (path.stem == book.name or path.suffix.lower() in SUFFIXES):
            return Book.from_file(path).text == book.text
    return False
