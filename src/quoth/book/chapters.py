"""Find chapters by their headings."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quoth.book.span import Span

_ROMAN = r"(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_SPELLED = (
    r"(?:the\ )?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty"
    r"|forty|fifty|thir|fif|first|second|third|eigh|nin|twelf|twentie|last)(?:teen|ty)?(?:th)?"
)
_NUMBER = rf"(?i:\d{{1,3}}|{_ROMAN}|{_SPELLED}(?:[-\ ]{_SPELLED})?)(?![^\W_])"
_NUMERAL = rf"(?:{_ROMAN}|\d{{1,3}})"
_HEADING = re.compile(
    rf"""[_*\#\[\ ]*(
        (?=[A-Z])(?i:chapter|chap\.|letter|stave|part|book|volume)\s+{_NUMBER}(?!,?\ [a-z])
      | (?i:prologue|epilogue)(?=[_*.]*(?:$|\n|:))
      | (?=[A-Z\d]){_NUMBER}(?=[_*\]]*$)                  # a number alone
      | {_NUMERAL}(?=\.$|\.?\s+[A-Z][^a-z\n]+$)           # with a title in capitals
      | (?!I\ \S){_NUMERAL}(?=\.?\s+[A-Z][^.\n]*$)        # with a title that has no full stop
    )""",
    re.VERBOSE,
)
_LONGEST_HEADING = 500
_LONGEST_SUMMARY = 300  # under a line of the contents
_PROSE = re.compile(r"""[a-z][.!?,]["'”’»]|[a-z][.!?]\s+\S+\s+[a-z]|(?:\b[a-z]+,?\s+){6}""")


class _Heading(NamedTuple):
    start: int
    end: int
    label: str  # such as "chapter iv"


def find_chapters(text: str, paragraphs: Sequence[Span]) -> list[Span]:
    """Return each chapter with its heading. A text without headings is one chapter."""
    if not paragraphs:
        return []
    end = paragraphs[-1].end
    headings = _headings(text, paragraphs)
    last_use = {heading.label: heading for heading in headings}
    starts = []
    listed = 0  # headings in a row with no chapter under them
    for heading, following in pairwise([*headings, _Heading(end, end, "")]):
        has_prose = bool(_PROSE.search(text, heading.end, following.start))
        length = following.start - heading.end
        # The contents list later headings one after another, and a preface may follow the last.
        is_listed = (
            last_use[heading.label] is not heading
            and heading.label.split()[-1] not in ("1", "i", "one", "prologue")
            and listed > (2 if length > _LONGEST_SUMMARY else 0)
        )
        if has_prose and not is_listed:
            starts.append(heading.start)
        listed = 0 if has_prose and (length > _LONGEST_SUMMARY or not is_listed) else listed + 1
    return [Span(*ends) for ends in pairwise([*(starts or [paragraphs[0].start]), end])]


def heading_label(paragraph: str) -> str:
    """Return how a heading is numbered, such as `chapter iv`, or nothing for other text."""
    match = _HEADING.match(paragraph) if len(paragraph) < _LONGEST_HEADING else None
    return " ".join(match[1].lower().split()) if match else ""


def find_headings(text: str, paragraphs: Sequence[Span], chapters: Sequence[Span]) -> list[str]:
    """Return the heading of each chapter on one line, or nothing where it has none."""
    ends = dict(paragraphs)
    openings = (text[start : ends[start]] for start, _ in chapters)
    return [" ".join(one.split()).strip("_*# ") if heading_label(one) else "" for one in openings]


def _headings(text: str, paragraphs: Sequence[Span]) -> list[_Heading]:
    headings = [
        _Heading(start, end, label)
        for start, end in paragraphs
        if (label := heading_label(text[start:end]))
    ]
    # Where chapters are called so, bare numbers mark the sections within them.
    if sum(heading.label.startswith("chap") for heading in headings) > 2:
        return [heading for heading in headings if " " in heading.label or "logue" in heading.label]
    return headings
