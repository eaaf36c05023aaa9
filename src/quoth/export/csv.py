"""CSV for spreadsheets: a row for each span of speech."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import fields

from quoth.results import Attribution, Quotation

# Without a byte order mark, Excel does not read a file as UTF-8.
_HEADER = "\ufeffbook," + ",".join(column.name for column in fields(Quotation)) + "\r\n"
_FORMULA = re.compile(r"[\t\r]|[\s\x00]*[-=+@\uff0d\uff1d\uff0b\uff20]")


def render(result: Attribution) -> Iterator[str]:
    rows = io.StringIO()
    csv.writer(rows).writerows(map(_inert, record.values()) for record in result.records())
    yield _HEADER
    yield rows.getvalue()


def combine(files: Iterable[bytes]) -> Iterator[bytes]:
    yield (header := _HEADER.encode())
    for file in files:
        yield file.removeprefix(header)


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
