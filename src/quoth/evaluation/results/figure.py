"""Figure 3 of Michel et al. (2024): accuracy on the novels that have few unanswerable spans."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from quoth.evaluation.results.cells import shares
from quoth.evaluation.scores import IN_FOLDS, TYPES, share

FIGURE = "figure3.png"
_LIMITS = (5, 10, 15, 20, 30, 100)


def subsets(counts: pl.DataFrame) -> dict[int, pl.DataFrame]:
    """Return `mention`'s non-explicit counts for the novels under each limit that has any."""
    rows = counts.filter(IN_FOLDS, TYPES["non-explicit"], attributor="mention", setting="paper")
    unanswerable = 100 - share("answerable").over("novel")
    return {limit: under for limit in _LIMITS if len(under := rows.filter(unanswerable < limit))}


def draw(counts: pl.DataFrame, voices: Sequence[str], file: Path) -> None:
    limits = subsets(counts)
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes = figure.subplots()
    for shift, voice in zip(np.linspace(-0.3, 0.3, len(voices)), voices, strict=True):
        by_novel = [shares(rows.filter(voice=voice), "novel") for rows in limits.values()]
        axes.errorbar(
            np.arange(len(limits)) + shift,
            [scores.mean() for scores in by_novel],
            [scores.std() for scores in by_novel],
            fmt="o",
            elinewidth=0.8,
            label=voice,
        )
    labels = [
        f"under {limit}%\n{rows['novel'].n_unique()} novels" for limit, rows in limits.items()
    ]
    axes.set_xticks(range(len(limits)), labels)
    axes.set(xlabel="Unanswerable spans", ylabel="Non-explicit accuracy (%)")
    axes.grid(axis="y", alpha=0.3)
    figure.legend(loc="outside right upper", title="Voice", frameon=False)
    figure.savefig(file, dpi=110, metadata={"Software": None})
