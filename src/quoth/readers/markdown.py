"""Read Markdown, as novelists write it."""

import re
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from quoth.book import Span
from quoth.book.chapters import heading_label
from quoth.book.paragraphs import find_paragraphs
from quoth.book.plain_text import decode, normalise_lines
from quoth.language.lexicon import words
from quoth.readers.document import Document
from quoth.readers.html import BLOCKS, parse_html

_FRONT_MATTER = re.compile(r"\s*---+ *\n((?:#.*\n)*[\w-]+:.*\n(?:.*\n){0,200}?)(?:---+|\.\.\.) *\n")
_TITLE = re.compile(r"""^[Tt]itle: +(?:(["'])(?P<quoted>.+)\1|(?P<bare>\w.*))""", re.MULTILINE)
_NOTE = re.compile(
    r"^\[\^[^\s\]]{1,40}\]:.*(?:\n+(?: {4}|\t).*)*|\[\^[^\s\]]{1,40}\]", re.MULTILINE
)
_HEADING_ATTRIBUTES = re.compile(r"^(#.*?)\{[#.-][^{}\n]{0,100}\} *$", re.MULTILINE)
_TILDES = re.compile(r"^[ \t]*~(?=~~)", re.MULTILINE)
_UNDERLINE = re.compile(r"(?:=+|-+) *$", re.MULTILINE)
_TAG = re.compile(r"\s*</?([A-Za-z][\w-]*)")
_INLINE_TAGS = BLOCKS | words(
    """a abbr b big br cite code del em font i img ins mark q s small span strike strong sub sup
    tbody td th thead u"""
)
_OPENING_TAGS = _INLINE_TAGS | words("body head html iframe link meta nav script style svg title")


def read_markdown(data: bytes, path: Path) -> Document:
    source = normalise_lines(decode(data, path))
    front_matter = _FRONT_MATTER.match(source)
    source = source[front_matter.end() :] if front_matter else source
    source = _HEADING_ATTRIBUTES.sub(r"\1", _NOTE.sub("", source))
    # In a novel, tildes part scenes and an indent opens a paragraph. Neither starts code.
    source = _TILDES.sub("&#126;", source)
    parser = MarkdownIt("commonmark").enable("table").disable("code")
    parser.core.ruler.after("block", "markers", _keep_markers)
    parser.core.ruler.after("inline", "brackets", _keep_brackets)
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


def _keep_brackets(state: StateCore) -> None:
    """Words in angle brackets, such as `<I hear you>`, are text though they look like a tag."""
    for block in state.tokens:
        if block.type == "html_block" and _is_text(block.content, _OPENING_TAGS):
            block.content = f"<p>{escape(block.content)}</p>"
        for token in block.children or ():
            if token.type == "html_inline" and _is_text(token.content, _INLINE_TAGS):
                token.type = "text"


def _is_text(markup: str, tags: frozenset[str]) -> bool:
    """A tag has a known name in lower case, and gives its attributes values."""
    if not (tag := _TAG.match(markup)):
        return False  # a comment
    attributes = markup[tag.end() :].partition(">")[0].strip(" /\n")
    return tag[1] not in tags or (bool(attributes) and "=" not in attributes)


def _title(front_matter: str) -> str:
    """People leave a colon in a title unquoted, so the field is not parsed as YAML."""
    field = _TITLE.search(front_matter)
    return (field["quoted"] or field["bare"]) if field else ""


def _only_title(document: Document) -> str:
    """Return the opening heading, if it is the only one of the first level and has no number."""
    titles = [block for block in document.blocks if block.level == 1]
    is_title = titles == document.blocks[:1] and titles and not heading_label(titles[0].text)
    return titles[0].text if is_title else ""
