"""Print a play as a novel, in which every speech has a tag and the directions are narration."""

import re
from collections.abc import Iterator

from quoth.book import Book
from quoth.plays.play import Play, Speech

_MARKS = re.compile(r'["“”\[\]]')


def as_prose(play: Play) -> Book:
    return Book.from_text("\n\n".join(_paragraphs(play)), play.title)


def _paragraphs(play: Play) -> Iterator[str]:
    for number, scene in enumerate(play.scenes, 1):
        yield f"Chapter {number}"
        for event in scene.events:
            text = _MARKS.sub("", event.text).strip()
            if text and isinstance(event, Speech):
                yield f"“{text}” said {event.speaker.title()}."
            elif text:
                yield text
