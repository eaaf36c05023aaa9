"""The smoke profile, run by the real DVC."""

import json
from itertools import product

import polars as pl
import pytest

import quoth
from quoth.attributors.dialogue import model
from tasks.profile import dvc, set_up


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("smoke")
    set_up("smoke", root)
    dvc(root, "repro")
    return root


def test_the_report_counts_every_span_in_every_setting(root):
    counts = pl.read_csv(root / "reports/attribution.csv", schema_overrides={"fold": pl.String})
    totals = counts.group_by("setting").agg(pl.col("quotes").sum())
    assert dict(totals.rows()) == {"all": 84, "paper": 67, "raw": 84}
    assert set(counts["fold"]) == {"0", "1", "second"}
    assert "| `raw` | 72 |" in (root / "reports/results.md").read_text(encoding="utf-8")


def test_the_exported_model_attributes_a_story(root, sample):
    attributor = model.load(root / "models/dialogue/all/onnx")
    result = quoth.attribute(sample / "story.txt", attributor=attributor)
    assert result.quotations[0].speaker == "Ottilie Crane"


def test_every_voice_is_scored_on_every_test(root):
    scores = pl.read_csv(root / "reports/verification.csv")
    voices = {"length", "ngrams", "ngrams-centred", "uar-play", "uar-play-centred", "idiolect"}
    tests = {"scenes", "plays", "scenes-8", "plays-8", "cc", "cq"}
    assert set(scores.select("voice", "test").rows()) == set(product(voices, tests))
    assert scores["auc"].is_between(0, 100).all()
    page = (root / "reports/voices.md").read_text(encoding="utf-8")
    assert "| All | 16 | 16 | 16 | 16 | 100.0 | 100.0 |" in page


def test_the_released_play_and_the_second_edition_are_not_trained_on(root):
    trained = pl.read_parquet(root / "data/dramacv/play-train.parquet")["work"]
    assert {work.split("/")[1] for work in trained} == {
        "the-night-watch.txt",
        "the-spare-key.txt",
        "the-toll-gate.xml",
    }


def test_the_paper_profile_is_a_valid_graph(tmp_path, capfd):
    set_up("paper", tmp_path)
    dvc(tmp_path, "stage", "list", "--name-only")
    assert "train_uar@scene" in capfd.readouterr().out


def test_a_second_run_runs_nothing(root, capfd):
    set_up("smoke", root)
    dvc(root, "repro")
    output = capfd.readouterr().out
    assert "up to date" in output
    assert "Running stage" not in output


def test_a_change_to_finding_the_cast_retrains_nothing(root, capfd):
    with (root / "src/quoth/cast/aliases.py").open("a") as file:
        file.write("# changed\n")
    dvc(root, "status", "--json")
    set_up("smoke", root)
    assert set(json.loads(capfd.readouterr().out)) == {"predict@0", "predict@1", "predict@second"}
