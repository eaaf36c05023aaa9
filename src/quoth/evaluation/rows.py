"""The table that every experiment saves: a row per gold span, with the answer beside it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import polars as pl

from quoth.attributors import Choice
from quoth.cast.characters import Character

if TYPE_CHECKING:
    from quoth.corpora.pdnc import Gold

RUN = ["attributor", "voice", "setting", "fold"]
LATER, NEW, QUOTELI = "second", "new", "quoteli"  # the folds that are not cross-validated


def gold_rows(gold: Gold, novel: str) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "novel": novel,
            "start": [label.span.start for label in gold.labels],
            "end": [label.span.end for label in gold.labels],
            "quote_type": [label.quote_type for label in gold.labels],
            "speaker": [label.speaker for label in gold.labels],
            "written_speaker": [label.written_speaker for label in gold.labels],
        }
    )


def answer(rows: pl.DataFrame, choices: Sequence[Choice]) -> pl.DataFrame:
    """Add choices from the gold cast. `named` is whose alias the `guess` is, so here the same."""
    guesses = pl.Series([one.speaker and one.speaker.name for one in choices], dtype=pl.String)
    candidates = [[character.name for character in one.candidates] for one in choices]
    return rows.with_columns(
        guess=guesses,
        named=guesses,
        candidates=pl.Series(candidates, dtype=pl.List(pl.String)),
        chances=pl.Series([list(one.chances) for one in choices], dtype=pl.List(pl.Float32)),
        confidence=pl.Series([one.confidence for one in choices], dtype=pl.Float32),
    ).with_columns(answerable=pl.col("candidates").list.contains(pl.col("speaker")))


def saved_choices(rows: pl.DataFrame) -> list[Choice]:
    """Undo `answer`. The characters keep only their names."""
    return [
        Choice(guess and Character(guess), confidence, None, tuple(map(Character, names)), chances)
        for guess, confidence, names, chances in rows.select(
            "guess", "confidence", "candidates", "chances"
        ).rows()
    ]


def of_run(
    rows: pl.DataFrame, attributor: str, voice: str, setting: str, fold: str
) -> pl.DataFrame:
    """Say which experiment the rows are from."""
    values = map(pl.lit, (attributor, voice, setting, fold))
    return rows.with_columns(**dict(zip(RUN, values, strict=True)))
