"""The figures that the sections of the results page share."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from quoth.evaluation.markdown import table
from quoth.evaluation.scores import share

ALPHA = 0.05


@dataclass(frozen=True)
class Results:
    """The CSV files of `reports/`, and the papers' own tables by name."""

    counts: pl.DataFrame
    tests: pl.DataFrame
    quoteli: pl.DataFrame
    verification: pl.DataFrame
    corpus: pl.DataFrame
    published: dict[str, pl.DataFrame]
    voices: list[str]  # that were to attribute, in the order to show them

    def as_published(self, name: str) -> str:
        rows = self.published[name]
        return table(rows.columns, rows.fill_null("–").rows())

    def voices_of(self, attributor: str) -> list[str]:
        ran = self.counts.filter(attributor=attributor)["voice"]
        return [voice for voice in self.voices if voice in ran]


def shares(counts: pl.DataFrame, over: str, column: str = "correct") -> NDArray[np.float64]:
    """Pool spans within each fold or novel."""
    return counts.group_by(over).agg(share(column))[column].sort().to_numpy()


def mean(counts: pl.DataFrame, column: str = "correct", over: str = "fold") -> str:
    """Give the mean and population SD of `shares`."""
    pooled = shares(counts, over, column)
    if not len(pooled):
        return "–"
    return f"{pooled.mean():.1f}" + (f" ± {pooled.std():.1f}" if len(pooled) > 1 else "")


def spans(counts: pl.DataFrame) -> str:
    return f"{counts['quotes'].sum():,}"


def difference(tests: pl.DataFrame) -> str:
    """Show one test's difference, with its interval and adjusted p."""
    if tests.is_empty():
        return "–"
    value, low, high, p = tests.select("difference", "low", "high", "p_adjusted").row(0)
    shown = "< 0.001" if p < 0.001 else f"{p:.3f}"
    return f"{value:+.2f} [{low:+.2f}, {high:+.2f}], p {shown}"


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names) or "none"


def headings(names: Iterable[str]) -> list[str]:
    return [name.capitalize() for name in names]
