"""Tell a book's own text from Project Gutenberg's header, licence and notes."""

import re

from quoth.book.span import Span

_HEADER_END = re.compile(
    r"\*\*\* ?START OF (?:THE|THIS) PROJECT GUTENBERG(?:[^*]{0,300}\*\*\*|.*)"
    r"|\nSTART OF (?:THE|THIS) PROJECT GUTENBERG.*"  # Markdown takes the stars for emphasis
    r"|\*END\*? ?THE SMALL PRINT.*",
    re.IGNORECASE,
)
_LICENCE_START = re.compile(r"\n[ *]{0,8}END OF (?:THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
NOTE = re.compile(
    r"\[(?:Footnote|Illustration|Sidenote|Transcriber)(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,20000}+\]"
)
_TITLE = re.compile(r"^Title: +(.+(?:\n +\S.*)*)", re.MULTILINE)


def find_body(text: str) -> Span:
    """Return all of `text` that is neither header nor licence."""
    header = _HEADER_END.search(text)
    start = header.end() if header else 0
    licence = _LICENCE_START.search(text, start)
    return Span(start, licence.start() if licence else len(text))


def find_notes(text: str) -> list[Span]:
    """Return the captions and footnotes, which stand in square brackets."""
    return [Span(*note.span()) for note in NOTE.finditer(text)]


def find_title(text: str, body: Span) -> str:
    """Return the title that the header before `body` gives, if there is one."""
    title = _TITLE.search(text, 0, body.start)
    return " ".join(title[1].split()) if title else ""
