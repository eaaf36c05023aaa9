"""Count right answers, from the rows that the experiments save."""

from collections.abc import Mapping, Sequence

import polars as pl

from quoth.corpora.quoteli import NOT_SCORED
from quoth.evaluation.rows import LATER, NEW, QUOTELI, RUN

KEYS = [*RUN, "novel", "quote_type"]
IN_FOLDS = ~pl.col("fold").is_in([LATER, NEW, QUOTELI])
TYPES = {
    "overall": pl.lit(True),
    "non-explicit": pl.col("quote_type").is_in(["anaphoric", "implicit"]),
    **{name: pl.col("quote_type") == name for name in ("explicit", "anaphoric", "implicit")},
}
_SPAN = ["fold", "novel", "start"]


def judge(rows: pl.DataFrame, paper_speakers: Mapping[str, Sequence[str]]) -> pl.DataFrame:
    """Add `correct`, and repeat as `paper` those rows of the setting `all` that a paper scores.

    In PDNC those are the spans whose speaker, as written, is in `paper_speakers`. In QuoteLi they
    are the spans whose speaker `words` keeps.
    """
    rows = rows.filter((pl.col("fold") != QUOTELI) | ~pl.col("written_speaker").is_in(NOT_SCORED))
    scored = pl.DataFrame(
        [(novel, speaker) for novel, speakers in paper_speakers.items() for speaker in speakers],
        {"novel": pl.String, "written_speaker": pl.String},
        orient="row",
    )
    given = rows.filter(pl.col("setting") != "raw")
    given = given.with_columns(correct=pl.col("guess") == pl.col("speaker"))
    every = given.filter(setting="all")
    subsets = [
        every.filter(pl.col("fold") != QUOTELI).join(scored, on=scored.columns, how="semi"),
    ]
    if "is_kept" in rows.columns:  # only the rows of `words` have it
        subsets.append(every.join(every.filter("is_kept", fold=QUOTELI), on=_SPAN, how="semi"))
    raw = map(mark_matched, rows.filter(setting="raw").partition_by(*RUN, "novel"))
    paper = pl.concat(subsets).with_columns(setting=pl.lit("paper"))
    return pl.concat([given, paper, *raw]).with_columns(pl.col("correct").fill_null(False))


def count(judged: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `reports/attribution.csv`."""
    return (
        judged.group_by(KEYS)
        .agg(
            quotes=pl.len(),
            answerable=pl.col("answerable").sum(),
            correct=pl.col("correct").sum(),
            named=(pl.col("named") == pl.col("speaker")).sum(),
        )
        .sort(KEYS)
    )


def share(column: str = "correct") -> pl.Expr:
    """Pool counts, in percent."""
    return pl.col(column).sum() / pl.col("quotes").sum() * 100


def mark_matched(novel: pl.DataFrame) -> pl.DataFrame:
    """Add `correct`, after pairing guessed names one to one with the gold characters.

    Splitting a character in two, or merging two, therefore costs.
    """
    # These take a second, and most stages that score have no names to pair.
    from scipy.optimize import linear_sum_assignment
    from scipy.stats.contingency import crosstab

    answered = novel.drop_nulls("guess")
    if answered.is_empty():
        return novel.with_columns(correct=False)
    (speakers, guesses), table = crosstab(
        answered["speaker"].to_list(), answered["guess"].to_list()
    )
    rows, columns = linear_sum_assignment(table, maximize=True)
    partners = dict(zip(guesses[columns].tolist(), speakers[rows].tolist(), strict=True))
    partner = pl.col("guess").replace_strict(partners, default=None, return_dtype=pl.String)
    return novel.with_columns(correct=partner == pl.col("speaker"))
