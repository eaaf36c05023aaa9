"""Tell a file's format by its content, or by its extension where the content does not say."""

import re
from enum import Enum, auto
from pathlib import Path

from quoth.book.plain_text import ZIP_OPENING
from quoth.errors import QuothError


class Format(Enum):
    TEXT = auto()
    MARKDOWN = auto()
    HTML = auto()
    ZIP = auto()  # EPUB or DOCX


BY_SUFFIX = {
    ".txt": Format.TEXT,
    ".text": Format.TEXT,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".xhtml": Format.HTML,
    ".epub": Format.ZIP,
    ".docx": Format.ZIP,
}
_OPENING = 4096  # bytes
_PROLOGUE = rb"[\s\xef\xbb\xbf\xfe\xff]*+(?:(?:<\?.*?>|<!--.*?-->)\s*)*+"
_PAGE = re.compile(_PROLOGUE + rb"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE | re.DOTALL)
_FRAGMENT = re.compile(_PROLOGUE + rb"<(?:p|div|h\d|section|meta)[\s>]", re.IGNORECASE | re.DOTALL)
_OFFICE = b"\xd0\xcf\x11\xe0"
_CONVERT = "Convert it to EPUB or plain text, as Calibre can"
_UNREAD = [
    (rb"(?:\xef\xbb\xbf)?\s*%PDF-", "a PDF", _CONVERT),
    (rb"(?s).{60}(?:BOOKMOBI|TEXtREAd)|\xeaDRMION|CONT\x02\x00|TPZ0", "a Kindle book", _CONVERT),
    (rb"\s*\{\\rtf", "an RTF file", "Save it as .docx"),
    (_OFFICE, "an old Office file, such as a .doc", "Save it as .docx"),
    (rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a", "compressed", "Unpack it first"),
]


def find_format(data: bytes, path: Path) -> Format:
    """Raises `QuothError` for a format that is known and is not read."""
    if data.startswith(ZIP_OPENING):
        return Format.ZIP
    if data.startswith(_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise password_error(path)
    for signature, kind, remedy in _UNREAD:
        if re.match(signature, data):
            raise QuothError(f"{path} is {kind}, which quoth does not read. {remedy}.")
    named = BY_SUFFIX.get(path.suffix.lower())
    if not data or (named is Format.HTML and b"<" not in data):
        return Format.TEXT
    opening = data[:_OPENING].replace(b"\0", b"")  # so that tags in UTF-16 match too
    # A page under the name of an EPUB is what a failed download leaves.
    if named is not Format.ZIP and _PAGE.match(opening):
        return Format.HTML
    return named or (Format.HTML if _FRAGMENT.match(opening) else Format.TEXT)


def password_error(path: Path) -> QuothError:
    return QuothError(f"{path} is protected by a password. Save a copy without one.")
