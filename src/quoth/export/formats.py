"""The formats of a result, and what each can do."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from quoth.errors import QuothError
from quoth.export.destination import encode

if TYPE_CHECKING:
    from quoth.results import Attribution


class Format(StrEnum):
    """Each value names a module of this package that has a `render` function."""

    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    PARQUET = "parquet"
    SCRIPT = "script"
    HTML = "html"
    TEI = "tei"
    GEXF = "gexf"
    BOOKNLP = "booknlp"

    @classmethod
    def choose(cls, name: str | None, path: Path | None = None) -> Format:
        """Return the format called `name`. With no name, go by `path`, or else take the table."""
        if name is None and path and path.suffix.lower() in _UNWRITTEN_SUFFIXES:
            raise QuothError(
                f"quoth writes no {path.suffix} files. Name a format: {', '.join(cls)}."
            )
        if name is None:
            return (cls.of(path) if path else None) or cls.TABLE
        try:
            return cls(name)
        except ValueError:
            raise QuothError(f"There is no format {name!r}. Choose {', '.join(cls)}.") from None

    @classmethod
    def of(cls, path: Path) -> Format | None:
        """Return the format that a file's extension stands for."""
        known = {one.suffixes[0]: one for one in cls} | _OTHER_SUFFIXES
        return known.get("".join(path.suffixes[-2:]).lower()) or known.get(path.suffix.lower())

    @property
    def suffixes(self) -> tuple[str, ...]:
        """The extension of each file that a result is saved in, the main one first."""
        return _SUFFIXES.get(self, (f".{self}",))

    @property
    def has_rows(self) -> bool:
        """Whether it only lists spans, so that books can be joined and spans left out."""
        return self in (Format.TABLE, Format.JSONL, Format.CSV, Format.PARQUET)

    def render(self, result: Attribution) -> Iterator[str | bytes]:
        """Yield the main file in pieces."""
        yield from self._module.render(result)

    def files(self, result: Attribution) -> list[bytes]:
        """Return the content of a file for each of `suffixes`."""
        if not (result.is_whole or self.has_rows):
            raise QuothError(
                f"{self} holds the whole book. Give the result, not its doubtful lines."
            )
        files = self._module.files(result) if self is Format.BOOKNLP else [self.render(result)]
        return [b"".join(map(encode, pieces)) for pieces in files]

    def combine(self, files: Iterable[bytes]) -> Iterator[bytes]:
        """Make one file of several books' rows."""
        yield from self._module.combine(files) if self in _WITH_HEADERS else files

    @property
    def _module(self) -> ModuleType:
        return import_module(f"{__package__}.{self}")


_WITH_HEADERS = (Format.CSV, Format.PARQUET)
_SUFFIXES = {
    Format.TABLE: (".table.txt",),
    Format.SCRIPT: (".script.jsonl",),
    Format.TEI: (".tei.xml",),
    Format.BOOKNLP: (".quotes", ".tokens", ".entities"),
}
_OTHER_SUFFIXES = {
    ".txt": Format.TABLE,
    ".json": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".htm": Format.HTML,
    ".tei": Format.TEI,
    ".xml": Format.TEI,
}
# These promise something that the table is not.
_UNWRITTEN_SUFFIXES = (".docx", ".epub", ".ods", ".pdf", ".tsv", ".xls", ".xlsx", ".yaml", ".yml")
