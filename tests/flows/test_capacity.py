from flows.running.capacity import Capacity
from flows.running.graph import Stage


def stage(name, **needs):
    return Stage(name, frozenset(), frozenset(), is_stale=True, **needs)


def test_a_stage_waits_for_a_core():
    capacity = Capacity(cores=2, memory=100, gpus=[])
    assert capacity.take(stage("a")) and capacity.take(stage("b", gpu=True))
    assert capacity.take(stage("c")) is None
    capacity.release(stage("a"))
    assert capacity.take(stage("c"))


def test_a_stage_waits_for_memory_but_may_always_run_alone():
    capacity = Capacity(cores=8, memory=6, gpus=[])
    assert capacity.take(stage("small"))
    assert capacity.take(stage("large", memory=9)) is None
    capacity.release(stage("small"))
    assert capacity.take(stage("large", memory=9))
    assert capacity.take(stage("small")) is None


def test_each_gpu_goes_to_one_stage():
    capacity = Capacity(cores=8, memory=100, gpus=["2", "5"])
    shares = [capacity.take(stage(name, gpu=name != "c")) for name in "abcd"]
    assert [share and share["CUDA_VISIBLE_DEVICES"] for share in shares] == ["2", "5", "", None]
