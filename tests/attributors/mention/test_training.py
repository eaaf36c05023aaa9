import numpy as np
import pytest
import torch
from safetensors.torch import save_model

import quoth
from quoth.attributors.mention.architecture import LAYER, SCORER, Architecture
from quoth.attributors.mention.attributor import assemble
from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.choosing import chances, choose, choose_nearest
from quoth.attributors.mention.contexts import Context, cut_contexts
from quoth.attributors.mention.frozen import encode
from quoth.attributors.mention.marks import add_marks
from quoth.attributors.mention.training import Example, TrainingConfig, train
from quoth.attributors.mention.voices import VoiceVectors
from quoth.cast.characters import Character
from quoth.cast.coreference import find_references
from quoth.voices.length import Length
from quoth.voices.ngrams import Ngrams

CAST = tuple(map(Character, ["Anne", "Hugh", "Tom"]))
CONFIG = TrainingConfig(0, 0.15, 10, 16, 0.01, True, epochs=30, patience=30, max_steps=None)


def scene(count, seed):
    """The nearest name is always the listener's."""
    chance = np.random.default_rng(seed)
    pairs = [chance.choice(3, 2, replace=False) for _ in range(count)]
    lines = [f'"Yes," to {CAST[b].name} said {CAST[a].name}. It was so, and so.' for a, b in pairs]
    return lines, [int(speaker) for speaker, _ in pairs]


def fit(network, questions, speakers):
    examples = [Example(*pair, False) for pair in zip(questions, speakers, strict=True)]
    train(network, examples, CONFIG, lambda *_: None)


@pytest.mark.parametrize("frozen", [True, False])
def test_a_trained_model_beats_the_nearest_mention_on_a_raw_book(
    parse, encoder, encoder_folder, tmp_path, frozen
):
    lines, speakers = scene(100, seed=0)
    parsed = parse(*lines)
    references = find_references(parsed, CAST)
    contexts = list(cut_contexts(parsed.tokens, references, range(100), encoder.wordpieces, 6))
    assert all(
        choose_nearest(c, CAST).speaker != CAST[s] for c, s in zip(contexts, speakers, strict=True)
    )

    torch.manual_seed(0)
    architecture = Architecture(frozen, layer_width=16, hidden=32, dropout=0)
    (weights := tmp_path / "weights").mkdir()
    if frozen:
        network = architecture.over(architecture.layer(encoder.width))
        marked = add_marks(encode(encoder, contexts), contexts, encoder.wordpieces)
        fit(network, list(map(Question, marked)), speakers)
        save_model(network.reader, weights / LAYER)
        network.reader = None
    else:
        network = architecture.scorer(encoder_folder)
        fit(network, list(map(Question, contexts)), speakers)
    save_model(network, weights / SCORER)
    assemble(architecture, 6, encoder_folder, [weights], tmp_path / "model")

    lines, speakers = scene(40, seed=1)
    attributor = quoth.load_attributor("mention", tmp_path / "model")
    result = quoth.attribute(quoth.Book.from_text("\n\n".join(lines)), attributor=attributor)
    pairs = zip(result.quotations, speakers, strict=True)
    assert sum(one.speaker == CAST[speaker].name for one, speaker in pairs) >= 38


def test_voices_alone_can_decide_between_like_mentions(encoder_folder):
    context = Context(torch.zeros(2, 4), 0, torch.ones(3, 2, dtype=int), torch.arange(3))
    said = ["roses", "boats", "milk"]
    vectors = VoiceVectors.embed(Ngrams(), [[one] for one in said], said * 30, width=8)
    questions = vectors.questions([context] * 90)
    torch.manual_seed(0)
    network = Architecture(True, 4, 32, 0).scorer(encoder_folder, voice_width=8)
    fit(network, questions, [0, 1, 2] * 30)
    assert [int(chance.argmax()) for chance in chances(network, questions[:3])] == [0, 1, 2]


def test_a_character_with_no_explicit_speech_has_a_vector_of_zeros():
    vectors = VoiceVectors.embed(Length(), [["Yes."], []], ["No."], width=4)
    assert vectors.characters.float().norm(dim=1).tolist() == pytest.approx([1, 0], abs=0.01)
    assert vectors.quotes.shape == (1, 4)


def test_padding_changes_no_chance_and_an_empty_window_gives_no_answer():
    torch.manual_seed(0)
    architecture = Architecture(True, 16, 16, 0)
    network = architecture.over(architecture.layer(8))
    short, long, empty = (
        Context(
            torch.randint(32, (length, 12)),
            0,
            torch.randint(length, (count, 2)),
            torch.arange(count),
        )
        for length, count in [(5, 2), (30, 3), (4, 0)]
    )
    alone, *_ = chances(network, [Question(short)])
    padded, _, nothing = chances(network, list(map(Question, [short, long, empty])))
    assert torch.allclose(alone, padded, atol=0.002)
    assert choose(empty, nothing, CAST).speaker is choose_nearest(empty, CAST).speaker is None
