"""The reproduce flow on a small graph of shell commands."""

import pytest
import yaml

# Each of the pair ends only once the other has begun.
_MEET = "touch {0}.up; for i in $(seq 300); do [ -e {1}.up ] && touch {0} && break; sleep 0.1; done"
_STAGES = {
    "download": {
        "cmd": "test -e tried && touch download || (touch tried; false)",
        "meta": {"network": True},
    },
    "left": {"cmd": _MEET.format("left", "right"), "deps": ["download"], "meta": {"memory": 0}},
    "right": {"cmd": _MEET.format("right", "left"), "deps": ["download"], "meta": {"memory": 0}},
    "broken": {"cmd": "echo once >> attempts; echo the cause; false", "deps": ["left", "right"]},
    "after": {"cmd": "touch after", "deps": ["broken"]},
}


@pytest.fixture(scope="module")
def toy(fresh, tmp_path_factory):
    project = fresh.copy(tmp_path_factory.mktemp("toy"))
    stages = {name: stage | {"outs": [name]} for name, stage in _STAGES.items()}
    (project.path / "dvc.yaml").write_text(yaml.safe_dump({"stages": stages}))
    (project.path / "dvc.lock").unlink()
    return project


def test_stages_run_side_by_side_and_only_the_network_is_retried(toy):
    said = toy.run("flows", "reproduce", status=1)
    assert "broken failed, and 1 later stages were not started" in said
    assert "Task run 'broken' - the cause" in said
    assert all((toy.path / name).exists() for name in ("download", "left", "right"))
    assert (toy.path / "attempts").read_text() == "once\n"
    assert not (toy.path / "after").exists()


def test_a_mistyped_profile_is_refused_with_the_choices(toy):
    said = toy.run("flows", "reproduce", "--profile", "smok", status=1)
    assert said == "quoth: There is no profile 'smok'. Choose cpu, paper, smoke.\n"
