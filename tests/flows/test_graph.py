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
    trained = {"pretrain", "train@0", "train@1", "train@all"}
    fetched = {"fetch_pdnc", "fetch@novels", "fetch@plays", "word_vectors"}
    prepared = {"prepare", "parse_plays", "prepare_tagged@novels", "prepare_tagged@plays"}
    assert set(stages) == fetched | prepared | trained
    assert stages["train@0"].upstream == {"prepare", "prepare_tagged@novels", "pretrain"}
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
