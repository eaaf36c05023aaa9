from pathlib import Path

import yaml

from quoth.evaluation.folds import training_novels

FOLDS = yaml.safe_load((Path(__file__).parents[2] / "params.yaml").read_text())["folds"]


def test_no_model_trains_on_a_novel_that_it_reads_or_on_a_later_one():
    for fold in FOLDS.values():
        trained = set(training_novels(FOLDS, fold["model"]))
        assert len(trained) in (17, 18)
        assert trained.isdisjoint(fold["novels"] + FOLDS["second"]["novels"])


def test_the_shipped_model_trains_on_every_novel():
    assert len(set(training_novels(FOLDS, "all"))) == 28
