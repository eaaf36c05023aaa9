"""The work on one book, and what decides whether it needs doing again."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from quoth.attribution import attribute
from quoth.attributors import Attributor
from quoth.attributors.loading import AttributorName, load_attributor
from quoth.book import Book
from quoth.cast_file import CastFile
from quoth.errors import QuothError
from quoth.export import Format
from quoth.results import Attribution
from quoth.shelf.listing import Listing


class Settings(NamedTuple):
    """What a run asks of every book."""

    format: Format = Format.TABLE
    doubtful: bool = False
    attributor: str = AttributorName.DIALOGUE
    model: Path | None = None
    mentions: str | None = None

    def load(self) -> Attributor:
        return _loaded(self.attributor, self.model, self.mentions, self._versions())

    def inputs(self) -> Iterator[Path]:
        """Yield the files of the model and of the mentions."""
        for path in (Path(given) for given in (self.model, self.mentions) if given):
            yield from (file for file in (path, *sorted(path.rglob("*"))) if file.is_file())

    def fingerprint(self) -> str:
        options = self.format, self.doubtful, self.attributor, self.mentions is None
        return digest(" ".join(map(str, [*options, self._versions(), maker()])).encode())

    def _versions(self) -> tuple[tuple[int, int], ...]:
        """A model may be a gigabyte, so its size and date stand for its content."""
        return tuple((stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, self.inputs()))


class Product(NamedTuple):
    files: list[bytes]
    spans: int  # in the book, whether or not the files list them all


@dataclass(frozen=True)
class Job:
    """All that a worker needs of a book, so it may be on a machine that cannot see the files."""

    book: Listing
    data: bytes = field(repr=False)
    cast: CastFile | None = None

    @classmethod
    def read(cls, book: Listing, cast: CastFile | Path | None = None) -> Self:
        return cls(book, book.read(), CastFile.read(cast) if isinstance(cast, Path) else cast)

    @cached_property
    def content(self) -> str:
        return digest(self.data)

    @cached_property
    def corrections(self) -> str:
        """A digest of what the cast file says. Its comments and layout do not count."""
        return digest(self.cast.to_yaml().encode()) if self.cast else ""

    def attribute(self, attributor: Attributor | None = None) -> Attribution:
        book = replace(Book.from_bytes(self.data, self.book.label), name=self.book.name)
        return attribute(book, attributor=attributor, cast=self.cast)

    def run(self, settings: Settings) -> Product:
        result = self.attribute(settings.load())
        shown = result.doubtful() if settings.doubtful else result
        return Product(settings.format.files(shown), len(result.quotations))


def reason(book: Listing, error: BaseException) -> str:
    """Say why a book was skipped, naming it."""
    if not isinstance(error, QuothError):
        return f"{book.label} raised {error!r}."
    return str(error) if str(book.label) in str(error) else f"{book.label}: {error}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def maker() -> str:
    """Hash quoth's code, models and templates, which can change under one version number."""
    files = sorted(Path(__file__).parents[1].rglob("[!.]*"))
    shipped = (file for file in files if file.is_file() and file.parent.name != "__pycache__")
    return digest("".join(digest(file.read_bytes()) for file in shipped).encode())[:16]


@lru_cache(maxsize=1)
def _loaded(name: str, model: Path | None, mentions: str | None, versions: object) -> Attributor:
    """Load once for each process, and again if the files have changed."""
    return load_attributor(name, model, mentions)
