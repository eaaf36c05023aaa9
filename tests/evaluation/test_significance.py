import numpy as np
import polars as pl
import pytest
from scipy import stats

from quoth.evaluation.significance import significance

BASE = np.array([60, 70, 65, 50, 80, 75, 62, 58, 71, 66])
GAINS = np.array([3, 1, 2, 4, 1, 2, 3, 2, 5, 1])


def counts(voice, correct, setting="paper"):
    """Ten novels of 100 implicit spans, two to a fold."""
    return pl.DataFrame(
        {
            "attributor": "mention",
            "voice": voice,
            "setting": setting,
            "fold": [str(novel // 2) for novel in range(10)],
            "novel": list("ABCDEFGHIJ"),
            "quote_type": "implicit",
            "quotes": 100,
            "correct": pl.Series(correct, dtype=pl.UInt32),
        }
    )


@pytest.fixture(scope="module")
def tests():
    runs = [
        counts("none", BASE),
        counts("random", BASE + GAINS),
        counts("sbert", BASE + GAINS),
        counts("sbert", BASE, "paper-predicted"),
    ]
    return significance(pl.concat(runs))


def one(tests, **keys):
    (row,) = tests.filter(quote_type="non-explicit", **keys).to_dicts()
    return row


def test_the_t_test_is_the_papers_one_sided_test_over_folds(tests):
    row = one(tests, voice="sbert", baseline="none", test="t-test")
    folds = [(correct).reshape(5, 2).mean(1) for correct in (BASE + GAINS, BASE)]
    assert row["p"] == pytest.approx(stats.ttest_rel(*folds, alternative="greater").pvalue)
    assert [row["low"], row["high"]] == pytest.approx(stats.ttest_rel(*folds).confidence_interval())


def test_the_bootstrap_finds_a_steady_gain_and_no_gain_over_an_equal_control(tests):
    gain = one(tests, voice="sbert", baseline="none", test="bootstrap")
    assert 1.5 < gain["low"] < gain["difference"] == pytest.approx(2.4)
    assert gain["p"] < gain["p_adjusted"] < 0.001
    for test in ("t-test", "bootstrap"):
        assert one(tests, voice="sbert", baseline="random", test=test)["p_adjusted"] == 1


def test_predicted_speakers_are_tested_for_a_loss(tests):
    row = one(tests, setting="paper-predicted", test="bootstrap")
    assert (row["baseline"], row["difference"]) == ("sbert", pytest.approx(-2.4))
    assert row["p"] < 0.001


def test_with_no_voices_there_is_nothing_to_test():
    assert significance(counts("none", BASE)).is_empty()
