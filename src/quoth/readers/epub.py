"""Read EPUB 2 and 3: the pages in the order of the spine, and the table of contents."""

import posixpath
from collections.abc import Iterator, Mapping
from html import unescape
from urllib.parse import unquote

from lxml.etree import _Element as Element

from quoth.errors import QuothError
from quoth.readers.archive import Archive
from quoth.readers.document import Document
from quoth.readers.html import add_html, decode_html
from quoth.readers.outline import Entry

CONTAINER = "META-INF/container.xml"
_FONTS = (".otf", ".ttf", ".ttc", ".woff", ".woff2")
_FONT_OBFUSCATION = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
_LICENCES = ("rights.xml", "sinf.xml", "license.lcpl")


def read_epub(archive: Archive, container: str) -> Document:
    """`container` is the archive's name for `CONTAINER`, which may be inside a folder."""
    folder = posixpath.dirname(container)
    if _is_encrypted(archive.xml(f"{folder}/encryption.xml")):
        raise _locked(archive)
    root_file = archive.xml(container).find(".//{*}rootfile[@full-path]")
    if root_file is None:
        raise archive.broken("it does not say where its text is")
    package_name = _resolve(archive, folder, root_file.attrib["full-path"])
    package = archive.xml(package_name)
    items = {item.get("id"): item for item in package.iterfind(".//{*}item[@href]")}
    spine = _spine(archive, package, items)
    pages = [item for item in spine if not item.get("media-type", "").startswith("image/")]
    names = list(
        dict.fromkeys(_resolve(archive, package_name, one.attrib["href"]) for one in pages)
    )

    document = Document(title=_text(package.find(".//{*}title")), pictures=len(spine) - len(pages))
    places = {}
    for name, data in zip(names, archive.read(names), strict=True):
        markup = decode_html(data)
        if markup is None and any(f"{folder}/{licence}" in archive for licence in _LICENCES):
            raise _locked(archive)
        if markup is None:
            raise archive.broken(f"its part {name!r} is not text")
        document.files.append(Entry(first := len(document.blocks), 1, ""))
        places[name] = add_html(markup, document) | {"": first}
    for item in sorted(filter(_is_contents, items.values()), key=_is_ncx):
        name = _resolve(archive, package_name, item.attrib["href"])
        document.contents = document.contents or list(_contents(archive, name, places))
    return document


def _is_encrypted(encryption: Element) -> bool:
    """Books without DRM list their fonts here too."""
    return any(
        not any(
            part.get("Algorithm") in _FONT_OBFUSCATION
            or part.get("URI", "").lower().endswith(_FONTS)
            for part in encrypted.iter("{*}EncryptionMethod", "{*}CipherReference")
        )
        for encrypted in encryption.iter("{*}EncryptedData")
    )


def _locked(archive: Archive) -> QuothError:
    return QuothError(f"{archive.path} is locked by DRM. Give a copy of the book that has none.")


def _spine(
    archive: Archive, package: Element, items: Mapping[str | None, Element]
) -> list[Element]:
    """Return the items to read in order, without those that only a link leads to."""
    references = list(package.iter("{*}itemref"))
    linear = [one for one in references if one.get("linear") != "no"] or references
    # Editors leave references to pages that they have removed, and reading apps pass them over.
    if not (spine := [items[one.get("idref")] for one in linear if one.get("idref") in items]):
        raise archive.broken("its list of pages is missing or empty")
    return spine


def _is_contents(item: Element) -> bool:
    return _is_ncx(item) or "nav" in item.get("properties", "").split()


def _is_ncx(item: Element) -> bool:
    return item.get("media-type") == "application/x-dtbncx+xml"


def _contents(
    archive: Archive, name: str, places: Mapping[str, Mapping[str, int]]
) -> Iterator[Entry]:
    """Yield the entries that lead somewhere. `places` has the block of each page's anchors."""
    for link, label, level in _links(archive.xml(name)):
        page, _, anchor = link.partition("#")
        anchors = places.get(_resolve(archive, name, page) if page else name, {})
        if (block := anchors.get(unquote(anchor))) is not None:
            yield Entry(block, level, _text(label))


def _links(contents: Element) -> Iterator[tuple[str, Element | None, int]]:
    """Yield each entry's link, label and depth, from EPUB 2's NCX or EPUB 3's navigation page."""
    for point in contents.iter("{*}navPoint"):
        if (content := point.find("{*}content")) is not None:
            depth = len(list(point.iterancestors()))
            yield content.get("src", ""), point.find("{*}navLabel"), depth
    for navigation in contents.iter("{*}nav"):
        if any("toc" in value for value in navigation.attrib.values()):
            for link in navigation.iter("{*}a"):
                yield link.get("href", ""), link, len(list(link.iterancestors("{*}li")))
            return


def _resolve(archive: Archive, base: str, link: str) -> str:
    """Return the member that a link in `base` names. Not every book escapes its links."""
    literal, unescaped = (
        posixpath.normpath(posixpath.join(posixpath.dirname(base), one)).lstrip("/")
        for one in (link, unquote(link))
    )
    return literal if literal in archive else unescaped


def _text(element: Element | None) -> str:
    # The XML parser leaves HTML's entities as they are.
    return "" if element is None else " ".join(unescape("".join(element.itertext())).split())
