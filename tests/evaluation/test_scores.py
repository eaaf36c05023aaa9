import polars as pl

from quoth.evaluation.report import render
from quoth.evaluation.scores import count, mark_matched


def rows(*pairs, novel="Tale", fold="0"):
    """Rows as `predictions` saves them, from pairs of speaker and guess."""
    frame = pl.DataFrame(pairs, {"speaker": pl.String, "guess": pl.String}, orient="row")
    return frame.with_columns(
        written_speaker="speaker",
        named="guess",
        answerable=pl.col("guess").is_not_null(),
        attributor=pl.lit("dialogue"),
        voice=pl.lit("none"),
        fold=pl.lit(fold),
        novel=pl.lit(novel),
        quote_type=pl.lit("implicit"),
    )


def matched(*pairs):
    return mark_matched(rows(*pairs))["correct"].sum()


def test_matching_forgives_another_name_but_not_a_split_or_a_merge():
    assert matched(("Anne", "Miss Grey"), ("Hugh", "speaker")) == 2
    assert matched(("Anne", "Anne"), ("Anne", "Anne"), ("Anne", "Miss Grey")) == 2
    assert matched(("Anne", "Grey"), ("Hugh", "Grey"), ("Hugh", "Grey")) == 2
    assert matched(("Anne", None)) == 0


def test_each_setting_counts_its_own_spans():
    given = rows(("Anne", "Anne"), ("Anne", "Hugh"), ("Hugh", "Hugh"))
    raw = rows(("Anne", "Miss Grey"), ("Anne", None), ("Hugh", "Hugh"))
    counts = count(given, raw, {"Tale": ["Anne"], "Other": ["Hugh"]})
    assert counts.select("setting", "quotes", "answerable", "correct", "named").rows() == [
        ("all", 3, 3, 2, 2),
        ("paper", 2, 2, 1, 1),
        ("raw", 3, 2, 2, 1),
    ]


def test_the_report_averages_folds_and_keeps_later_novels_apart():
    right, wrong = ("Anne", "Anne"), ("Anne", None)
    given = pl.concat(
        [
            rows(right, right, right, wrong),
            rows(wrong, novel="Other", fold="1"),
            rows(right, novel="Later", fold="second"),
        ]
    )
    page = render(count(given, given, {}), pl.DataFrame({"System": ["BookNLP"]}))
    assert "| `all` | 5 | 37.5 ± 37.5 | – | – | 37.5 ± 37.5 | 37.5 ± 37.5 |" in page
    assert "| `all` | 1 | 100.0 |" in page
    assert "pooled | 5 | 60.0 | 60.0 | 60.0 |" in page
