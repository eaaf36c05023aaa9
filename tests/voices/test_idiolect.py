import numpy as np
import polars as pl
import torch
from hypothesis import given
from hypothesis import strategies as st

from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.book import Book
from quoth.corpora.tagged_novels import tagged_quotations
from quoth.evaluation.verification import mean_auc
from quoth.voices import unit
from quoth.voices.idiolect import Idiolect, shipped
from quoth.voices.idiolect.distillation import distil
from quoth.voices.idiolect.export import export
from quoth.voices.idiolect.features import count_features
from quoth.voices.idiolect.inputs import make_inputs
from quoth.voices.idiolect.training import TrainingConfig, train
from quoth.voices.length import Length
from tasks import read_params
from tasks.profile import PROJECT


def test_the_export_gives_what_the_trained_network_does(plays, tmp_path):
    params = read_params(PROJECT / "params.yaml")["idiolect"]["training"]
    config = TrainingConfig(**params | {"steps": 20, "fewest_works": 2})
    corpora = {"scene": plays, "play": plays, "novel": plays}
    manner = distil(Length(), plays["utterances"].explode().to_list(), 500, 2, 0.1)
    vocabulary, network = train(corpora, manner, WordVectors.random(8), config)
    export(vocabulary, network, tmp_path)
    said = plays["utterances"].to_list()
    expected = network(*map(torch.from_numpy, make_inputs(count_features(said), vocabulary)))
    np.testing.assert_allclose(Idiolect(tmp_path).embed(said), expected.detach(), atol=1e-5)


def test_the_shipped_voice_tells_apart_characters_that_it_never_met(halves):
    one_stage = halves.with_columns(work=pl.lit("all"))
    assert mean_auc(shipped(), one_stage) > 90


def test_spacing_and_typography_do_not_change_a_voice():
    others = [["Halt there."], ["Bless you, sir!"]]
    typeset = shipped().embed([["I don’t know—I’ll _see_,\nsir."], *others])
    spaced = shipped().embed([["I do n't know -- I 'll see , sir ."], *others])
    np.testing.assert_array_equal(typeset, spaced)


@given(st.lists(st.lists(st.text(), min_size=1, max_size=4), min_size=1, max_size=4))
def test_any_text_gets_a_finite_vector(collections):
    vectors = shipped().embed(collections)
    assert len(vectors) == len(collections)
    assert np.isfinite(unit(vectors)).all()


def test_only_a_tag_with_one_name_labels_a_novels_speech():
    book = Book.from_text(
        '"Come in," said Mr. Low, "and sit."\n\n"I will," she said.\n\n"Good."\n\n'
        '"Tea?" asked Anne. "No," said Mr. Low.'
    )
    assert [one[1:] for one in tagged_quotations(book)] == [("Mr. Low", True, "Come in, and sit.")]
