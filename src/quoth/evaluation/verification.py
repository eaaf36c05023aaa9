"""Character verification: does a query sound most like the targets of its own character?"""

from collections.abc import Callable, Mapping

import numpy as np
import polars as pl
from scipy.stats import rankdata

from quoth.voices import Vectors, Voice, unit
from quoth.voices.collections import segments


def verify(
    voice: Voice,
    collections: pl.DataFrame,
    forms: Mapping[str, Callable[[Vectors], Vectors]] = {"": np.asarray},
) -> pl.DataFrame:
    """Return each work's mean AUC over its queries, in percent, for each form of the vectors.

    The voice is told neither who speaks a collection nor which side it is on.
    """
    rows = []
    for segment in segments(collections):
        if segment.filter(side="target")["character"].n_unique() < 2:
            continue
        asks = (segment["side"] == "query").to_numpy()
        characters = segment["character"].rank("dense").to_numpy()
        same = characters[asks, None] == characters[~asks]
        embedded = voice.embed(segment["utterances"].to_list())
        for form, reshape in forms.items():
            vectors = unit(reshape(embedded))
            similarities = (vectors[asks] @ vectors.T)[:, ~asks]
            rows += [(form, segment["work"][0], auc) for auc in _aucs(similarities, same)]
    queries = pl.DataFrame(rows, {"form": str, "work": str, "auc": float}, orient="row")
    return queries.group_by("form", "work", maintain_order=True).agg(
        pl.col("auc").mean() * 100, queries=pl.len()
    )


def mean_auc(voice: Voice, collections: pl.DataFrame) -> float:
    """Return the paper's figure: the mean over works."""
    return float(np.mean(verify(voice, collections)["auc"].to_numpy()))


def _aucs(similarities: Vectors, same: np.ndarray) -> list[float]:
    """For each row, the share of right and wrong pairs that are in order. A tie counts half."""
    right, wrong = same.sum(1), (~same).sum(1)
    ranks = (rankdata(similarities, axis=1) * same).sum(1)
    return list((ranks - right * (right + 1) / 2) / (right * wrong))
