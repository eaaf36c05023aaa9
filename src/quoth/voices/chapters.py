"""A novel as a test of voices: one chapter's explicit quotations against the other chapters."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from quoth.voices.collections import SCHEMA


class Said(NamedTuple):
    chapter: int
    speaker: str
    is_explicit: bool
    text: str


def chapter_collections(novel: str, quotations: Sequence[Said], fewest: int) -> pl.DataFrame:
    """Return a segment for each chapter in which someone has `fewest` explicit quotations."""
    rows = []
    for chapter in sorted({one.chapter for one in quotations}):
        queries, targets = defaultdict(list), defaultdict(list)
        for one in quotations:
            if one.chapter != chapter:
                targets[one.speaker].append(one.text)
            elif one.is_explicit:
                queries[one.speaker].append(one.text)
        asked = {name: said for name, said in queries.items() if len(said) >= fewest}
        if asked := {name: said for name, said in asked.items() if name in targets}:
            rows += [
                (novel, chapter, name, side, said)
                for side, collections in {"query": asked, "target": targets}.items()
                for name, said in collections.items()
            ]
    return pl.DataFrame(rows, SCHEMA, orient="row")
