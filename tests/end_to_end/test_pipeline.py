"""The smoke profile, run by the real DVC."""

import json
import re
import shutil
import subprocess
import sys
from itertools import product

import polars as pl
import pytest
import yaml
from safetensors.torch import load_file

import quoth
from quoth.attributors.dialogue import model
from quoth.cast.links import FEWEST_PARAGRAPHS
from tasks import read_params
from tasks.harness import cost
from tasks.profile import PROJECT, dvc, environment, params_of, set_up


@pytest.fixture(scope="module")
def root(project):
    return project.root


def report(root, name):
    return pl.read_csv(root / f"reports/{name}.csv", schema_overrides={"fold": pl.String})


def edit_params(root, edit):
    params = read_params(root / "params.yaml")
    edit(params)
    (root / "params.yaml").write_text(yaml.safe_dump(params, sort_keys=False), encoding="utf-8")


def test_the_report_counts_every_span_in_every_setting(root):
    counts = report(root, "attribution").filter(attributor="dialogue", voice="none")
    assert counts.filter(fold="quoteli", setting="all")["quotes"].sum() == 8
    counts = counts.filter(pl.col("fold") != "quoteli")
    totals = counts.group_by("setting").agg(pl.col("quotes").sum())
    assert dict(totals.rows()) == {"all": 84, "paper": 67, "raw": 84}
    assert set(counts["fold"]) == {"0", "1", "second"}
    assert "| `raw` | 72 |" in (root / "reports/results.md").read_text(encoding="utf-8")


def test_every_attributor_and_voice_is_scored_on_the_papers_rows(root):
    counts = report(root, "attribution").filter(pl.col("fold") != "quoteli", setting="paper")
    totals = counts.group_by("attributor", "voice").agg(pl.col("quotes").sum())
    voiced = product(["dialogue", "mention"], ["none", "uar-play", "idiolect"])
    assert {*voiced, ("words", "none"), ("sieve", "none")} <= set(totals.drop("quotes").rows())
    assert set(totals["quotes"]) == {67}
    assert "length" not in totals["voice"]
    assert (counts["correct"] <= counts["answerable"]).all()


@pytest.mark.parametrize(
    ("name", "saved"),
    [("dialogue", "dialogue/all/onnx"), ("mention", "mention/exported")],
)
def test_the_command_takes_a_trained_model(root, sample, name, saved):
    options = ["--attributor", name, "--model", root / "models" / saved, "--format", "jsonl"]
    command = [sys.executable, "-m", "quoth", "attribute", sample / "story.txt", *options]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert len(lines) == 11
    cast = {character.name for character in quoth.attribute(sample / "story.txt").cast}
    assert {json.loads(line)["speaker"] for line in lines} <= cast


def test_the_exported_model_attributes_a_story(root, sample):
    attributor = model.load(root / "models/dialogue/all/onnx")
    result = quoth.attribute(sample / "story.txt", attributor=attributor)
    assert result.quotations[0].speaker == "Ottilie Crane"


def test_every_voice_is_scored_on_every_test(root):
    scores = pl.read_csv(root / "reports/verification.csv")
    voices = {"uar-play", "uar-play-centred", "idiolect"}
    tests = {"scenes", "plays", "scenes-8", "plays-8", "cc", "cq"}
    assert set(scores.select("voice", "test").rows()) == {
        *product(voices, tests),
        *product(["length"], ["scenes", "plays"]),
    }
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


def test_a_profiles_copy_of_the_code_has_the_models_that_real_books_need(tmp_path, sample):
    set_up("paper", tmp_path)
    story = (sample / "story.txt").read_text(encoding="utf-8")
    novel = "\n\n".join([story] * FEWEST_PARAGRAPHS).encode()
    command = [sys.executable, "-m", "quoth", "attribute", "-", "--attributor", "sieve"]
    done = subprocess.run(command, input=novel, env=environment(tmp_path), capture_output=True)
    assert b"Ottilie Crane" in done.stdout, done.stderr


def test_the_paper_profile_fine_tunes_its_encoder(finished, tmp_path):
    """The sample stories and a tiny encoder stand in; the rest is the paper's."""
    root, paper = finished.copy(tmp_path).root, params_of("paper")["mention"]
    own = {"architecture": paper["architecture"], "training": paper["training"]}
    edit_params(root, lambda params: params["mention"].update(own))
    dvc(root, "repro", "export_mention")
    before = load_file(root / "models/mention/encoder/model.safetensors")
    after = quoth.load_attributor("mention", root / "models/mention/exported").encoder
    name = "encoder.layer.0.output.dense.weight"
    assert 0 < (after.transformer.state_dict()[name] - before[name]).abs().max() < 0.001


def test_every_stage_notes_its_time(root):
    seconds = cost.recorded(root)
    assert seconds.keys() == read_params(root / "dvc.lock")["stages"].keys()
    assert seconds["train@0"] > seconds["fetch_pdnc"] > 0


def test_a_second_run_runs_nothing(root, capfd):
    set_up("smoke", root)
    dvc(root, "repro")
    output = capfd.readouterr().out
    assert "up to date" in output
    assert "Running stage" not in output


def test_a_second_clone_that_pulls_has_nothing_to_run(root, tmp_path, capfd):
    remote, clone = tmp_path / "remote", tmp_path / "clone"
    set_up("smoke", clone)
    shutil.copy(root / "dvc.lock", clone)
    shutil.copytree(root / "reports", clone / "reports")
    for place, command in ((root, "push"), (clone, "pull")):
        dvc(place, "remote", "add", "--local", "--default", "shared", str(remote))
        dvc(place, command)
    capfd.readouterr()
    dvc(clone, "status", "--json")
    assert json.loads(capfd.readouterr().out) == {}


def test_a_change_to_finding_the_cast_outdates_only_the_stages_that_find_one(root, capfd):
    with (root / "src/quoth/cast/aliases.py").open("a") as file:
        file.write("# changed\n")
    dvc(root, "status", "--json")
    set_up("smoke", root)
    assert set(json.loads(capfd.readouterr().out)) == {
        *("predict@0", "predict@1", "predict@second", "predict_untrained", "mention_raw"),
        *("prepare_tagged@novels", "prepare_tagged@plays", "score_release", "train_links"),
    }


def test_a_voice_from_outside_the_package_gets_every_table(root):
    """Follows the manual, with its own example."""
    manual = (PROJECT / "docs/voice-models.md").read_text(encoding="utf-8")
    code, entry = re.findall(r"```\w+\n(.*?)```", manual.partition("## Adding a voice")[2], re.S)
    (root / "my_voice.py").write_text(code, encoding="utf-8")
    absent = {
        "class": "quoth.voices.idiolect.Idiolect",
        "code": "my_voice.py",
        "optional": True,
        "arguments": {"model": "no/such/folder"},
    }
    added = yaml.safe_load(entry)["voices"]["given"] | {"absent": absent}
    edit_params(root, lambda params: params["voices"]["given"].update(added))
    dvc(root, "repro")
    assert report(root, "verification").filter(voice="letters")["test"].n_unique() == 6
    counts = report(root, "attribution").filter(voice="letters")
    assert set(counts.select("attributor", "setting").rows()) == {
        *product(["dialogue"], ["all", "paper"]),
        *product(["mention"], ["paper", "paper-predicted"]),
    }
    tests = report(root, "significance").filter(voice="letters")
    assert set(tests["test"]) == {"t-test", "bootstrap"}
    page = (root / "reports/results.md").read_text(encoding="utf-8")
    assert page.count("`letters` |") == 7  # Tables 2 to 5, Figure 3, the leak and the second pass
    assert "could not be loaded: `absent`." in page
