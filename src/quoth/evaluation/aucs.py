"""The verification tests, and the table of each voice's AUC on each of their works."""

import polars as pl

NOVEL_TESTS = ("cc", "cq")
TESTS = ("scenes", "plays", "scenes-8", "plays-8", *NOVEL_TESTS)
SCORES = pl.Schema({"voice": str, "test": str, "work": str, "auc": float, "queries": int})


def mean_aucs(scores: pl.DataFrame) -> dict[tuple[str, str], float]:
    """Average over works, for each voice and test."""
    means = scores.group_by("voice", "test").agg(pl.col("auc").mean())
    return {(voice, test): value for voice, test, value in means.rows()}
