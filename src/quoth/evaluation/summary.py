"""The headline figures under short names, such as `paper.non-explicit` or `second.raw.overall`."""

import polars as pl

from quoth.evaluation.aucs import mean_aucs
from quoth.evaluation.rows import RUN
from quoth.evaluation.scores import IN_FOLDS, TYPES, share

_DECIMALS = 2


def by_fold(counts: pl.DataFrame) -> pl.DataFrame:
    """Pool spans within each fold. A `figure` starts with its fold unless that is numbered."""
    pooled = pl.concat(
        counts.filter(kind).group_by(RUN).agg(quote_type=pl.lit(name), accuracy=share())
        for name, kind in TYPES.items()
    )
    parts = [pl.when(~IN_FOLDS).then("fold"), "setting", "quote_type"]
    return pooled.with_columns(figure=pl.concat_str(parts, separator=".", ignore_nulls=True)).sort(
        *RUN, "quote_type"
    )


def means(counts: pl.DataFrame) -> pl.DataFrame:
    """Average the numbered folds, for each attributor, voice and figure."""
    names = ["attributor", "voice", "figure"]
    mean = pl.col("accuracy").mean().round(_DECIMALS)
    return by_fold(counts).group_by(names).agg(mean).sort(names)


def metrics(counts: pl.DataFrame, verification: pl.DataFrame) -> dict[str, float]:
    """Return `reports/metrics.json`: `ATTRIBUTOR.VOICE.FIGURE`, and `verification.VOICE.TEST`."""
    named = {".".join(names): accuracy for *names, accuracy in means(counts).rows()}
    for (voice, test), auc in sorted(mean_aucs(verification).items()):
        named[f"verification.{voice}.{test}"] = round(auc, _DECIMALS)
    return named


def variants(counts: pl.DataFrame) -> pl.DataFrame:
    """Return `reports/variants.csv`: each attributor and voice on the paper's spans, best first."""
    figures = {f"paper.{name}": name for name in TYPES}
    return (
        means(counts)
        .select(
            pl.format("{} + {}", "attributor", "voice")
            .str.strip_suffix(" + none")
            .alias("variant"),
            pl.col("figure").replace_strict(figures, default=None),
            "accuracy",
        )
        .drop_nulls()
        .pivot("figure", list(TYPES), index="variant", values="accuracy")
        .sort("non-explicit", "variant", descending=[True, False])
    )
