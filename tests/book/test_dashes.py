import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth.book import Book, find_quotations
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
    ],
)
def test_speech_stops_and_resumes(marked):
    book = Book.from_text("—Hello.\n\n" + marked.replace("<", "").replace(">", ""))
    expected = [part.partition(">")[0] for part in marked.split("<")[1:]]
    assert texts(book, find_quotations(book)) == ["Hello.", *expected]


def test_the_model_learns_from_rewritten_books():
    book = Book.from_text('"Go," blipped Anne, "now."\n\n"Well, Hugh, no."\n\n' * 20)
    dashed, spans = restyle(book, find_quotations(book), DASHES["dash"])
    weights = train([(dashed, spans)], DashesConfig(fewest_uses=1, penalty=0.1))
    assert find_speech(dashed, weights).spans == spans
    assert find_speech(dashed, {"": [0, 0]}).spans != spans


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
