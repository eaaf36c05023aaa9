"""The rows that the paper scores, as the stages of its experiment hand them on."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import polars as pl

from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.training import Example
from quoth.cast.characters import Cast, Character


class Prepared(NamedTuple):
    """One novel's gold rows, one for each of its contexts, and the names in its cast."""

    rows: pl.DataFrame
    cast: Cast

    def save(self, folder: Path, novel: str) -> None:
        self.rows.write_parquet(folder / f"{novel}.parquet")
        names = [character.name for character in self.cast]
        (folder / f"{novel}.json").write_text(json.dumps(names), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, novel: str) -> Self:
        names = json.loads((folder / f"{novel}.json").read_bytes())
        return cls(pl.read_parquet(folder / f"{novel}.parquet"), tuple(map(Character, names)))

    def examples(self, questions: Sequence[Question]) -> list[Example]:
        places = {character.name: place for place, character in enumerate(self.cast)}
        labels = self.rows.select("speaker", "quote_type").rows()
        return [
            Example(question, places.get(speaker, len(places)), quote_type == "explicit")
            for question, (speaker, quote_type) in zip(questions, labels, strict=True)
        ]

    def explicit_speech(self, speakers: Sequence[str | None]) -> list[list[str]]:
        """Return each character's explicit quotations, given a speaker for each row."""
        explicit = self.rows.with_columns(by=pl.Series(speakers, dtype=pl.String)).filter(
            quote_type="explicit"
        )
        return [explicit.filter(by=character.name)["text"].to_list() for character in self.cast]
