"""Read HTML and XHTML, which the other kinds of markup are turned into."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from charset_normalizer.utils import any_specified_encoding
from lxml import etree

from quoth.book.chapters import heading_label
from quoth.book.plain_text import decode_any
from quoth.errors import QuothError
from quoth.language.lexicon import words
from quoth.readers.document import Block, Document

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = words(
    """address article aside blockquote caption center dd details div dl dt fieldset figcaption
    figure footer form header hgroup hr li main ol p pre section summary table tr ul"""
).union(_HEADINGS)
_UNREAD_TAGS = words(
    "button del desc iframe nav noframes noscript rp rt script select style template textarea title"
)
# Classes, EPUB's types and ARIA's roles, without hyphens and the like.
_NOTES = words(
    "footnote footnotes endnote endnotes rearnote rearnotes noteref footnoteref fnanchor"
)
_PAGE_MARKS = words("pagebreak pagenum pageno pagenumber")
_APPARATUS = words(
    """acknowledgments colophon copyrightpage cover dedication foreword halftitlepage imprint
    preface titlepage toc"""
)

_NUMBER = r"(?:\d{1,4}|[*†‡§]{1,3})"
_NOTE_LINK = re.compile(rf"[\[({{](?:{_NUMBER}|[A-Za-z])[\])}}]|[*†‡§]")
_RAISED_NOTE = re.compile(rf"{_NUMBER}|{_NOTE_LINK.pattern}")
_PAGE_NUMBER = re.compile(r"(?i)\W{0,2}(?:page|pg|p)?\W{0,2}(?:\d+|[ivxlc]+)\W{0,2}")
_MOST_MARK_PIECES = 6
_OPENING_MARKS = ("“", "‘", '"', "'", "«")
_INITIAL = re.compile(rf"[{''.join(_OPENING_MARKS)}]?[A-Z]")
_NOT_SHOWN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_KEEPS_LINES = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\xad\u200b\u2060\ufeff]")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_CHUNK = re.compile(rb".{1,16384}[^<]*", re.DOTALL)
_DEEPEST = 1000


def read_html(data: bytes, path: Path) -> Document:
    markup = decode_html(data)
    if markup is None:
        raise QuothError(f"{path} is not readable HTML. Save the page again as UTF-8.")
    return parse_html(markup)


def decode_html(data: bytes) -> str | None:
    declared = any_specified_encoding(data)
    # To a browser, these two names mean Windows-1252.
    return decode_any(data, None if declared in ("ascii", "latin_1") else declared)


def parse_html(markup: str) -> Document:
    document = Document()
    add_html(markup, document)
    return document


def add_html(markup: str, document: Document) -> dict[str, int]:
    """Add a page to `document`, and return the number of the block that each anchor is at."""
    page = _Page(document)
    # The stubs ask a target for every callback, though lxml needs only those that it has.
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)  # type: ignore[call-overload]
    for chunk in _CHUNK.finditer(markup.encode(errors="replace") or b" "):
        parser.feed(chunk[0])
        # Tags that are never closed pile up, and the parser searches them at each stray end tag.
        if len(page.open) > _DEEPEST:
            del page.open[1:]
            parser.close()
            parser.feed(b"<body>")
    parser.close()
    page.end_block()
    return page.anchors


class _Element(NamedTuple):
    """An open element: where its text starts, and how text inside it is read."""

    tag: str = ""
    pieces: list[str] | None = None
    first_piece: int = 0
    mark: re.Pattern[str] | None = None  # text that shows it to be no part of the sentence
    level: int = 0
    quotations: int = 0
    is_unread: bool = False
    is_apparatus: bool = False
    is_preformatted: bool = False
    is_stanza: bool = False


class _Page:
    """Takes the parser's events, so that no tree is built however large or deep the page is."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.anchors: dict[str, int] = {}
        self.open = [_Element()]
        self._pieces: list[str] = []  # of the block so far, which starts with no white space
        self._is_line_empty = True
        self._waiting_anchors: list[str] = []
        self._initial = ""  # a drop capital that is a picture
        self._has_title = bool(document.title)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = self.open[-1]
        kinds = _kinds(attributes)
        is_unread = outer.is_unread or _is_unread(tag, attributes, kinds)
        self._waiting_anchors += [attributes[key] for key in ("id", "name") if key in attributes]
        if not is_unread:
            self._start_shown(tag, attributes)
        self.open.append(
            _Element(
                tag,
                self._pieces,
                len(self._pieces),
                _mark(tag, attributes, kinds),
                _HEADINGS.get(tag, outer.level),
                outer.quotations + (tag == "q"),
                is_unread,
                outer.is_apparatus or not kinds.isdisjoint(_APPARATUS),
                outer.is_preformatted
                or tag == "pre"
                or bool(_KEEPS_LINES.search(attributes.get("style", ""))),
                outer.is_stanza or "stanza" in kinds,
            )
        )

    def end(self, tag: str) -> None:
        if len(self.open) == 1:
            return
        element = self.open[-1]
        if element.tag == "title":
            self._has_title = True
        if not element.is_unread:
            self._end_shown(element)
        self.open.pop()

    def data(self, text: str) -> None:
        element = self.open[-1]
        if element.tag == "title" and not self._has_title:
            self.document.title += text
        if element.is_unread:
            return
        text = _INVISIBLE.sub("", text)
        self._write(text if element.is_preformatted else text.replace("\n", " "))

    def comment(self, text: str) -> None:
        """XHTML's character data comes as a comment."""
        if text.startswith("[CDATA["):
            self.data(text.removeprefix("[CDATA[").removesuffix("]]"))

    def close(self) -> None:
        """The parser requires this. A block may run on after the parser is restarted."""

    def end_block(self) -> None:
        element = self.open[-1]
        whole = "".join(self._pieces)
        self.document.blocks += [
            Block(text, element.level, element.is_apparatus)
            for text in ([whole] if element.level else _BLANK_LINE.split(whole))
            if text.strip()
        ]
        self._pieces = []
        self._is_line_empty = True

    def _start_shown(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = self.open[-1]
        if tag in BLOCKS:
            self._break(outer, tag)
        elif tag == "br" and self._is_line_empty and not outer.level:
            self.end_block()
        elif tag == "br":
            self._end_line()
        elif tag in ("td", "th"):
            self._write(" ")
        elif tag == "q":
            self._write("“‘"[outer.quotations % 2])
        elif tag in ("img", "image"):
            self._add_picture(attributes.get("alt", "").strip())

    def _end_shown(self, element: _Element) -> None:
        first = element.first_piece
        is_whole = element.pieces is self._pieces
        inside = self._pieces[first : first + _MOST_MARK_PIECES + 1] if is_whole else []
        is_short = 0 < len(inside) <= _MOST_MARK_PIECES
        if element.mark and is_short and element.mark.fullmatch("".join(inside).strip()):
            del self._pieces[first:]
        if element.tag == "q":
            if inside and inside[0].startswith(("“", '"', "«")):
                self._pieces[first - 1] = ""  # it has marks of its own
            else:
                self._write("’”"[element.quotations % 2])
        elif element.tag in BLOCKS:
            self._break(self.open[-2], element.tag)

    def _break(self, outer: _Element, tag: str) -> None:
        """The blocks inside a stanza or a heading are its lines."""
        if not (outer.is_stanza or outer.level) or tag in _HEADINGS or (tag == "p" and outer.level):
            self.end_block()
        elif not self._is_line_empty:
            self._end_line()

    def _end_line(self) -> None:
        self._write("\n")
        self._is_line_empty = True

    def _add_picture(self, description: str) -> None:
        self.document.pictures += 1
        if self.open[-1].level and heading_label(description):
            self._write(f"{description} ")
        elif _INITIAL.fullmatch(description) and len(self._pieces) < _MOST_MARK_PIECES:
            self._initial = description

    def _write(self, text: str) -> None:
        if text.strip():
            text = self._with_drop_capital(text)
            self.anchors |= dict.fromkeys(self._waiting_anchors, len(self.document.blocks))
            self._waiting_anchors = []
            self._is_line_empty = False
        if self._pieces or text.strip():
            self._pieces.append(text)

    def _with_drop_capital(self, text: str) -> str:
        """Restore a first letter that is a picture, or that stands in a block of its own."""
        initial, self._initial = self._initial, ""
        blocks = self.document.blocks
        runs_on = blocks and not self._pieces and text.lstrip()[0].islower()
        if runs_on and not blocks[-1].level and _INITIAL.fullmatch(blocks[-1].text.strip()):
            initial = blocks.pop().text.strip()
        if not initial or text.lstrip().startswith((initial[-1], *_OPENING_MARKS)):
            return text
        return initial + (text if initial[-1] in "AIO" else text.lstrip())


def _kinds(attributes: Mapping[str, str]) -> frozenset[str]:
    names = " ".join(attributes[key] for key in ("class", "epub:type", "role") if key in attributes)
    return words(names.lower().replace("doc-", "").replace("-", "").replace("_", ""))


def _is_unread(tag: str, attributes: Mapping[str, str], kinds: frozenset[str]) -> bool:
    is_hidden = "hidden" in attributes or _NOT_SHOWN.search(attributes.get("style", ""))
    return (
        tag in _UNREAD_TAGS
        or not kinds.isdisjoint(_NOTES)
        or (bool(is_hidden) and tag not in ("html", "body"))  # a script shows those
    )


def _mark(tag: str, attributes: Mapping[str, str], kinds: frozenset[str]) -> re.Pattern[str] | None:
    """A class such as `pagebreak` may be on real text too, so the text has the last word."""
    if not kinds.isdisjoint(_PAGE_MARKS) and tag not in _HEADINGS:
        return _PAGE_NUMBER
    if tag == "sup":
        return _RAISED_NOTE
    return _NOTE_LINK if tag == "a" and "href" in attributes else None
