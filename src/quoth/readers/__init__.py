"""Read a book in any format. A format's libraries are imported only for a file in it."""

from pathlib import Path

from quoth.book import Book
from quoth.book.plain_text import decode, require_size
from quoth.errors import QuothError
from quoth.readers.document import Document
from quoth.readers.formats import BY_SUFFIX, Format, find_format

__all__ = ["SUFFIXES", "read_book"]

SUFFIXES = frozenset(BY_SUFFIX)


def read_book(data: bytes, path: Path) -> Book:
    """Return the book in `data`, or raise `QuothError`. `path` names it, and need not exist."""
    file_format = find_format(data, path)
    if file_format is Format.ZIP:
        return _read_zip(data, path).to_book(path)
    require_size(len(data), path)
    if file_format is Format.HTML:
        from quoth.readers.html import read_html

        return read_html(data, path).to_book(path)
    if file_format is Format.MARKDOWN:
        from quoth.readers.markdown import read_markdown

        return read_markdown(data, path).to_book(path)
    return Book.from_text(decode(data, path), path.stem)


def _read_zip(data: bytes, path: Path) -> Document:
    from quoth.readers.archive import Archive
    from quoth.readers.epub import CONTAINER, read_epub

    archive = Archive(data, path)
    containers = [name for name in archive.names if name.endswith(CONTAINER)]
    if len(containers) == 1 or CONTAINER in containers:
        return read_epub(archive, min(containers, key=len))
    if any(name.startswith("word/") for name in archive.names):
        from quoth.readers.docx import read_docx

        return read_docx(archive)
    if "content.xml" in archive:
        raise QuothError(
            f"{path} is an OpenDocument file, which quoth does not read. Save it as .docx."
        )
    if BY_SUFFIX.get(path.suffix.lower()) is Format.ZIP:
        raise archive.broken("it lacks the parts of an EPUB or a DOCX")
    raise QuothError(f"{path} is a zip file but no EPUB or DOCX. Unzip it, and give what it holds.")
