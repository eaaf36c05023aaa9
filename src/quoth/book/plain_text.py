"""Read a file within the size limit, and turn its bytes into text."""

import re
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from quoth.errors import QuothError

MAX_MEGABYTES = 50
MAX_ZIP_MEGABYTES = 500  # pictures included; the text inside has the usual limit
ZIP_OPENING = b"PK\x03\x04"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_UTF8_MARK = b"\xe2\x80"  # opens a curly mark or a dash, so the file is damaged UTF-8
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
            f"Cannot read {path}: {error.strerror}. Give the path of a book's file."
        ) from error


def read_stream(file: BinaryIO, path: Path) -> bytes:
    """Return the rest of `file`, or raise `QuothError` if it is past the size limit."""
    opening = file.read(len(ZIP_OPENING))
    megabytes = MAX_ZIP_MEGABYTES if opening == ZIP_OPENING else MAX_MEGABYTES
    data = opening + file.read(megabytes * 10**6)
    require_size(len(data), path, megabytes)
    return data


def require_size(size: int, path: Path, megabytes: int = MAX_MEGABYTES) -> None:
    """Raise `QuothError` if `size` bytes are past the limit."""
    if size > megabytes * 10**6:
        raise QuothError(f"{path} is over {megabytes} MB. Split it into smaller files.")


def decode(data: bytes, path: Path) -> str:
    """Return the plain text of `data`, which came from `path`."""
    text = decode_any(data)
    if text is None or _OTHER_FORMAT.match(text):
        raise QuothError(f"{path} is not plain text. Save the book as a UTF-8 .txt file.")
    if not text.strip():
        raise QuothError(f"{path} is empty. Give a file that holds the text of a book.")
    return text


def decode_any(data: bytes, declared: str | None = None) -> str | None:
    """Return text or markup, which may have `declared` its encoding, or None for binary data."""
    likeliest = ["utf_8", declared] if declared else ["utf_8"]
    # Terse dialogue is so full of marks that the usual threshold takes it for noise.
    readings = from_bytes(data, threshold=2, cp_isolation=[*likeliest, *_ENCODINGS])
    # Valid UTF-8 is UTF-8, even where a few foreign words make it look unlikely.
    decoded = min(
        readings, key=lambda one: [one.encoding != name for name in likeliest], default=None
    )
    if decoded is None or (decoded.encoding == "cp1252" and _UTF8_MARK in data):
        return None
    return None if _is_binary(text := str(decoded)) else text


def normalise_lines(text: str) -> str:
    """Drop a byte order mark and end every line with `\\n`."""
    return _LINE_END.sub("\n", text.removeprefix("\ufeff"))


def _is_binary(text: str) -> bool:
    """A stray control code does not make a file binary, but one in a hundred does."""
    opening = text[:10_000]
    return len(_CONTROL_CODE.findall(opening)) * 100 > len(opening)
