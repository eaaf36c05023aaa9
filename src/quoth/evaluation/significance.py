"""Paired tests of each voice against its baselines, from the counts of `attribution.csv`."""

from collections.abc import Iterator
from itertools import product, takewhile
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import stats

from quoth.evaluation.rows import LATER
from quoth.evaluation.scores import IN_FOLDS, TYPES, share

T_TEST, BOOTSTRAP = "t-test", "bootstrap"
_RESAMPLES = 9999
# Each group of novels, and what the paper's t-test pairs in it.
_NOVELS = {"folds": (IN_FOLDS, "fold"), LATER: (pl.col("fold") == LATER, "novel")}
# Each is tested against those before it too. `random` shares the speaker filter's leak.
_BASELINES = {"mention": ["none", "random", "uar-reddit"], "dialogue": ["none"]}
_NAMES = ["attributor", "voice", "baseline", "setting", "novels", "quote_type", "test"]
_SCHEMA = dict.fromkeys(_NAMES, str) | dict.fromkeys(["difference", "low", "high", "p"], float)


class Comparison(NamedTuple):
    """A voice in `setting`, against `baseline` in the setting `paper`."""

    attributor: str
    voice: str
    baseline: str
    setting: str


def significance(counts: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `reports/significance.csv`.

    `p` is one-sided: for a gain or, with predicted explicit speakers, for a loss. `p_adjusted`
    is Benjamini and Hochberg's, over all of a test's rows. The 95% intervals are not adjusted.
    """
    results = pl.DataFrame(
        [row for comparison in _comparisons(counts) for row in _test(counts, comparison)],
        _SCHEMA,
        orient="row",
    )
    adjusted = pl.col("p").map_batches(stats.false_discovery_control, pl.Float64).over("test")
    return results.with_columns(p_adjusted=adjusted if len(results) else pl.col("p"))


def _comparisons(counts: pl.DataFrame) -> Iterator[Comparison]:
    runs = set(counts.select("attributor", "voice", "setting").rows())
    for attributor, voice, setting in sorted(runs):
        if setting == "paper-predicted":
            yield Comparison(attributor, voice, voice, setting)
        elif setting == "paper" and voice != "none":
            for baseline in takewhile(voice.__ne__, _BASELINES[attributor]):
                if (attributor, baseline, setting) in runs:
                    yield Comparison(attributor, voice, baseline, setting)


def _test(counts: pl.DataFrame, comparison: Comparison) -> Iterator[tuple[Any, ...]]:
    attributor, voice, baseline, setting = comparison
    own = counts.filter(attributor=attributor, voice=voice, setting=setting)
    base = counts.filter(attributor=attributor, voice=baseline, setting="paper")
    paired = own.join(base, on=["fold", "novel", "quote_type"], suffix="_base")
    paired = paired.with_columns(gain=pl.col("correct").cast(int) - pl.col("correct_base"))
    sign = -1 if voice == baseline else 1
    for (novels, (within, unit)), (quote_type, kind) in product(_NOVELS.items(), TYPES.items()):
        rows = paired.filter(within, kind)
        if rows[unit].n_unique() > 1:
            names = (*comparison, novels, quote_type)
            gains = rows.group_by(unit).agg(share("gain")).sort(unit)["gain"].to_numpy()
            yield (*names, T_TEST, *_t_test(gains, sign))
            by_novel = rows.group_by("novel").agg(pl.col("gain", "quotes").sum()).sort("novel")
            yield (*names, BOOTSTRAP, *_bootstrap(by_novel, sign))


def _t_test(gains: NDArray[np.float64], sign: int) -> tuple[float, ...]:
    if np.allclose(gains, gains[0]):  # with no variance there is no test
        return gains[0], gains[0], gains[0], 1.0
    p = stats.ttest_1samp(sign * gains, 0, alternative="greater").pvalue
    return gains.mean(), *stats.ttest_1samp(gains, 0).confidence_interval(), p


def _bootstrap(novels: pl.DataFrame, sign: int) -> tuple[float, ...]:
    """Resample novels, and pool their spans."""

    def pooled(gains: NDArray[np.int64], quotes: NDArray[np.int64], axis: int = -1) -> Any:
        return 100 * gains.sum(axis) / quotes.sum(axis)

    data = novels["gain"].to_numpy(), novels["quotes"].to_numpy()
    result = stats.bootstrap(
        data, pooled, n_resamples=_RESAMPLES, paired=True, method="percentile", rng=0
    )
    p = (1 + np.sum(sign * result.bootstrap_distribution <= 0)) / (1 + _RESAMPLES)
    return pooled(*data), *result.confidence_interval, p
