import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import torch
from scipy.special import softmax

from quoth import QuothError, load_attributor, read_plays
from quoth.attributors.dialogue import augmentation, model, teaching
from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.exercises import TrainingConfig, epochs
from quoth.attributors.dialogue.export import export
from quoth.attributors.dialogue.grid import NOBODY, TRIMMED, Role
from quoth.attributors.dialogue.network import NetworkConfig
from quoth.attributors.dialogue.preparation import prepare
from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.attributors.dialogue.reading import Networks, read
from quoth.attributors.dialogue.training import train, untrained
from quoth.attributors.dialogue.vocabulary import NO_WORD, Vocabulary
from quoth.attributors.dialogue.windows import Windows, stack
from quoth.cast.discovery import find_cast
from quoth.cast.mentions import find_mentions
from quoth.corpora import pdnc
from quoth.corpora.plays_as_prose import as_prose
from quoth.evaluation.predictions import predict_given_cast

VECTORS = WordVectors.random(width=8)
TRAINING = TrainingConfig(
    seed=0,
    epochs=30,
    taught_share=1,
    least_labelled=0,
    rows=12,
    columns=4,
    batch_size=4,
    learning_rate=0.01,
    weight_decay=0,
    pronominalised_tags=0.1,
    dropped_narration=0.1,
    forgotten_words=0.1,
    forgotten_habits=0.1,
)


@pytest.fixture(scope="module")
def folders(sample):
    return sorted((sample / "novels").iterdir())


@pytest.fixture(scope="module")
def examples(folders):
    return [prepare(pdnc.read_novel(f), pdnc.read_gold(f), VECTORS.vocabulary) for f in folders]


@pytest.fixture(scope="module")
def checkpoint(examples):
    config = NetworkConfig(16, 32, own_words=20, reading_rounds=1, revising_rounds=1, dropout=0.1)
    network = untrained(VECTORS.table, config, seed=0)
    losses = list(train(network, examples, [], TRAINING))
    assert losses[-1] < losses[0]
    return Checkpoint(VECTORS.vocabulary, config, network)


def in_torch(checkpoint):
    @torch.inference_mode()
    def run(network, *arrays):
        outputs = network(*map(torch.from_numpy, arrays))
        return [one.numpy() for one in (outputs if isinstance(outputs, tuple) else [outputs])]

    both = checkpoint.network.reader, checkpoint.network.reviser
    return DialogueAttributor(checkpoint.vocabulary, Networks(*(partial(run, one) for one in both)))


def test_the_network_learns_its_training_stories(checkpoint, folders):
    for folder in folders:
        rows = predict_given_cast(
            in_torch(checkpoint), pdnc.read_novel(folder), pdnc.read_gold(folder)
        )
        assert (rows["guess"] == rows["speaker"]).mean() > 0.8


@pytest.fixture(scope="module")
def exported(checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    checkpoint.save(folder / "checkpoint.pt")
    export(Checkpoint.load(folder / "checkpoint.pt"), folder)
    return folder


def test_onnx_and_torch_give_the_same_chances(checkpoint, exported, folders, parse, capfd):
    gaps = []

    # Each call is compared, since a near tie can send two whole readings different ways.
    def compared(run_torch, run_onnx):
        def run(*arrays):
            expected, found = run_torch(*arrays), run_onnx(*arrays)
            assert [one.shape for one in found] == [one.shape for one in expected]
            for logits in list(zip(expected, found, strict=True))[:2]:  # the rest are states
                columns = 1 if logits[0].ndim == 2 else -2
                gaps.append(np.abs(np.subtract(*(softmax(one, columns) for one in logits))).max())
            return found

        return run

    both = map(compared, in_torch(checkpoint).networks, model.load(exported).networks, strict=True)
    attributor = DialogueAttributor(checkpoint.vocabulary, Networks(*both))
    stories = [pdnc.read_book(folder).text for folder in folders]
    # Several windows, one window, and one row with one column.
    for parsed in (parse(*stories * 3), parse(stories[0]), parse('"Go," said Anne.')):
        cast = find_cast(parsed)
        expected = in_torch(checkpoint).attribute(parsed, cast)
        found = attributor.attribute(parsed, cast)
        pairs = zip(expected, found, strict=True)
        assert len(found) == len(parsed.spans)
        assert np.mean([abs(one.confidence - other.confidence) for one, other in pairs]) < 0.02
    assert max(gaps) < 0.15  # the export has eight-bit weights
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("turns", [1, 47, 48, 72, 73, 97, 500])
def test_windows_cover_every_turn_and_a_short_text_is_read_whole(parse, turns):
    shipped = model.shipped()
    words = shipped.vocabulary.entries[2000:]
    parsed = parse(*(f'"Say {word}," said Anne.' for word in words[:turns]))
    cast = find_cast(parsed)
    grid = encode(parsed, cast, find_mentions(parsed.tokens, cast), shipped.vocabulary)
    spans = [range(turns)[reading.spans] for reading in read(grid, shipped.networks)]
    assert set().union(*spans) == set(range(turns))
    assert (len(spans) == 1) == (turns < 72)
    assert sum(map(len, spans)) <= 1.25 * turns


def test_a_model_that_was_exported_with_no_reviser_still_attributes(parse):
    attributor = model.load(Path(__file__).with_name("reader_alone"))
    parsed = parse('"Go," said Anne.', '"No," said Tom.', '"Why not?"', '"It is late."')
    speakers = [one.speaker.name for one in attributor.attribute(parsed, find_cast(parsed))]
    assert speakers == ["Anne", "Tom", "Anne", "Tom"]


def test_a_model_that_has_lost_its_reviser_is_refused(exported, tmp_path):
    shutil.copytree(exported, tmp_path / "model", ignore=lambda *_: [model.REVISER])
    with pytest.raises(QuothError, match="not a whole dialogue model"):
        load_attributor("dialogue", tmp_path / "model")


def test_tags_give_the_speakers_and_calls_and_neighbours_the_addressees(parse):
    parsed = parse(
        '"Go," said Anne. "Now."',
        '"No," said Tom.',
        '"Why not?"',
        '"You ask, Hugh, too much," said Anne.',
        '"Yes," said Hugh. "No," said Tom.',
    )
    cast = find_cast(parsed)
    grid = encode(parsed, cast, find_mentions(parsed.tokens, cast), VECTORS.vocabulary)
    names = np.array([*(one.name for one in cast), None])
    assert names[Example.from_tags(grid).answers].tolist() == [
        *[["Anne", "Tom"]] * 2,
        ["Tom", "Anne"],
        [None, None],
        ["Anne", "Hugh"],
        *[[None, None]] * 2,
    ]


def test_a_play_teaches_every_speaker_and_shows_few_of_its_tags(sample):
    (play,) = read_plays(sample / "plays/the-night-watch.txt")
    (part,) = teaching.tagged(as_prose(play), VECTORS.vocabulary, fewest_spans=1)
    pairs = set(zip((one.speaker for one in play.speeches), part.speakers, strict=True))
    assert len(pairs) == len(play.cast) == len(set(part.speakers) - {NOBODY})
    bare = augmentation.drop_narration(part.grid, 0.1, np.random.default_rng(0))
    assert 0 < np.mean(Example.from_tags(bare).speakers != NOBODY) < 0.5


def test_long_narration_beside_a_conversation_is_not_read(parse):
    narration = ["Anne looked at the rain."] * 25
    parsed = parse(*narration, '"Go," said Anne.', '"No," said Tom.', *narration)
    cast, shipped, seen = find_cast(parsed), model.shipped(), []

    def reader(features, *rest):
        seen.append(features.shape[1])
        return shipped.networks.read(features, *rest)

    choices = replace(shipped, networks=Networks(reader, None)).attribute(parsed, cast)
    assert [one.speaker.name for one in choices] == ["Anne", "Tom"]
    assert seen == [13]


def test_a_teacher_labels_only_what_it_is_sure_of(checkpoint, folders):
    (part,) = teaching.tagged(pdnc.read_book(folders[0]), VECTORS.vocabulary, fewest_spans=1)
    teacher = in_torch(checkpoint).networks
    every, some, none = (teaching.labelled(part.grid, teacher, sure) for sure in (0, 0.7, 1))
    assert NOBODY not in every.answers
    assert (none.answers == NOBODY).all()
    kept = some.speakers != NOBODY
    assert kept.mean() > 0.5
    np.testing.assert_equal(some.speakers[kept], every.speakers[kept])


def test_habits_in_training_owe_nothing_to_the_gold_speakers(examples):
    (exercises,) = epochs(examples, [], replace(TRAINING, epochs=1), np.random.default_rng(0))
    assert any((exercise.answers >= 0).any() for exercise in exercises)
    assert not any(exercise.habits.any() for exercise in exercises)


def test_a_window_scores_the_same_alone_and_in_a_batch(checkpoint, examples):
    first, second = (Windows(example.grid).cut(range(2, 12), 4) for example in examples[:2])
    read = in_torch(checkpoint).networks.read
    alone, together = read(*stack([second]))[0], read(*stack([first, second]))[0]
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
