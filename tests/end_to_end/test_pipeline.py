"""The smoke profile, run by the real DVC."""

import json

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
