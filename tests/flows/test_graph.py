import pytest

from flows.running.graph import read_graph
from quoth import QuothError
from tasks.profile import set_up


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    set_up("smoke", root := tmp_path_factory.mktemp("smoke"))
    return root


def test_a_group_brings_its_stages_and_all_that_they_need(root):
    stages = read_graph(root, ["train"])
    trained = {f"{stage}@{model}" for stage in ("teach", "train") for model in ("0", "1", "all")}
    prepared = {"fetch_pdnc", "fetch@novels", "word_vectors", "prepare", "prepare_unlabelled"}
    assert set(stages) == prepared | trained
    assert stages["train@0"].upstream == {"prepare", "word_vectors", "teach@0"}
    assert stages["fetch_pdnc"].network and stages["train@0"].gpu
    assert all(stage.is_stale for stage in stages.values())


def test_no_training_follows_from_a_release(root):
    following = read_graph(root)["fetch_release"].downstream
    assert {name.partition("@")[0] for name in following} == {
        *("score_release", "score_release_given", "score_release_built", "report_voices", "report")
    }


def test_a_mistyped_target_gets_the_nearest_name(root):
    with pytest.raises(QuothError, match="Did you mean predict@second"):
        read_graph(root, ["predict@secnd"])
