"""Check a novel in PDNC's layout before anything is made from it."""

import ast
import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from quoth.corpora.pdnc import (
    FILES,
    name_key,
    read_book,
    read_gold,
    read_novel,
    read_rows,
    read_spans,
)
from quoth.errors import QuothError

_NAME = re.compile(r"[^\W_][\w .,'’&()-]*")
_COLUMNS = {
    FILES[1]: (
        *("quoteID", "quoteText", "subQuotationList", "quoteByteSpans"),
        *("speaker", "addressees", "quoteType"),
    ),
    FILES[2]: ("Character ID", "Main Name", "Aliases", "Gender", "Category"),
}
_LISTS = {"subQuotationList", "quoteByteSpans", "addressees", "Aliases"}


def check_novel(folder: Path) -> None:
    """Raise `QuothError` with the first fault, naming its file and row."""
    if not _NAME.fullmatch(folder.name):
        raise QuothError(f"{folder.name!r} is not a plain name for a novel.")
    for name in FILES:
        if not (folder / name).is_file():
            raise QuothError(f"{folder.name}/{name} is missing.")
    with _blaming(folder, FILES[0]):
        text = read_book(folder).text
    tables = {name: _checked_rows(folder, name) for name in _COLUMNS}
    for number, row in enumerate(tables[FILES[1]], 1):
        with _blaming(folder, f"{FILES[1]}, row {number}"):
            _check_spans(row, text)
    with _blaming(folder, FILES[1]):
        read_gold(folder)
        for (_, end), (start, _) in pairwise(read_novel(folder).spans):
            if start < end:
                raise ValueError(f"two spans overlap at {start}")


def _checked_rows(folder: Path, name: str) -> list[dict[str, str]]:
    with _blaming(folder, name):
        if not (rows := read_rows(folder / name)):
            raise ValueError("it has no rows")
        if missing := [column for column in _COLUMNS[name] if column not in rows[0]]:
            raise ValueError(f"it has no column {missing[0]}")
    for number, row in enumerate(rows, 1):
        with _blaming(folder, f"{name}, row {number}"):
            if None in row or None in row.values():
                raise ValueError("it has more or fewer cells than the header")
            for column in sorted(_LISTS & row.keys()):
                _check_list(column, row[column] or "[]" * (column == "addressees"))
    return rows


def _check_list(column: str, cell: str) -> None:
    try:
        items = ast.literal_eval(cell)
    except SyntaxError, ValueError:
        items = None
    kinds = (list, tuple) if column == "quoteByteSpans" else str
    if not isinstance(items, list | set) or not all(isinstance(item, kinds) for item in items):
        raise ValueError(f"{column} is not a list: {cell[:40]!r}")


def _check_spans(row: dict[str, str], text: str) -> None:
    spans, quoted = read_spans(row), ast.literal_eval(row["subQuotationList"])
    if not spans or len(spans) != len(quoted):
        raise ValueError(f"it has {len(spans)} spans for {len(quoted)} runs of speech")
    for (start, end), words in zip(spans, quoted, strict=True):
        if not 0 <= start < end <= len(text) or name_key(text[start:end]) != name_key(words):
            raise ValueError(f"{FILES[0]} does not have its words from {start} to {end}")


@contextmanager
def _blaming(folder: Path, place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, csv.Error) as error:
        raise QuothError(f"{folder.name}/{place} is malformed: {error}.") from None
