"""Choose the chapters among a book's headings, or among the entries of its contents."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import NamedTuple

from quoth.book import Span
from quoth.book.chapters import find_chapters, find_headings, heading_label

_APPARATUS = re.compile(
    r"""(?:(?:table\ of\ )?contents|(?:front\ )?cover|(?:half[-\ ]?)?title(?:\ ?page)?|dedication
        |epigraph|introduction|(?:list\ of\ )?illustrations|(?:foot|end)?notes|glossary|index
        |imprint|colophon|(?:author|editor|translator|transcriber)['’]s\ (?:notes?|preface)
        |(?:preface|foreword|afterword|(?:un)?copyright|acknowledge?ments?|also\ by|praise\ for
          |about\ the\ (?:author|publisher|book)|(?:the\ full\ )?project\ gutenberg)\b.*
    )\W*""",
    re.IGNORECASE | re.VERBOSE,
)
_IMPRINT = re.compile(r"©|\b(?:Copyright|All rights reserved|ISBN)\b")
_SENTENCE_END = re.compile(r"""[^\W\d_]{2}(?:[.!?…]|[,—]["'”’»])""")
_DIALOGUE = re.compile(r"""^["'“‘«—–―-]|[,.!?]["”’»]""", re.MULTILINE)
_PARTS = ("part", "book", "volume")
_LONGEST_PAGE = 1000  # of a title or an imprint, with any epigraph


class Entry(NamedTuple):
    """A heading, or a line of the contents."""

    start: int
    level: int
    heading: str


@dataclass
class _Section:
    entry: Entry
    opening: str  # its text up to the next entry, less the heading
    label: str  # such as "chapter iv"
    sections: list[_Section] = field(default_factory=list)

    @property
    def opens_with_story(self) -> bool:
        is_short = len(self.opening) < _LONGEST_PAGE
        is_imprint = is_short and not self.label and _IMPRINT.search(self.opening)
        is_apparatus = is_imprint or _APPARATUS.fullmatch(self.entry.heading)
        return not is_apparatus and bool(_SENTENCE_END.search(self.opening))

    @property
    def has_story(self) -> bool:
        return self.opens_with_story or any(section.has_story for section in self.sections)


def outline_of_headings(blocks: Iterable[tuple[int, str]]) -> list[Entry]:
    """Number the blocks that have a level. A chapter's number and title make one entry."""
    entries: list[Entry] = []
    for number, (level, text) in enumerate(blocks):
        if not level:
            continue
        heading = " ".join(text.split())
        above = entries[-1] if entries and entries[-1].start == number - 1 else None
        label = heading_label(above.heading) if above else ""
        if above and label and not label.startswith(_PARTS) and not heading_label(heading):
            entries[-1] = above._replace(heading=f"{above.heading} {heading}")
        else:
            entries.append(Entry(number, level, heading))
    return entries


def choose_chapters(
    text: str,
    story: str,
    paragraphs: Sequence[Span],
    title: str,
    outlines: Sequence[Sequence[Entry]],
    files: Sequence[Entry],
) -> dict[Span, str]:
    """Return each chapter with its heading, from the first outline that divides the book.

    `story` is `text` with headings and apparatus blanked. After the `outlines` come the rules for
    plain text, and last the `files` of an EPUB, which may have been cut anywhere.
    """
    if not paragraphs:
        return {}
    body = Span(paragraphs[0].start, paragraphs[-1].end)
    plain = find_chapters(text, paragraphs)
    headings = find_headings(text, paragraphs, plain)
    called_chapters = sum(heading_label(heading).startswith("chap") for heading in headings)
    for outline in outlines if any(headings) else [*outlines, files]:
        found = _without_front_matter(list(_chapters(_nest(outline, story, body))), title)
        # Contents that list only the volumes, say, hide the chapters that the text shows.
        if len(found) > max(1, called_chapters / 2):
            bounds = pairwise([*(section.entry.start for section in found), body.end])
            return {Span(*ends): one.entry.heading for ends, one in zip(bounds, found, strict=True)}
    return dict(zip(plain, headings, strict=True))


def _nest(outline: Sequence[Entry], story: str, body: Span) -> list[_Section]:
    """Return the outermost sections of the body, each with those under it."""
    entries = sorted(
        (entry._replace(start=max(entry.start, body.start)) for entry in outline),
        key=lambda entry: entry.start,
    )
    root = _Section(Entry(0, -1, ""), "", "")
    path = [root]
    for entry, following in pairwise([*entries, Entry(body.end, 0, "")]):
        opening = story[entry.start : min(following.start, body.end)]
        while path[-1].entry.level >= entry.level:
            path.pop()
        path[-1].sections.append(section := _Section(entry, opening, heading_label(entry.heading)))
        path.append(section)
    return root.sections


def _chapters(sections: Sequence[_Section]) -> Iterator[_Section]:
    """Look inside a title or a part, but not inside a chapter that has sections."""
    told = [section for section in sections if section.has_story]
    are_chapters = len(told) > 1 and 2 * sum(one.opens_with_story for one in told) > len(told)
    has_numbered = any(one.label and not one.label.startswith(_PARTS) for one in told)
    for section in told:
        inner = [one for one in section.sections if one.has_story]
        is_part = section.label.startswith(_PARTS)
        holds_chapters = (
            is_part
            or _APPARATUS.fullmatch(section.entry.heading)
            or any(one.label.startswith(("chap", *_PARTS)) for one in inner)
        )
        if section.label.startswith("chap") or (are_chapters and not holds_chapters):
            yield section
            continue
        is_part_title = is_part and (inner or has_numbered) and len(section.opening) < _LONGEST_PAGE
        if section.opens_with_story and not is_part_title:
            yield section
        yield from _chapters(inner)


def _without_front_matter(chapters: list[_Section], title: str) -> list[_Section]:
    """Drop the title page and, in a book of numbered chapters, what comes before them."""
    are_numbered = 2 * sum(bool(chapter.label) for chapter in chapters) > len(chapters)

    def is_front_matter(section: _Section) -> bool:
        if section.label:
            return False
        if len(chapters) > 1 and any(chapters[1] is inner for inner in section.sections):
            return True
        is_title = bool(title) and section.entry.heading.casefold().startswith(title.casefold())
        return (are_numbered or is_title) and not _DIALOGUE.search(section.opening)

    return list(dropwhile(is_front_matter, chapters))
