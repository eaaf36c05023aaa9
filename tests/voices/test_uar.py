from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from quoth import QuothError
from quoth.voices.contrast import contrastive_loss
from quoth.voices.sbert import Sbert
from quoth.voices.uar import Uar, checkpoint
from quoth.voices.uar.network import UarNetwork
from quoth.voices.uar.training import TrainingConfig, train

SAID = [["Halt there.", "It is twopence for a horse and a penny for a man."], ["No."]]
CONFIG = TrainingConfig(
    seed=0,
    epochs=3,
    max_steps=None,
    batch_size=2,
    utterances=4,
    frozen_layers=1,
    learning_rate=0.01,
    decays=True,
    temperature=0.1,
)


@pytest.fixture
def network(encoder):
    return checkpoint.untrained(encoder, width=8, max_tokens=64).eval()


def test_the_network_is_the_papers_formula(network):
    tokens = [network.tokenizer(text, return_tensors="pt") for text in SAID[0]]
    x = torch.stack([network.transformer(**one).last_hidden_state[0].mean(0) for one in tokens])
    attended = torch.softmax(x @ x.T / x.shape[1] ** 0.5, dim=1) @ x
    torch.testing.assert_close(network(SAID[:1])[0], network.linear(attended.amax(0)))


def test_the_loss_is_low_only_when_partners_agree():
    agreeing = torch.tensor([[1.0, 0], [2, 0], [0, 1], [0, 3]])
    assert contrastive_loss(agreeing, 0.1) == pytest.approx(np.log(1 + 2 * np.exp(-10)), abs=1e-6)
    assert contrastive_loss(agreeing[[0, 2, 1, 3]], 0.1) > 9


@pytest.mark.parametrize("file", ["model.safetensors", "pytorch_model.bin"])
def test_a_checkpoint_in_the_published_layout_loads(network, encoder, tmp_path, file):
    weights = network.state_dict() | {"transformer.embeddings.position_ids": torch.arange(9)}
    (save_file if file.endswith("tensors") else torch.save)(weights, tmp_path / file)
    loaded = Uar.load(str(tmp_path), encoder)
    np.testing.assert_array_equal(loaded.embed(SAID), Uar(network).embed(SAID))


def test_a_checkpoint_of_another_kind_is_refused(encoder):
    with pytest.raises(QuothError, match=r"no linear\.weight"):
        Uar.load(encoder)


def test_an_utterance_is_encoded_once_for_each_encoder(network, tmp_path, monkeypatch):
    encoded, encode = [], UarNetwork.encode
    monkeypatch.setattr(
        UarNetwork, "encode", lambda self, texts: encoded.extend(texts) or encode(self, texts)
    )
    first = Uar(network, str(tmp_path)).embed(SAID + SAID)
    np.testing.assert_array_equal(Uar(network, str(tmp_path)).embed(SAID + SAID), first)
    assert len(encoded) == 3
    with torch.no_grad():
        next(network.transformer.parameters()).mul_(2)
    Uar(network, str(tmp_path)).embed(SAID)
    assert len(encoded) == 6


def test_sbert_is_the_mean_of_its_utterances(encoder):
    both, *each = Sbert(encoder).embed([SAID[0], SAID[0][:1], SAID[0][1:]])
    np.testing.assert_allclose(both, np.mean(each, 0), atol=1e-6)


def test_training_learns_and_leaves_frozen_layers_alone(network, plays, halves, tmp_path):
    before = {name: weights.clone() for name, weights in network.state_dict().items()}
    steps = []
    train(network, plays, halves, replace(CONFIG, epochs=40), tmp_path / "state.pt", steps.append)
    losses = [progress.loss for progress in steps]
    assert np.mean(losses[-10:]) < np.mean(losses[:10]) / 2
    moved = {name for name, one in network.state_dict().items() if not one.equal(before[name])}
    assert {"linear.weight", "transformer.encoder.layer.1.output.dense.weight"} <= moved
    assert not any("embeddings" in name or "layer.0" in name for name in moved)


def test_a_resumed_run_ends_as_an_unbroken_one(encoder, plays, halves, tmp_path):
    def run(state: Path, on_step):
        network = checkpoint.untrained(encoder, width=8, max_tokens=64)
        return train(network, plays, halves, CONFIG, state, on_step).state_dict()

    def stop(progress):
        if progress.step == 3:
            raise KeyboardInterrupt

    unbroken, resumed = [], []
    expected = run(tmp_path / "unbroken.pt", unbroken.append)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "broken.pt", stop)
    torch.testing.assert_close(run(tmp_path / "broken.pt", resumed.append), expected)
    assert resumed == unbroken[2:]


def test_the_result_can_keep_a_share_of_the_pretrained_weights(encoder, plays, halves, tmp_path):
    def weights(share):
        network = checkpoint.untrained(encoder, width=8, max_tokens=64)
        config = replace(CONFIG, epochs=1, pretrained_share=share)
        train(network, plays, halves, config, tmp_path / f"{share}.pt")
        return network.transformer.encoder.layer[1].output.dense.weight

    assert not weights(0).equal(weights(1))
    torch.testing.assert_close(weights(0.25), 0.75 * weights(0) + 0.25 * weights(1))
