"""Read a Word document as it stands with its tracked changes accepted."""

import re
from io import BytesIO
from xml.parsers.expat import ExpatError
from zipfile import ZipFile

import mammoth

from quoth.readers.archive import Archive
from quoth.readers.document import Document
from quoth.readers.html import parse_html

_STYLES = """
p[style-name='Title'] => p.title-page:fresh
p[style-name='Subtitle'] => p.title-page:fresh
p[style-name^='toc '] => p.toc:fresh
p[style-name='Chapter'] => h2:fresh
p[style-name^='Chapter Title'] => h2:fresh
p[style-name^='Chapter Head'] => h2:fresh
p[style-name^='Chapter Number'] => h2:fresh
p[style-name^='Heading 1'] => h1:fresh
p[style-name^='Heading 2'] => h2:fresh
p[style-name^='Heading 3'] => h3:fresh
p:unordered-list(1) => p.bullet:fresh
"""
_NOTE = re.compile(r'<li id="(?:foot|end)note-')
# What mammoth raises where a part is missing or is not as Word writes it.
_DAMAGE = (ExpatError, OSError, LookupError, ValueError, AttributeError, TypeError, RecursionError)


def read_docx(archive: Archive) -> Document:
    try:
        markup = mammoth.convert_to_html(
            _text_parts(archive),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(lambda _: {}),
        ).value
    except _DAMAGE as error:
        raise archive.broken("its text is not as Word writes it") from error
    # Word turns a paragraph that is typed with a dash, as dialogue may be, into an item of a list.
    markup = markup.replace('<p class="bullet">', "<p>- ")
    document = parse_html(_NOTE.sub('<li class="footnote" id="', markup))
    document.title = archive.xml("docProps/core.xml").findtext("{*}title") or next(
        (block.text for block in document.blocks[:1] if block.is_apparatus), ""
    )
    return document


def _text_parts(archive: Archive) -> BytesIO:
    """Return a copy without pictures, so that mammoth unzips only what has been checked."""
    names = [name for name in dict.fromkeys(archive.names) if name.endswith((".xml", ".rels"))]
    with ZipFile(copy := BytesIO(), "w") as parts:
        for name, data in zip(names, archive.read(names), strict=True):
            # The format forbids these, and mammoth would expand them. UTF-16 has the zeros.
            if b"<!ENTITY" in data.replace(b"\0", b""):
                raise archive.broken(f"its part {name!r} declares XML entities")
            parts.writestr(name, data)
    return copy
