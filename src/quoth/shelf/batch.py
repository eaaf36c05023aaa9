"""Attribute any number of books, into a folder of results or into one file."""

import os
from collections.abc import Iterable
from pathlib import Path

from quoth.attributors.loading import AttributorName
from quoth.cast_file import CastFile
from quoth.errors import QuothError
from quoth.export import Format
from quoth.export.destination import STANDARD_STREAM
from quoth.export.saving import names_folder
from quoth.shelf.folder import open_folder
from quoth.shelf.jobs import Settings
from quoth.shelf.listing import is_folder, list_books
from quoth.shelf.run import Outcome, Progress, Run

StrPath = str | os.PathLike[str]
_WITH_ROWS = ", ".join(one for one in Format if one.has_rows)


def attribute_books(
    books: StrPath | Iterable[StrPath],
    output: StrPath,
    *,
    format: Format | str | None = None,
    cast: CastFile | StrPath | None = None,
    doubtful: bool = False,
    attributor: str = AttributorName.DIALOGUE,
    model: StrPath | None = None,
    mentions: StrPath | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> list[Outcome]:
    """Do what `quoth attribute` does, for files and folders. Return an outcome for each book.

    `output` is a folder, a file, or `-` for standard output. A bad book has an `error` and stops
    no other. `progress` is called as each book ends, with its outcome and the number of books.
    Raises `QuothError` if the run cannot be done at all.
    """
    paths = [Path(books)] if isinstance(books, str | os.PathLike) else list(map(Path, books))
    target = None if Path(output) == STANDARD_STREAM else Path(output)
    is_for_several = len(paths) > 1 or any(map(is_folder, paths)) or format == Format.BOOKNLP
    to_folder = target is not None and names_folder(output, is_for_several)
    settings = Settings(
        Format.choose(format, target),
        doubtful,
        attributor,
        None if model is None else Path(model),
        None if mentions is None else os.fspath(mentions),
    )
    if doubtful and not settings.format.has_rows:
        raise QuothError(
            f"{settings.format} holds the whole book. Leave out --doubtful, or choose {_WITH_ROWS}."
        )
    if workers is not None and workers < 1:
        raise QuothError(f"Cannot run on {workers} workers. Give at least 1.")
    listed = list_books(paths)
    if len(listed) > 1 and not to_folder and not settings.format.has_rows:
        raise QuothError(
            f"{settings.format} holds one book, and there are {len(listed)}. "
            f"Give --output a folder, or choose {_WITH_ROWS}."
        )
    corrections = Path(cast) if isinstance(cast, str | os.PathLike) else cast
    run = Run(listed, settings, corrections, workers, progress)
    if target and to_folder:
        with open_folder(target, listed, settings) as folder:
            run.fill(folder)
    else:
        run.join(target)
    return run.outcomes
