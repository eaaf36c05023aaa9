"""A disturbed run leaves no process behind, and the next ends as an undisturbed one does."""

import subprocess

import pytest

from tasks.profile import dvc

TRAIN = ("flows", "reproduce", "--profile", "smoke", "train@0")
CHECKPOINT = "models/dialogue/0/checkpoint.pt"


def test_training_comes_out_the_same_after_every_disturbance(project, finished, wait_for):
    project.forget("train@0")

    flow = project.start(*TRAIN)
    project.training()
    flow.kill()
    wait_for(lambda: not project.processes(), 10)
    assert not (project.root / CHECKPOINT).exists()

    # Without the flow, it is DVC that is killed.
    profile = project.start("tasks.profile", "smoke", "-s", "train@0")
    next(one for one in project.training().parents() if "dvc" in one.cmdline()).kill()
    assert profile.wait() != 0
    wait_for(lambda: not project.processes(), 10)
    assert not (project.root / CHECKPOINT).exists()

    # As if a kill had caught DVC writing.
    lock = project.root / "dvc.lock"
    lock.write_bytes(lock.read_bytes()[:1000])

    flow = project.start(*TRAIN)
    project.training()
    params = project.root / "params.yaml"
    params.write_text(params.read_text().replace("epochs: 60", "epochs: 61"))
    assert "dialogue.training changed while train@0 ran" in flow.communicate()[0]
    assert flow.returncode == 1
    assert "epochs: 61" not in lock.read_text()

    both = [project.start(*TRAIN), project.start(*TRAIN)]
    said = sorted(flow.communicate()[0] for flow in both)
    assert [flow.returncode for flow in both] == [0, 0], said
    assert sum("1 stages ran, and 9 were cached" in output for output in said) == 1
    assert sum("0 stages ran, and 10 were cached" in output for output in said) == 1
    assert not project.processes()

    assert (project.root / CHECKPOINT).read_bytes() == (finished.root / CHECKPOINT).read_bytes()
    dvc(project.root, "status", "--quiet")
    (run,) = project.runs("smoke/stages", "tags.stage = 'train@0'")
    assert run.info.status == "FINISHED"


def test_an_edit_to_a_stages_code_fails_it_and_one_to_other_params_does_not(project):
    stage = project.start("tasks.profile", "smoke", "--force", "-s", "train@0")
    project.training()
    params = project.root / "params.yaml"
    params.write_text(params.read_text().replace("window: 30", "window: 31"))
    with (project.root / "src/quoth/attributors/dialogue/network.py").open("a") as file:
        file.write("# changed\n")
    said = stage.communicate()[0].splitlines()
    assert (
        "src/quoth/attributors/dialogue/network.py changed while train@0 ran. Run it again." in said
    )
    with pytest.raises(subprocess.CalledProcessError):
        dvc(project.root, "status", "--quiet", "train@0")
