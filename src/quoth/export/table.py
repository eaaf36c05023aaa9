"""A table for people to read: one line for each span of speech."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

from quoth.results import Attribution

_WIDEST_SPEAKER = 24
# A book's control codes must not reach a terminal.
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def printable(text: str) -> str:
    return _BLANKS.sub(" ", text)


def padded(text: str, width: int) -> str:
    """Fill out to so many cells of a terminal, where a letter may take none or two."""
    return text + " " * (width - cell_len(text))


def render(result: Attribution) -> Iterator[str]:
    if not result.quotations:
        return
    speakers = [printable(quotation.speaker or "?") for quotation in result.quotations]
    width = min(max(map(cell_len, ["Speaker", *speakers])), _WIDEST_SPEAKER)
    yield printable(result.book.name) + "\n"
    yield f"Chapter  {'Speaker':{width}}  Sure  Speech\n"
    for quotation, speaker in zip(result.quotations, speakers, strict=True):
        speech = printable(quotation.text)
        sure = f"{quotation.confidence:4.0%}"
        yield f"{quotation.chapter:7}  {padded(speaker, width)}  {sure}  {speech}\n"
