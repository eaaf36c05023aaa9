import numpy as np
import polars as pl
import pytest

from quoth import Quotation
from quoth.attributors.dialogue.calibration import EVIDENCE, Line, evidence, shipped
from quoth.book import Span
from quoth.corpora.pdnc import Gold, Label
from quoth.evaluation import fields


def test_found_spans_are_judged_on_speaker_and_addressee():
    gold = [
        ("Anne", ("Hugh",)),
        ("Hugh", ("Anne",)),
        ("Anne", ("Hugh", "Tom")),
        ("Anne", ("Hugh",)),
    ]
    labels = tuple(
        Label(Span(10 * at, 10 * at + 5), speaker, speaker, addressees, "implicit")
        for at, (speaker, addressees) in enumerate([*gold, ("Tom", ())])
    )
    guesses = [("Nan", "Mr. Grey"), ("Mr. Grey", None), ("Nan", "Tommy"), ("Zed", "Nan")]
    quotations = [
        Quotation(10 * at, 10 * at + 5, "", speaker, 0.9, "implicit", 1, addressee)
        for at, (speaker, addressee) in enumerate(guesses)
    ]
    rows = fields.found_rows(quotations, Gold(labels, {"tommy": "Tom"}))
    assert rows["correct"].to_list() == [True, True, True, False]
    assert rows["addressed"].to_list() == [True, False, True, False]


def test_the_calibration_error_weighs_bins_by_their_spans():
    rows = pl.DataFrame(
        {"confidence": [1, 1, 1, 0.4], "correct": [True, True, False, False]}, strict=False
    )
    assert fields.calibration_error(rows) == pytest.approx((1 + 0.4) / 4)


def test_each_fold_is_calibrated_by_the_others():
    folds = {"0": 9, "1": 5, "second": 0}  # how many in ten are right
    rows = pl.DataFrame(
        [(fold, at % 10 < right) for fold, right in folds.items() for at in range(1000)],
        ["fold", "correct"],
        orient="row",
    ).with_columns(**{name: pl.lit(float(name == "constant")) for name in EVIDENCE})
    stated = dict(fields.with_confidence(rows).select("fold", "confidence").unique().rows())
    assert stated == pytest.approx({"0": 0.5, "1": 0.9, "second": 0.7}, abs=0.01)


def test_a_minor_speaker_far_from_any_tag_is_less_sure():
    lines = [Line("Anne", 0.99, True)] * 50 + [Line("Anne", 0.99, False), Line("Tom", 0.99, False)]
    chances = shipped().chances(evidence(lines))
    assert np.all(np.diff(chances[-3:]) < 0)
