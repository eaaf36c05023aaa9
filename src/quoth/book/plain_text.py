"""Read a plain text file."""

import re
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from quoth.errors import QuothError

MAX_MEGABYTES = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x19]")
_OTHER_FORMAT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype html|<html)", re.IGNORECASE)
# A file whose line ends were converted twice has "\r\r\n", which is still one line end.
_LINE_END = re.compile(r"\r\r?\n|\r")


def read_text(path: Path) -> str:
    """Return the decoded file, or raise `QuothError` if it holds no plain text."""
    return decode(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    """Return the file, or raise `QuothError` if it is unreadable or past the size limit."""
    try:
        with path.open("rb") as file:
            return read_stream(file, path)
    except OSError as error:
        raise QuothError(
            f"Cannot read {path}: {error.strerror}. Give the path of a text file."
        ) from error


def read_stream(file: BinaryIO, path: Path) -> bytes:
    """Return the rest of `file`, or raise `QuothError` if it is past the size limit."""
    data = file.read(MAX_MEGABYTES * 10**6 + 1)
    if len(data) > MAX_MEGABYTES * 10**6:
        raise QuothError(f"{path} is over {MAX_MEGABYTES} MB. Split it into smaller files.")
    return data


def decode(data: bytes, path: Path) -> str:
    """Return the text of `data`, which came from `path`."""
    # Valid UTF-8 is UTF-8, even where a few foreign words make it look unlikely.
    readings = from_bytes(data, cp_isolation=_ENCODINGS)
    decoded = min(readings, key=lambda one: one.encoding != "utf_8", default=None)
    if decoded is None or not _is_plain(text := str(decoded)):
        raise QuothError(f"{path} is not plain text. Save the book as a UTF-8 .txt file.")
    if not text.strip():
        raise QuothError(f"{path} is empty. Give a file that holds the text of a book.")
    return text


def normalise_lines(text: str) -> str:
    """Drop a byte order mark and end every line with `\\n`."""
    return _LINE_END.sub("\n", text.removeprefix("\ufeff"))


def _is_plain(text: str) -> bool:
    """A stray control code does not make a file binary, but one in a hundred does."""
    opening = text[:10_000]
    return not _OTHER_FORMAT.match(opening) and len(_CONTROL_CODE.findall(opening)) * 100 <= len(
        opening
    )
