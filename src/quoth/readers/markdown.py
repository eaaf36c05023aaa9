"""Read Markdown, as novelists write it."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from quoth.book import Span
from quoth.book.chapters import heading_label
from quoth.book.paragraphs import find_paragraphs
from quoth.book.plain_text import decode, normalise_lines
from quoth.readers.document import Document
from quoth.readers.html import parse_html

_FRONT_MATTER = re.compile(r"\s*---+ *\n((?:#.*\n)*[\w-]+:.*\n(?:.*\n){0,200}?)(?:---+|\.\.\.) *\n")
_TITLE = re.compile(r"""^[Tt]itle: +(?:(["'])(?P<quoted>.+)\1|(?P<bare>\w.*))""", re.MULTILINE)
_NOTE = re.compile(
    r"^\[\^[^\s\]]{1,40}\]:.*(?:\n+(?: {4}|\t).*)*|\[\^[^\s\]]{1,40}\]", re.MULTILINE
)
_HEADING_ATTRIBUTES = re.compile(r"^(#.*?)\{[#.-][^{}\n]{0,100}\} *$", re.MULTILINE)
_UNDERLINE = re.compile(r"(?:=+|-+) *$", re.MULTILINE)


def read_markdown(data: bytes, path: Path) -> Document:
    source = normalise_lines(decode(data, path))
    front_matter = _FRONT_MATTER.match(source)
    source = source[front_matter.end() :] if front_matter else source
    source = _HEADING_ATTRIBUTES.sub(r"\1", _NOTE.sub("", source))
    # In a novel, an indent opens a paragraph and not a block of code.
    parser = MarkdownIt("commonmark").enable("table").disable("code")
    parser.core.ruler.after("block", "markers", _keep_markers)
    document = parse_html(parser.render(_with_blank_lines(source)))
    document.title = (_title(front_matter[1]) if front_matter else "") or _only_title(document)
    return document


def _with_blank_lines(source: str) -> str:
    """Part paragraphs that stand one to a line, which Markdown would run together."""
    pieces, done = [], 0
    for start, _ in find_paragraphs(source, Span(0, len(source))):
        line = source.rfind("\n", done, start) + 1
        underlines_title = source[line - 2 : line - 1].isalnum() and _UNDERLINE.match(source, start)
        if line > done and not underlines_title:
            pieces.append(source[done:line])
            done = line
    return "\n".join([*pieces, source[done:]])


def _keep_markers(state: StateCore) -> None:
    """An item may open with the dash of dialogue or the year of a diary. A rule parts scenes."""
    lines = state.src.split("\n")
    for rule in state.tokens:
        if rule.type == "hr" and rule.map:
            rule.type, rule.content = "html_block", f"<p>{lines[rule.map[0]].strip('> ')}</p>"
    for item, text in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type == "list_item_open" and text.type == "inline":
            text.content = f"{item.info}{item.markup} {text.content}"


def _title(front_matter: str) -> str:
    """People leave a colon in a title unquoted, so the field is not parsed as YAML."""
    field = _TITLE.search(front_matter)
    return (field["quoted"] or field["bare"]) if field else ""


def _only_title(document: Document) -> str:
    """Return the opening heading, if it is the only one of the first level and has no number."""
    titles = [block for block in document.blocks if block.level == 1]
    is_title = titles == document.blocks[:1] and titles and not heading_label(titles[0].text)
    return titles[0].text if is_title else ""
