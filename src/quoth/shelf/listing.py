"""Turn the files and folders that someone names into a list of books."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from quoth.book.plain_text import read_bytes, read_stream
from quoth.errors import QuothError
from quoth.export.destination import STANDARD_STREAM, encode
from quoth.shelf.strays import is_quoths, is_stray


class Listing(NamedTuple):
    """A book that has not been read yet."""

    path: Path
    place: Path  # within the folder that it was found in, or else its file's name
    name: str  # in results

    @classmethod
    def of(cls, path: Path) -> Listing:
        place = Path("stdin" if path == STANDARD_STREAM else path.name)
        return cls(path, place, place.stem)

    @property
    def label(self) -> Path:
        """What messages call it."""
        return self.place if self.path == STANDARD_STREAM else self.path

    def read(self) -> bytes:
        if self.path != STANDARD_STREAM:
            return read_bytes(self.path)
        if sys.stdin is None:
            raise QuothError("stdin is closed. Pipe a book in, or give the path of one.")
        return read_stream(sys.stdin.buffer, self.label)


def list_books(paths: Sequence[Path], leave_out: Sequence[Path] = ()) -> list[Listing]:
    """Replace each folder with the books in it, at any depth, and drop repeats.

    A book has its file's name. Two files of one name are told apart by their paths.
    """
    unwanted = list(map(real_path, leave_out))
    found: dict[Path, Listing] = {}
    for book in _listings(paths):
        if not any(map((real := real_path(book.path)).is_relative_to, unwanted)):
            found.setdefault(real, book)
    if not found:
        raise QuothError(
            f"There are no books in {', '.join(map(str, paths)) or 'an empty list'}. "
            "Give a book, or a folder that holds some."
        )
    uses = Counter(book.name for book in found.values())
    return [
        book._replace(name=valid_name(book.name if uses[book.name] == 1 else book.label))
        for book in found.values()
    ]


def find_books(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """Return the file of each book that `attribute_books` would read."""
    return [book.path for book in list_books(list(map(Path, paths)))]


def is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, leave it to reading or writing to say what is wrong with a path."""
    return path != STANDARD_STREAM and os.path.isdir(path)  # noqa: PTH112


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, put up with a link that leads to itself."""
    return Path(os.path.realpath(path))


def valid_name(name: str | Path) -> str:
    """A file's name need not be valid Unicode, but a name in a result must."""
    return encode(str(name)).decode()


def _listings(paths: Sequence[Path]) -> Iterator[Listing]:
    for path in paths:
        if is_folder(path):
            for file in sorted(_files(path)):
                yield Listing(file, file.relative_to(path), file.stem)
        elif len(paths) == 1 or not is_quoths(path):  # `books/*` names cast files and results too
            yield Listing.of(path)


def _files(folder: Path) -> Iterator[Path]:
    """Broken links and closed folders are listed too, so that they are reported."""
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        files = (Path(parent, name) for name in names)
        yield from (file for file in files if not is_stray(file))
    yield from (Path(error.filename) for error in closed)
