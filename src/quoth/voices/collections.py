"""The table in which every corpus reaches the voices: one row for each collection."""

from collections.abc import Iterator

import polars as pl

# A segment is the scene, play or chapter within which characters are compared. To be tested, a
# character's utterances lie in a `query` row and `target` rows; for training, in one `whole` row.
SCHEMA = pl.Schema(
    {
        "work": pl.String(),
        "segment": pl.Int64(),
        "character": pl.String(),
        "side": pl.String(),
        "utterances": pl.List(pl.String),
    }
)
SIZE = pl.col("utterances").list.len()
_CHARACTER = ("work", "segment", "character")


def segments(collections: pl.DataFrame) -> Iterator[pl.DataFrame]:
    return (rows for _, rows in collections.group_by("work", "segment", maintain_order=True))


def of_equal_size(collections: pl.DataFrame, size: int) -> pl.DataFrame:
    """Keep the first `size` utterances of each side, for characters with that many on both."""
    enough = collections.filter(SIZE.min().over(_CHARACTER) >= size)
    return enough.with_columns(pl.col("utterances").list.head(size))


def with_single_targets(collections: pl.DataFrame) -> pl.DataFrame:
    """Make each utterance of a target a target of its own."""
    singles = collections.filter(side="target").explode("utterances")
    return pl.concat(
        [collections.filter(side="query"), singles.with_columns(pl.concat_list("utterances"))]
    )


def describe(collections: pl.DataFrame) -> dict[str, float]:
    """Return the counts of the paper's Table 1. Targets are averaged as the AUC is, by work."""
    segment = ("work", "segment")
    queries = collections.with_columns(
        targets=(pl.col("side") != "query").sum().over(segment)
    ).filter(pl.col("side") != "target")
    by_work = queries.group_by("work").agg(pl.col("targets").mean())["targets"]
    return {
        "works": len(by_work),
        "segments": collections.n_unique(segment),
        "utterances": collections.select(SIZE.sum()).item(),
        "queries": len(queries),
        "query_utterances": queries.select(SIZE.sum()).item(),
        "targets_by_work": round(by_work.sum() / max(len(by_work), 1), 2),
        "targets_by_query": round(queries["targets"].sum() / max(len(queries), 1), 2),
    }
