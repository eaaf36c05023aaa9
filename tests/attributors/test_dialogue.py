import numpy as np
import pytest
import torch

from quoth.attributors.dialogue import augmentation, model
from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.export import export
from quoth.attributors.dialogue.grid import NOBODY, TRIMMED, Role
from quoth.attributors.dialogue.network import NetworkConfig
from quoth.attributors.dialogue.preparation import prepare
from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.attributors.dialogue.training import TrainingConfig, train
from quoth.attributors.dialogue.vocabulary import NO_WORD, Vocabulary
from quoth.attributors.dialogue.windows import Windows, stack
from quoth.cast.discovery import find_cast
from quoth.corpora import pdnc
from quoth.evaluation.predictions import predict_given_cast

VECTORS = WordVectors.random(width=8)


@pytest.fixture(scope="module")
def folders(sample):
    return sorted((sample / "novels").iterdir())


@pytest.fixture(scope="module")
def examples(folders):
    return [prepare(pdnc.read_novel(f), pdnc.read_gold(f), VECTORS.vocabulary) for f in folders]


@pytest.fixture(scope="module")
def checkpoint(examples):
    network = NetworkConfig(token_width=16, cell_width=32, rounds=2, dropout=0.1)
    training = TrainingConfig(
        seed=0,
        epochs=30,
        rows=12,
        columns=4,
        batch_size=4,
        learning_rate=0.01,
        weight_decay=0,
        pronominalised_tags=0.1,
        dropped_narration=0.1,
        forgotten_words=0.1,
    )
    return Checkpoint(
        VECTORS.vocabulary, network, train(examples, VECTORS.table, network, training)
    )


def in_torch(checkpoint):
    @torch.inference_mode()
    def score(batch):
        return tuple(out.numpy() for out in checkpoint.network(*map(torch.from_numpy, batch)))

    return DialogueAttributor(checkpoint.vocabulary, score)


def test_the_network_learns_its_training_stories(checkpoint, folders):
    for folder in folders:
        rows = predict_given_cast(
            in_torch(checkpoint), pdnc.read_novel(folder), pdnc.read_gold(folder)
        )
        assert (rows["guess"] == rows["speaker"]).mean() > 0.8


def test_onnx_and_torch_give_the_same_speakers(checkpoint, folders, parse, tmp_path, capfd):
    checkpoint.save(tmp_path / "checkpoint.pt")
    export(Checkpoint.load(tmp_path / "checkpoint.pt"), tmp_path)
    in_onnx = model.load(tmp_path)
    stories = [pdnc.read_book(folder).text for folder in folders]
    # Several batches of windows, one window, and one row with one column.
    for parsed in (parse(*stories * 3), parse(stories[0]), parse('"Go," said Anne.')):
        cast = find_cast(parsed)
        expected, found = (one.attribute(parsed, cast) for one in (in_torch(checkpoint), in_onnx))
        assert len(found) == len(parsed.spans)
        assert [choice.speaker for choice in found] == [choice.speaker for choice in expected]
        confidences = [choice.confidence for choice in expected]
        assert [choice.confidence for choice in found] == pytest.approx(confidences, abs=1e-4)
    assert capfd.readouterr().err == ""


def test_a_window_scores_the_same_alone_and_in_a_batch(checkpoint, examples):
    first, second = (Windows(example.grid).cut(range(2, 12), 4) for example in examples[:2])
    score = in_torch(checkpoint).score
    alone, together = score(stack([second]))[0], score(stack([first, second]))[0]
    # The convolutions see a few tokens across the join, so only the answers must agree.
    assert (together[-len(alone) :].argmax(1) == alone.argmax(1)).all()


def test_an_example_survives_parquet(examples, tmp_path):
    examples[0].save(tmp_path / "example.parquet")
    loaded = Example.load(tmp_path / "example.parquet")
    np.testing.assert_equal(vars(loaded.grid), vars(examples[0].grid))
    np.testing.assert_equal(loaded.speakers, examples[0].speakers)


def test_pronominalised_tags_name_no_one(examples):
    grid = examples[0].grid
    hidden = augmentation.pronominalise_tags(grid, 1, np.random.default_rng(0))
    tags = grid.mention_roles == Role.TAG
    assert (grid.mention_characters[tags] != NOBODY).any()
    assert (hidden.mention_characters[tags] == NOBODY).all()


def test_dropping_narration_keeps_the_speech_and_its_mentions(examples):
    grid = examples[0].grid
    bare = augmentation.drop_narration(grid, 1, np.random.default_rng(0))
    assert Role.TAG not in bare.mention_roles
    np.testing.assert_equal(bare.span_rows, grid.span_rows)
    np.testing.assert_equal(bare.words[bare.in_speech == 1], grid.words[grid.in_speech == 1])
    shown = bare.mention_tokens != TRIMMED
    np.testing.assert_equal(bare.token_rows[bare.mention_tokens[shown]], bare.mention_rows[shown])


def test_a_rare_word_takes_the_vector_of_its_ending():
    vocabulary = Vocabulary(["master", "##ed", "##d"])
    words = ["master", "station-master", "harrumphed", "xyz"]
    assert list(map(vocabulary.number, words)) == [1, 1, 2, NO_WORD]
