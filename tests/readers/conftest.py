from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from quoth import Book

_CONTAINER = """<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0">
<rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>"""
_PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>The Ferry</dc:title></metadata>
<manifest>{items}
<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
<item id="nav" href="nav/nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
</manifest><spine toc="ncx">{spine}</spine></package>"""
_PAGE = """<?xml version="1.0" encoding="utf-8"?>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title/></head><body>{}</body></html>"""


@pytest.fixture(scope="session")
def read():
    """Read text or bytes as a file of some name."""

    def read(content, name):
        data = content.encode() if isinstance(content, str) else content
        return Book.from_bytes(data, Path(name))

    return read


@pytest.fixture(scope="session")
def paragraphs():
    return lambda book: [book.text[start:end] for start, end in book.paragraphs]


@pytest.fixture(scope="session")
def zipped():
    def zipped(members, method=ZIP_DEFLATED):
        with ZipFile(file := BytesIO(), "w", method, compresslevel=1) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return file.getvalue()

    return zipped


@pytest.fixture(scope="session")
def epub_parts():
    """Return the members of an EPUB, from each page's link and body. It has no contents yet."""

    def epub_parts(pages, non_linear=()):
        items = [
            f'<item id="p{number}" href="{link}" media-type="application/xhtml+xml"/>'
            for number, link in enumerate(pages)
        ]
        spine = [
            f'<itemref idref="p{number}" linear="{"no" if link in non_linear else "yes"}"/>'
            for number, link in enumerate(pages)
        ]
        return {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": _CONTAINER,
            "OPS/book.opf": _PACKAGE.format(items="".join(items[::-1]), spine="".join(spine)),
        } | {f"OPS/{link}": _PAGE.format(body) for link, body in sorted(pages.items())}

    return epub_parts


@pytest.fixture(scope="session")
def word():
    """Return a DOCX. A paragraph is text, a style with text, or the XML inside a `w:p`."""

    def word(*paragraphs):
        document = docx.Document()
        for paragraph in paragraphs:
            style, text = paragraph if isinstance(paragraph, tuple) else (None, paragraph)
            added = document.add_paragraph("" if text.startswith("<w:") else text, style)
            if text.startswith("<w:"):
                added._p.extend(parse_xml(f"<w:p {nsdecls('w')}>{text}</w:p>"))
        document.save(file := BytesIO())
        return file.getvalue()

    return word
