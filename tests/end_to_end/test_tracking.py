"""What the stages leave in the real MLflow, and in DVC's metrics and plots."""

import json
import subprocess

import polars as pl
import pytest
from mlflow import MlflowClient

from tasks import read_params

PARENT = "mlflow.parentRunId"


def parents(project, experiment):
    runs = [run for run in project.runs(experiment) if PARENT not in run.data.tags]
    named = {run.info.run_name: run for run in runs}
    assert len(named) == len(runs)
    return named


def test_every_training_and_evaluation_stage_has_one_run(finished):
    runs = finished.runs("smoke/stages")
    names = [run.info.run_name for run in runs]
    assert len(set(names)) == len(names)
    stages = read_params(finished.root / "dvc.lock")["stages"]
    kinds = ("pretrain", "train", "distil", "predict", "verify", "mention_", "second_pass")
    kinds += ("score_parser", "score_dashes", "calibrate")
    expected = {name for name in stages if name.startswith(kinds)} - {"mention_encoder"}
    only_verified = {name for name in expected if "@length" in name} - {"verify_given@length"}
    assert set(names) == {"report", *expected - only_verified}
    assert {run.info.status for run in runs} == {"FINISHED"}
    assert all(run.data.metrics for run in runs)


def test_a_training_run_has_its_params_curve_commit_and_data(finished):
    (run,) = finished.runs("smoke/stages", "tags.stage = 'train@1'")
    client = MlflowClient(f"sqlite:///{finished.path}/mlflow.db")
    curve = client.get_metric_history(run.info.run_id, "loss")
    assert sorted(point.step for point in curve) == list(range(1, 67))  # of all three phases
    assert run.data.params["dialogue.training.epochs"] == "60"
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=finished.path, text=True)
    assert run.data.tags["mlflow.source.git.commit"] == commit.strip()
    (prepared,) = read_params(finished.root / "dvc.lock")["stages"]["prepare"]["outs"]
    assert run.data.tags["md5.data/prepared"] == prepared["md5"]


def test_a_variant_holds_the_mean_of_its_nested_folds(finished):
    parent = parents(finished, "smoke/attribution")["mention + uar-play"]
    nested = finished.runs("smoke/attribution", f"tags.{PARENT} = '{parent.info.run_id}'")
    by_fold = {run.data.params["fold"]: run.data.metrics["fold.paper.overall"] for run in nested}
    counts = pl.read_csv(finished.root / "reports/attribution.csv", schema_overrides={"fold": str})
    own = counts.filter(attributor="mention", voice="uar-play", setting="paper")
    pooled = own.group_by("fold").agg(100 * pl.sum("correct") / pl.sum("quotes"))
    assert by_fold == pytest.approx(dict(pooled.rows()), abs=0.01)
    mean = (by_fold["0"] + by_fold["1"]) / 2
    assert parent.data.metrics["paper.overall"] == pytest.approx(mean, abs=0.01)
    assert parent.data.metrics["second.paper.overall"] == by_fold["second"]
    assert parent.data.tags["imported"] == "false"


def test_a_stage_that_runs_again_adds_nothing(project):
    def logged():
        experiments = ("smoke/stages", "smoke/attribution", "smoke/verification")
        return {run.info.run_id for name in experiments for run in project.runs(name)}

    before = logged()
    project.run("tasks.profile", "smoke", "--force", "-s", "mention_none@none-0", "report")
    assert logged() == before
    (run,) = project.runs("smoke/stages", "tags.stage = 'mention_none@none-0'")
    client = MlflowClient(f"sqlite:///{project.path}/mlflow.db")
    assert len(client.get_metric_history(run.info.run_id, "loss")) == 3


def test_a_fresh_clone_imports_the_committed_reports_once(fresh, tmp_path):
    clone = fresh.copy(tmp_path)
    clone.run("tasks.tracking")
    assert "Imported 0 variants" in clone.run("tasks.tracking")
    metrics = json.loads((clone.path / "reports/metrics.json").read_bytes())
    variants = parents(clone, "attribution")
    assert variants["dialogue"].data.metrics["raw.overall"] == metrics["dialogue.none.raw.overall"]
    assert {run.data.tags["imported"] for run in clone.runs("attribution")} == {"true"}
    auc = parents(clone, "verification")["uar-play"].data.metrics["plays"]
    assert auc == metrics["verification.uar-play.plays"]


def test_dvc_compares_metrics_and_plots_the_variants(fresh, tmp_path):
    clone = fresh.copy(tmp_path)
    metrics = json.loads((file := clone.path / "reports/metrics.json").read_bytes())
    file.write_text(json.dumps(metrics | {"sieve.none.raw.overall": 1}))
    difference = json.loads(clone.run("dvc", "metrics", "diff", "--json"))
    assert list(difference["reports/metrics.json"]) == ["sieve.none.raw.overall"]
    clone.run("dvc", "plots", "show")
    page = (clone.path / "dvc_plots/index.html").read_text()
    assert "mention + uar-play" in page and "figure3.png" in page
