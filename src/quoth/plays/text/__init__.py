"""Read plays from plain text, in whatever layout the file has."""

import re
from collections.abc import Iterator, Sequence, Set
from pathlib import PurePath

from quoth.book.gutenberg import find_body
from quoth.book.plain_text import normalise_lines
from quoth.plays.play import Direction, NotAPlayError, Play, Scene, Speech, tidy
from quoth.plays.speakers import name_speakers
from quoth.plays.text.collection import Draft, find_drafts
from quoth.plays.text.headings import Kind
from quoth.plays.text.passages import read_directions, read_passages
from quoth.plays.text.sections import Section, find_sections
from quoth.plays.text.titles import find_titles, header_field

_LEAST_SPEECH = 0.1  # of the text
_OPENS_QUOTATION = re.compile(r"""(?:,[^:]{1,300}:\s*)?[“"‘]|'[A-Z](?!is\b|was\b)""")


def parse_plays(text: str, name: str = "text") -> list[Play]:
    """Return the plays in a text, or raise `NotAPlayError`. `name` is its file's."""
    text = normalise_lines(text)
    start, end = find_body(text)
    if not (drafts := find_drafts(find_sections(body := text[start:end]))):
        raise NotAPlayError(name, "no speakers take turns in it")
    volume, author = (header_field(field, text[:start]) for field in ("Title", "Author"))
    titles = find_titles(drafts, body, volume, PurePath(name).stem)
    plays = [_play(draft, title, author) for draft, title in zip(drafts, titles, strict=True)]
    spoken = sum(len(speech.text) for play in plays for speech in play.speeches)
    if (share := spoken / len(tidy(body))) < _LEAST_SPEECH:
        raise NotAPlayError(name, f"only {share:.0%} of it is labelled speech")
    return [play for play in plays if play.speeches]


def _play(draft: Draft, title: str, author: str | None) -> Play:
    turns = [turn for *_, sections in draft.scenes for one in sections for turn in one.turns]
    is_quoted = sum(bool(_OPENS_QUOTATION.match(turn.body)) for turn in turns) > len(turns) * 0.7
    names = {
        word
        for name, uses in draft.names.items()
        if uses > 1
        for word in re.findall(r"[^\W\d_]{3,}", name.upper())
    } - {"THE", "AND", "ALL"}
    scenes = tuple(
        Scene(act, number, tuple(_events(sections, names, is_quoted)))
        for act, number, sections in draft.scenes
    )
    cast_list = " | ".join(one.opening for one in draft.front if one.heading.kind is Kind.CAST)
    return name_speakers(Play(title, author, scenes), cast_list.replace("_", ""))


def _events(
    sections: Sequence[Section], names: Set[str], is_quoted: bool
) -> Iterator[Speech | Direction]:
    for section in sections:
        if section.heading.kind not in (Kind.MATTER, Kind.CAST):
            yield from read_directions(section.opening)
        for turn in section.turns:
            passages = read_passages(turn.body, names, is_quoted)
            last = max((number for number, one in enumerate(passages, 1) if one.text), default=0)
            if last:
                yield Speech(turn.name, tuple(passages[:last]))
            # Directions after the last word belong to the scene.
            for passage in passages[last:]:
                yield from (part for part in passage.parts if isinstance(part, Direction))
