from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from quoth.book import Book, find_quotations
from quoth.book.dashes.tagger import Tagger, likeliest
from quoth.book.dashes.training import DashesConfig, train
from quoth.book.quotations import find_speech
from quoth.corpora.restyling import DASHES, MARKS, restyle, with_beats
from tasks import read_params
from tasks.profile import PROJECT


def texts(book, spans):
    return [book.text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    "marked",
    [
        "—<Come in,> Anne went on, <and shut the door.>",
        "—<Is it you?> he asked. He turned away.",
        "—<Is it you?> he asked. <I can't see a thing.>",
        "—<Well, Hugh, what now?>",
        "—<Not yet,> I said. <Are you cold?>",
        "— <Come in,> — said Anne. — <Sit down.>",
        "—<Come in> —said Anne—. <Sit down.>",
        "Anne rose. —<Come in,> she said.",
        "—<Our train,> said Anne, looking up, <has gone without us.>",
        "—<I met him there. “Go home,” he said, “and stay there.” So I did.>",
    ],
)
def test_speech_stops_and_resumes(marked):
    book = Book.from_text("—Hello.\n\n" + marked.replace("<", "").replace(">", ""))
    expected = [part.partition(">")[0] for part in marked.split("<")[1:]]
    assert texts(book, find_quotations(book)) == ["Hello.", *expected]


@pytest.mark.parametrize("told", ["blipped Anne,", "Hugh,"])
def test_the_model_learns_from_rewritten_books(tmp_path, told):
    """The two books differ only in which words are narration."""
    marked = '"Go, blipped Anne, now."\n\n"Well, Hugh, no."\n\n'.replace(f" {told} ", f'" {told} "')
    book = Book.from_text(marked * 20)
    dashed, spans = restyle(book, find_quotations(book), DASHES["dash"])
    settings = read_params(PROJECT / "params.yaml")["dashes"]["training"]
    quick = {"width": 32, "epochs": 15, "batch_tokens": 50, "learning_rate": 0.03}
    train([(dashed, spans)], DashesConfig(**settings | quick), tmp_path)
    assert len(spans) == 60
    assert find_speech(dashed, Tagger(tmp_path)).spans == spans


@pytest.mark.parametrize("seed", range(20))
def test_the_likeliest_path_is_the_one_that_trying_every_path_finds(seed):
    logits = np.random.default_rng(seed).normal(0, 2, (1 + seed % 6, 2))

    def chance(path):
        of_speech = expit(logits[range(len(logits)), np.array(path[:-1], int)])
        return np.where(path[1:], of_speech, 1 - of_speech).prod()

    paths = ([True, *rest] for rest in product((False, True), repeat=len(logits)))
    assert likeliest(logits) == max(paths, key=chance)


def test_a_tag_is_found_anywhere_in_an_endless_paragraph():
    speech = "Come in, and sit down. " * 700 + "Are you cold?"
    book = Book.from_text(f"—{speech} asked Anne.")
    assert texts(book, find_quotations(book)) == [speech]


def test_a_beat_joins_the_tag_before_it():
    book = Book.from_text('"Go," said Anne.\n\nShe turned away.\n\n"Why?"')
    joined = with_beats(book, spans := find_quotations(book))
    assert (len(joined.paragraphs), texts(joined, spans)) == (2, ["Go,", "Why?"])


PARAGRAPHS = ['"Go," said Anne, "now."', 'He rose. "Why?"', '"Left open.', "It rained.", '"No."']


@given(
    st.lists(st.sampled_from(PARAGRAPHS), max_size=6), st.sampled_from([*(MARKS | DASHES).values()])
)
def test_rewriting_keeps_every_span(paragraphs, style):
    book = Book.from_text("\n\n".join(paragraphs))
    spans = find_quotations(book)
    rewritten, moved = restyle(book, spans, style)
    assert texts(rewritten, moved) == texts(book, spans)
    assert '"' in style or '"' not in rewritten.text
