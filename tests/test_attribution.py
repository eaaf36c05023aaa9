import json
import sys
from itertools import pairwise
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import quoth

# Short passages, written and labelled by a language model.
PASSAGES = list(
    map(json.loads, Path(__file__).with_name("passages.jsonl").read_bytes().splitlines())
)


def attribute(text):
    return quoth.attribute(quoth.Book.from_text(text))


@pytest.mark.parametrize("passage", PASSAGES, ids=lambda passage: passage["kind"])
def test_passage(passage):
    found = [(one.text, str(one.speaker).lower()) for one in attribute(passage["text"]).quotations]
    assert found == [(one["quote"], str(one["speaker"]).lower()) for one in passage["expected"]]


def test_the_sample_story(sample):
    result = quoth.attribute(sample / "story.txt")
    ottilie, baker, wife = "Ottilie Crane", "Mr. Hollis", "Mrs. Hollis"
    assert {character.name for character in result.cast} == {ottilie, baker, wife}
    speakers = [ottilie, baker, baker, ottilie, baker, ottilie, baker, wife, ottilie, ottilie, wife]
    assert [quotation.speaker for quotation in result.quotations] == speakers
    first = result.quotations[0]
    assert (first.type, first.chapter, first.addressee) == ("explicit", 1, baker)


@pytest.mark.parametrize(
    ("reply", "pins", "speaker"),
    [
        ('"Two miles."', "", None),
        ('"Two miles."', "pins: [{text: Then we, speaker: Odile}]", None),
        ('"Two miles," said Hugh.', "", "Odile"),
    ],
)
def test_only_a_removed_characters_lines_go_to_the_one_who_is_left(tmp_path, reply, pins, speaker):
    (cast := tmp_path / "cast.yaml").write_text(f"characters: [Odile]\n{pins}")
    book = quoth.Book.from_text(f'"Is it far?" asked Odile.\n\n{reply}\n\n"Then we shall walk."')
    found = quoth.attribute(book, cast=cast).quotations
    assert [quotation.speaker for quotation in found] == ["Odile", speaker, "Odile"]


def test_speech_with_no_one_to_give_it_to_has_no_speaker():
    (quotation,) = attribute('"Is anyone there?"').quotations
    assert (quotation.speaker, quotation.confidence, quotation.addressee) == (None, 0, None)


def test_a_data_frame_has_the_same_columns_when_empty(sample):
    full, empty = quoth.attribute(sample / "story.txt").to_polars(), attribute("").to_polars()
    assert (len(full), len(empty)) == (11, 0)
    assert full.schema == empty.schema
    assert (full.schema["start"], full.schema["speaker"]) == (pl.Int64, pl.String)


def test_a_whole_conversation_in_one_paragraph():
    found = attribute('"Yes," said Anne. "No," said Hugh. ' * 300).quotations
    assert [quotation.speaker for quotation in found] == ["Anne", "Hugh"] * 300


PIECES = st.sampled_from(
    [
        *"\"'“”‘’—_,.!?:\n",
        *("\n\n", '"Go," ', "said ", "Anne ", "Mr. ", "Grey ", "the ", "of ", "I ", "she ", "de "),
        *("Colonel ", "landlord ", "my ", "aunt ", "Old ", "M. ", "CHAPTER I\n\n", "é", "😀", "²"),
        *("\n\n—", "«", " »", "THE MILL\n\n", "ANNE\n\n", "Anne's Diary\n\n", "\n\n\"'Go,' "),
    ]
)


@given(st.lists(PIECES, max_size=60).map("".join) | st.text())
def test_any_text_gives_exact_offsets_and_speakers_from_the_cast(text):
    try:
        result = attribute(text)
    except quoth.QuothError as error:
        assert "English" in str(error)
        return
    names = [character.name for character in result.cast]
    assert len(names) == len(set(names))
    assert all(one.end <= other.start for one, other in pairwise(result.quotations))
    for quotation in result.quotations:
        assert result.book.text[quotation.start : quotation.end] == quotation.text
        assert quotation.speaker in (*names, None)
        assert 0 <= quotation.confidence <= 1


@pytest.mark.parametrize(("mark", "speaker"), [("", "Hugh"), ("”", "Anne")])
def test_a_paragraph_left_open_keeps_its_speaker(mark, speaker):
    paragraphs = [
        "“What happened at the mill?” asked Anne.",
        "“It is a long story,” said Hugh.",
        "“I have all evening.”",
        f"“The wheel stopped on Monday, and nobody could say why.{mark}",
        "“On Tuesday the miller was gone.”",
    ]
    assert attribute("\n\n".join(paragraphs)).quotations[-1].speaker == speaker


def test_a_name_of_two_words_can_open_a_sentence():
    found = attribute('Li Wei handed Sam the keys. "Drive."\n\n"Me?" said Sam.').quotations
    assert [quotation.speaker for quotation in found] == ["Li Wei", "Sam"]


def test_a_line_is_doubtful_if_there_is_no_one_else_to_give_it_to():
    result = attribute('"Come in," said Anne.\n\n"Thank you."')
    assert [quotation.text for quotation in result.doubtful().quotations] == ["Thank you."]
    assert "Thank you." in result.doubtful().render("csv")
    with pytest.raises(quoth.QuothError, match="holds the whole book"):
        result.doubtful().render("script")


def test_a_name_in_capitals_can_speak():
    found = attribute('"Hello," said TOM.\n\n"Hello," said Anne.').quotations
    assert [quotation.speaker for quotation in found] == ["Tom", "Anne"]


def test_an_attributor_can_be_given_by_name():
    book = quoth.Book.from_text('"Come in," said Anne.')
    assert quoth.attribute(book, attributor="sieve").quotations[0].speaker == "Anne"
    with pytest.raises(quoth.QuothError, match="Choose dialogue, mention, words, sieve"):
        quoth.attribute(book, attributor="seive")


def test_a_missing_extra_is_named(monkeypatch, sample):
    monkeypatch.delitem(sys.modules, "quoth.attributors.words.attributor", raising=False)
    monkeypatch.setitem(sys.modules, "sklearn.linear_model", None)
    with pytest.raises(quoth.QuothError, match=r"pip install '\.\[pipeline\]'"):
        quoth.load_attributor("words", sample / "story.txt")
