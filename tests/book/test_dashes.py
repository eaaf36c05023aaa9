from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import logsumexp

from quoth.book import Book, find_quotations
from quoth.book.dashes.field import Breaks, fit
from quoth.book.dashes.training import DashesConfig, train
from quoth.book.quotations import find_speech
from quoth.corpora.restyling import DASHES, MARKS, restyle, with_beats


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


def test_the_model_learns_from_rewritten_books():
    book = Book.from_text('"Go," blipped Anne, "now."\n\n"Well, Hugh, no."\n\n' * 20)
    dashed, spans = restyle(book, find_quotations(book), DASHES["dash"])
    weights = train([(dashed, spans)], DashesConfig(1, most_cues=100, penalty=0.1, iterations=20))
    assert find_speech(dashed, weights).spans == spans
    assert find_speech(dashed, {"": [0, 0, 0]}).spans != spans


def test_the_field_finds_the_best_weights_that_trying_every_path_does():
    rng = np.random.default_rng(0)
    paths = [(1, *rng.integers(2, size=length)) for length in (3, 1, 4, 2, 2, 5)]
    rows = [rng.integers(2, size=(len(path) - 1, 3)) for path in paths]

    def moves(path):
        return [2 * before + after for before, after in pairwise(path)]

    def loss(flat):
        total = flat @ flat / 2
        for path, cues in zip(paths, rows, strict=True):
            scores = cues @ flat.reshape(3, 4)
            others = ((1, *rest) for rest in product((0, 1), repeat=len(cues)))
            own, *every = (scores[range(len(cues)), moves(one)].sum() for one in (path, *others))
            total += logsumexp(every) - own
        return total

    places = np.concatenate([range(len(cues)) for cues in rows])
    breaks = Breaks(csr_array(np.vstack(rows)), places, np.concatenate(list(map(moves, paths))))
    expected = minimize(loss, np.zeros(12)).x.reshape(3, 4)
    np.testing.assert_allclose(fit(breaks, penalty=1, iterations=200), expected, atol=0.01)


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
