"""Render the counts of `reports/attribution.csv` as Markdown."""

import polars as pl

from quoth.evaluation.markdown import table

LATER = "second"
_SETTINGS = ("all", "paper", "raw")
_TYPES = {
    "Overall": pl.lit(True),
    "Explicit": pl.col("quote_type") == "explicit",
    "Anaphoric": pl.col("quote_type") == "anaphoric",
    "Implicit": pl.col("quote_type") == "implicit",
    "Non-explicit": pl.col("quote_type").is_in(["anaphoric", "implicit"]),
}

_PAGE = """\
# Results

The pipeline's `report` stage writes this page from `attribution.csv`. Figures are percentages of
spans, and every novel is scored by a model that did not train on it.

| Setting | The system is given | Scored |
| --- | --- | --- |
| `all` | gold spans and the gold cast | every span |
| `paper` | the same | the spans of the speakers that Michel et al. (2024) score |
| `raw` | the text alone | every gold span |

## Five folds

Spans are pooled within a fold; the table gives the mean and population SD over folds. Rules and
settings were developed on these novels, so these are development results.

{folds}

## Later novels

The clean test: these novels informed no choice. Fold 0's model reads them, and spans are pooled.

{later}

## Raw text

*Found* is the share of gold spans that a predicted span overlaps by half or more. *Matched* is
accuracy once predicted speakers are paired one to one with gold characters; it is the `raw` figure
above. *Named* is accuracy when the predicted name must be one of the speaker's gold aliases.

{raw}

## Published results

quoth's `paper` setting scores the same spans as Michel et al., with the same cast. Their systems
also get BookNLP's mentions, and character vectors from each test novel's gold explicit quotations.

{published}

## By novel

{novels}
"""


def render(counts: pl.DataFrame, published: pl.DataFrame) -> str:
    """Return the page. `published` is shown as it is, for comparison."""
    folds, later = counts.filter(pl.col("fold") != LATER), counts.filter(fold=LATER)
    raw = {"Five folds, pooled": folds, "Later novels, pooled": later}
    return _PAGE.format(
        folds=_by_setting(folds),
        later=_by_setting(later),
        raw=table(
            ["Novels", "Spans", "Found", "Matched", "Named"],
            (
                [name, _spans(rows), *_raw_shares(rows)]
                for name, part in raw.items()
                if len(rows := part.filter(setting="raw"))
            ),
        ),
        published=table(published.columns, published.rows()),
        novels=_by_novel(counts),
    )


def _by_novel(counts: pl.DataFrame) -> str:
    lines = []
    for (fold, novel), rows in sorted(counts.partition_by("fold", "novel", as_dict=True).items()):
        given, raw = rows.filter(setting="all"), rows.filter(setting="raw")
        lines.append([fold, novel, _spans(given), _accuracy(given), *_raw_shares(raw)])
    return table(["Fold", "Novel", "Spans", "`all`", "Found", "Matched", "Named"], lines)


def _by_setting(counts: pl.DataFrame) -> str:
    return table(
        ["Setting", "Spans", *_TYPES],
        (
            [
                f"`{setting}`",
                _spans(rows),
                *(_accuracy(rows.filter(kind)) for kind in _TYPES.values()),
            ]
            for setting in _SETTINGS
            if len(rows := counts.filter(setting=setting))
        ),
    )


def _accuracy(counts: pl.DataFrame) -> str:
    by_fold = counts.group_by("fold").agg(_share("correct"))["correct"].sort().to_numpy()
    if not len(by_fold):
        return "–"
    return f"{by_fold.mean():.1f}" + (f" ± {by_fold.std():.1f}" if len(by_fold) > 1 else "")


def _raw_shares(counts: pl.DataFrame) -> list[str]:
    shares = counts.select(map(_share, ["answerable", "correct", "named"])).row(0)
    return [f"{share:.1f}" for share in shares]


def _share(column: str) -> pl.Expr:
    return pl.col(column).sum() / pl.col("quotes").sum() * 100


def _spans(counts: pl.DataFrame) -> str:
    return f"{counts['quotes'].sum():,}"
