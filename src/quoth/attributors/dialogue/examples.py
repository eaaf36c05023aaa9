"""A grid with its right answers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl

from quoth.attributors.dialogue.grid import Grid, Integers


@dataclass(frozen=True)
class Example:
    """One novel to train on. Each span has a speaker and an addressee, or `NOBODY`."""

    grid: Grid
    speakers: Integers
    addressees: Integers

    @property
    def answers(self) -> Integers:
        """Return a new (spans, 2) array of both."""
        return np.column_stack([self.speakers, self.addressees])

    def save(self, path: Path) -> None:
        """Write Parquet with one row, each array a list."""
        arrays = vars(self.grid) | {"speakers": self.speakers, "addressees": self.addressees}
        pl.DataFrame(
            [pl.Series(name, array).implode() for name, array in arrays.items()]
        ).write_parquet(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays = {column.name: column[0].to_numpy() for column in pl.read_parquet(path)}
        speakers, addressees = arrays.pop("speakers"), arrays.pop("addressees")
        return cls(Grid(**arrays), speakers, addressees)
