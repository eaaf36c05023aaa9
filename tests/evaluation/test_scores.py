import polars as pl
import pytest

from quoth.evaluation import quoteli_scores
from quoth.evaluation.results import dialogue
from quoth.evaluation.results.cells import Results
from quoth.evaluation.scores import count, judge, mark_matched
from quoth.evaluation.significance import significance


def rows(*pairs, novel="Tale", fold="0", setting="all", attributor="dialogue"):
    """Rows as `predictions` saves them, from pairs of speaker and guess."""
    frame = pl.DataFrame(pairs, {"speaker": pl.String, "guess": pl.String}, orient="row")
    return frame.with_row_index("start").with_columns(
        written_speaker="speaker",
        named="guess",
        answerable=pl.col("guess").is_not_null(),
        attributor=pl.lit(attributor),
        setting=pl.lit(setting),
        is_kept=pl.lit(attributor == "words") & (pl.col("speaker") == "Anne"),
        is_seed=pl.col("start") == 0,
        file=pl.lit("tale.xml"),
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
    raw = rows(("Anne", "Miss Grey"), ("Anne", None), ("Hugh", "Hugh"), setting="raw")
    counts = count(judge(pl.concat([given, raw]), {"Tale": ["Anne"], "Other": ["Hugh"]}))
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
    counts = count(judge(pl.concat([given, given.with_columns(setting=pl.lit("raw"))]), {}))
    empty, published = pl.DataFrame(), {"systems": pl.DataFrame({"System": ["BookNLP"]})}
    page = dialogue.render(
        Results(counts, significance(counts), empty, empty, empty, published, [])
    )
    assert "| `all` | 5 | 37.5 ± 37.5 | 37.5 ± 37.5 | – | – | 37.5 ± 37.5 |" in page
    assert "| `all` | 1 | 100.0 |" in page
    assert "pooled | 5 | 60.0 | 60.0 | 60.0 |" in page


def test_quoteli_is_scored_on_every_span_and_on_the_subset_that_words_keeps():
    pairs = [("Anne", "Anne"), ("Anne", "Hugh"), ("Hugh", "Hugh"), ("UNSURE", "Anne")]
    runs = [rows(*pairs, fold="quoteli", attributor=name) for name in ("dialogue", "words")]
    judged = judge(pl.concat(runs), {"Tale": ["Hugh"]})
    counts = count(judged).filter(attributor="dialogue")
    assert counts.select("setting", "quotes", "correct").rows() == [("all", 3, 2), ("paper", 2, 1)]
    every, subset, unseeded = quoteli_scores.score(judged).filter(attributor="dialogue").to_dicts()
    assert every["precision"] == pytest.approx(100 * (2 * 1 + 1 * 0.5) / 3)
    assert every["recall"] == pytest.approx(every["accuracy"])
    assert (subset["coverage"], subset["accuracy"]) == pytest.approx((200 / 3, 50))
    assert (unseeded["quotes"], unseeded["accuracy"]) == (1, 0)
