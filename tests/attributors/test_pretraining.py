import pytest

from quoth.attributors.dialogue.pretrained import WordVectors
from tasks import phases, prepare_tagged, pretrain
from tasks.profile import set_up


def test_a_stopped_run_resumes_from_its_last_phase_and_ends_the_same(tmp_path, monkeypatch, sample):
    set_up("smoke", tmp_path)
    monkeypatch.chdir(tmp_path)
    vectors, tagged, target = (tmp_path / name for name in ("vectors", "tagged", "model.pt"))
    WordVectors.random(width=8).save(vectors)
    prepare_tagged.main("novels", sample / "novels", vectors, tagged / "novels")

    def run(stop_after=None):
        losses = []

        def log(metrics, _):
            losses.append(metrics["loss"])
            if len(losses) == stop_after:
                raise KeyboardInterrupt

        monkeypatch.setattr(phases, "log_metrics", log)
        pretrain.main(vectors, tagged, target)
        return losses, target.read_bytes()

    losses, weights = run()
    with pytest.raises(KeyboardInterrupt):
        run(stop_after=3)  # in the second phase of two epochs
    assert run() == (losses[2:], weights)
    assert not any((tmp_path / ".cache/checkpoints").iterdir())
