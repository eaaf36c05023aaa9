"""Render or save one result."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quoth.book import Book
from quoth.errors import QuothError
from quoth.export.destination import write_files, writing
from quoth.export.formats import Format
from quoth.export.signatures import protect_book

if TYPE_CHECKING:
    from quoth.results import Attribution


def render(result: Attribution, format: Format | str) -> str | bytes:
    """Return the whole output: bytes for `parquet`, else text. `booknlp` gives its `.quotes`."""
    chosen = Format.choose(format)
    content = chosen.files(result)[0]
    return content if chosen is Format.PARQUET else content.decode("utf-8-sig")


def save(
    result: Attribution, path: str | os.PathLike[str], format: Format | str | None = None
) -> None:
    """Write a result whole or not at all, by default in the format of the path's extension.

    For `booknlp`, give a `.quotes` file or a folder. The other two files go beside the first.
    """
    target = Path(path)
    chosen = Format.choose(format, target)
    if names_folder(path, is_for_several=chosen is Format.BOOKNLP):
        if chosen is not Format.BOOKNLP:
            raise QuothError(f"{os.fspath(path)} is a folder. Give the name of a file.")
        with writing(target):
            target.mkdir(parents=True, exist_ok=True)
        target /= Path(result.book.name).name + chosen.suffixes[0]
    if _holds(target, result.book):
        raise QuothError(f"{target} is the book itself. Save the result under another name.")
    protect_book(target)
    write_files(paths_for(target, chosen), chosen.files(result))


def names_folder(output: str | os.PathLike[str], is_for_several: bool) -> bool:
    """A new name with no known extension is a folder if there may be several files to write."""
    if os.fspath(output).endswith(("/", os.sep)) or os.path.isdir(output):  # noqa: PTH112
        return True
    return is_for_several and not os.path.lexists(output) and not Format.of(Path(output))


def paths_for(path: Path, format: Format) -> list[Path]:
    """Return `path`, and the files that the format puts beside it."""
    return [path, *map(path.with_suffix, format.suffixes[1:])]


def _holds(path: Path, book: Book) -> bool:
    """A book does not know where it came from, so its file is known by its text."""
    with suppress(QuothError, OSError):
        if path.is_file() and path.stem == book.name:
            return Book.from_file(path).text == book.text
    return False
