"""A grid with its right answers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl

from quoth.attributors.dialogue.grid import NOBODY, Grid, Integers, Role


@dataclass(frozen=True)
class Example:
    """One book to train on. Each span has a speaker and an addressee, or `NOBODY`."""

    grid: Grid
    speakers: Integers
    addressees: Integers

    @classmethod
    def from_tags(cls, grid: Grid) -> Self:
        """Answer what the text itself gives: who a tag names, and who is called or answered."""
        speakers, addressees = grid.named_as(Role.TAG), grid.named_as(Role.VOCATIVE)
        padded = np.pad(speakers, 1, constant_values=NOBODY)
        for neighbours in (padded[:-2], padded[2:]):
            is_open = (addressees == NOBODY) & (speakers != NOBODY) & (speakers != neighbours)
            addressees = np.where(is_open, neighbours, addressees)
        return cls(grid, speakers[grid.span_rows], addressees[grid.span_rows])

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
