"""Read the candidate mentions that Michel et al. (2024) released for PDNC."""

from collections.abc import Iterator
from pathlib import Path

from quoth.book import Span
from quoth.cast.characters import Cast
from quoth.corpora.pdnc import FILES, read_rows

_GOLD = "pdnc"  # the source of the mentions that PDNC's annotators marked inside quotations


def read_mentions(file: Path, novel: Path, cast: Cast) -> Iterator[tuple[Span, int]]:
    """Yield each predicted mention with its place in the cast of the PDNC folder `novel`."""
    places = {character.name: place for place, character in enumerate(cast)}
    names = {row["Character ID"]: row["Main Name"] for row in read_rows(novel / FILES[2])}
    for row in read_rows(file):
        if row["source"] != _GOLD and (name := names[row["pdncID"]]) in places:
            yield Span(int(row["startByte"]), int(row["endByte"])), places[name]
