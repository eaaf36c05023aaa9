"""Find the cast file of each book."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from quoth.export.destination import STANDARD_STREAM
from quoth.shelf.listing import Listing, is_folder
from quoth.shelf.strays import CAST_SUFFIXES


def cast_file_of(book: Listing, given: Path | None = None) -> Path | None:
    """Return `given`, the book's file in that folder or, with none given, the one beside it."""
    if given and not is_folder(given):
        return given
    for file in _candidates(book, given):
        # `quoth cast emma.txt > emma.cast.yaml` makes an empty file before quoth starts.
        with suppress(OSError):
            if file.stat().st_size:
                return file
    return None


def _candidates(book: Listing, folder: Path | None) -> Iterator[Path]:
    if folder:
        places = [folder / book.place.parent, folder]
    else:
        places = [] if book.path == STANDARD_STREAM else [book.path.parent]
    for place in places:
        for name in (book.place.name, book.place.stem):
            yield from (place / f"{name}{suffix}" for suffix in CAST_SUFFIXES)
