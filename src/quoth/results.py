"""What `attribute` returns."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING

from quoth.book import Book, Span
from quoth.cast.characters import Cast, Narration
from quoth.language.quote_types import QuoteType

if TYPE_CHECKING:
    import polars

    from quoth.export import Format

DOUBTFUL = 0.8  # a line with less confidence is worth checking


@dataclass(frozen=True, slots=True)
class Quotation:
    """One run of speech without its marks. `text` is always `book.text[start:end]`."""

    start: int
    end: int
    text: str
    speaker: str | None
    confidence: float
    type: QuoteType
    chapter: int
    addressee: str | None

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < DOUBTFUL


@dataclass(frozen=True)
class Attribution:
    """A book's quotations in order, and the cast that their speakers come from."""

    book: Book
    cast: Cast = field(repr=False)
    quotations: Sequence[Quotation] = field(repr=False)
    model: str = "dialogue"  # the attributor, and the checksum of its weights
    narrations: Sequence[Narration] = field(default=(), repr=False)
    # The speaker of each span that a cast file pinned, or None if it is not speech.
    pinned: Mapping[Span, str | None] = field(default_factory=dict, repr=False)
    is_whole: bool = field(default=True, repr=False)  # or else only some of the lines

    @property
    def version(self) -> str:
        """quoth's version."""
        from importlib.metadata import version

        return version("quoth")

    def doubtful(self) -> Attribution:
        """Return this result with only the lines that are worth checking."""
        lines = tuple(one for one in self.quotations if one.is_doubtful)
        return replace(self, quotations=lines, is_whole=False)

    def render(self, format: Format | str) -> str | bytes:
        """Return the whole output in a format, such as `tei`. Only Parquet is bytes."""
        from quoth.export import render

        return render(self, format)

    def save(self, path: str | os.PathLike[str], format: Format | str | None = None) -> None:
        """Write the output, whole or not at all. By default the path's extension is the format."""
        from quoth.export import save

        save(self, path, format)

    def records(self) -> Iterator[dict[str, object]]:
        """Yield each quotation as a dictionary, with the name of the book first."""
        names = [column.name for column in fields(Quotation)]
        for quotation in self.quotations:
            yield {"book": self.book.name} | {name: getattr(quotation, name) for name in names}

    def to_polars(self) -> polars.DataFrame:
        """Return `records` as a data frame."""
        import polars

        numbers = {"start": int, "end": int, "confidence": float, "chapter": int}
        names = ["book", *(column.name for column in fields(Quotation))]
        return polars.DataFrame(self.records(), {name: numbers.get(name, str) for name in names})
