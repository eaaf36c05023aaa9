"""Count right answers, from the rows that `predictions` saves."""

from collections.abc import Mapping, Sequence

import polars as pl
from scipy.optimize import linear_sum_assignment
from scipy.stats.contingency import crosstab

KEYS = ["attributor", "voice", "setting", "fold", "novel", "quote_type"]


def count(
    given_cast: pl.DataFrame, raw: pl.DataFrame, paper_speakers: Mapping[str, Sequence[str]]
) -> pl.DataFrame:
    """Return the rows of `reports/attribution.csv`.

    The `paper` setting keeps the spans whose speaker, as PDNC writes it, is in `paper_speakers`.
    """
    scored = pl.DataFrame(
        [(novel, speaker) for novel, speakers in paper_speakers.items() for speaker in speakers],
        {"novel": pl.String, "written_speaker": pl.String},
        orient="row",
    )
    given_cast = given_cast.with_columns(correct=pl.col("guess") == pl.col("speaker"))
    settings = {
        "all": given_cast,
        "paper": given_cast.join(scored, on=scored.columns, how="semi"),
        "raw": pl.concat(map(mark_matched, raw.partition_by("attributor", "voice", "novel"))),
    }
    return (
        pl.concat(rows.with_columns(setting=pl.lit(setting)) for setting, rows in settings.items())
        .group_by(KEYS)
        .agg(
            quotes=pl.len(),
            answerable=pl.col("answerable").sum(),
            correct=pl.col("correct").sum(),
            named=(pl.col("named") == pl.col("speaker")).sum(),
        )
        .sort(KEYS)
    )


def mark_matched(novel: pl.DataFrame) -> pl.DataFrame:
    """Add `correct`, after pairing guessed names one to one with the gold characters.

    Splitting a character in two, or merging two, therefore costs.
    """
    answered = novel.drop_nulls("guess")
    (speakers, guesses), table = crosstab(
        answered["speaker"].to_list(), answered["guess"].to_list()
    )
    rows, columns = linear_sum_assignment(table, maximize=True)
    partners = dict(zip(guesses[columns].tolist(), speakers[rows].tolist(), strict=True))
    partner = pl.col("guess").replace_strict(partners, default=None, return_dtype=pl.String)
    return novel.with_columns(correct=partner == pl.col("speaker"))
