import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import Book, Character, QuothError
from quoth.cast.characters import Narration
from quoth.cast_file import CastFile, Narrator
from quoth.cast_file.narrators import describe_narrators

CAST = (Character("Anne Lee", ("Anne",)), Character("Tom"))
TEXT = """\
CHAPTER I

I came to the mill. It was shut for the winter.

Dear Tom, it began, and I read on.

I slept.

CHAPTER II

I rowed out at dawn. The sea was as flat as a plate.

I slept.
"""
BOOK = Book.from_text(TEXT)


def narrations(text):
    return CastFile.from_yaml(text, "my.yaml").narrations(BOOK, CAST)


def test_one_narrator_or_none():
    assert narrations("pins:") is None
    assert narrations("narrator: null") == [Narration(0, None)]
    assert narrations("narrator: anne") == [Narration(0, "Anne Lee")]
    assert narrations("narrator: Narrator") == [Narration(0, "Narrator")]


@pytest.mark.parametrize(
    ("where", "start"),
    [
        ("chapter: 2", TEXT.index("CHAPTER II")),
        ("from: “dear tom it”", TEXT.index("Dear")),
        ("from: I slept, chapter: 1", TEXT.index("I slept")),
        ("from: I slept, occurrence: 2", TEXT.rindex("I slept")),
    ],
)
def test_a_narrator_begins_at_a_chapter_or_a_paragraph(where, start):
    entry = f"narrator:\n- {{name: Tom, {where}}}"
    assert narrations(entry) == [Narration(0, None), Narration(start, "Tom")]
    assert narrations(f"{entry}\n- Anne") == [Narration(0, "Anne Lee"), Narration(start, "Tom")]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("name: Tom", "(line 2) begins at the same place"),
        ("name: Tom, chapter: 3", "from 1 to 2"),
        ("name: Tom, from: I rode out at dawn", 'Did you mean "I rowed out at dawn."?'),
        ("name: Tom, from: I rowed, chapter: 1", "in chapter 1"),
        ("name: Tom, from: I slept", "Give more words"),
        ("name: Tom, from: I slept, occurrence: 3", "from 1 to 2"),
        ("name: Tomm, chapter: 2", 'Did you mean "Tom"?'),
    ],
)
def test_a_mistaken_narrator_gets_its_line_and_a_remedy(entry, words):
    with pytest.raises(QuothError, match=r"^my\.yaml, line 3: ") as caught:
        narrations(f"narrator:\n- Anne\n- {{{entry}}}")
    assert words in str(caught.value)


@given(st.dictionaries(st.sampled_from(BOOK.paragraphs), st.sampled_from([None, "Tom"])))
def test_narrations_survive_a_round_trip(names):
    starts = {0: None} | {paragraph.start: name for paragraph, name in names.items()}
    expected = [Narration(start, starts[start]) for start in sorted(starts)]
    assert narrations(CastFile(narrators=describe_narrators(BOOK, expected)).to_yaml()) == expected


def test_a_narration_that_begins_at_a_row_of_stars_is_written_at_the_next_words():
    book = Book.from_text("I left.\n\n* * *\n\nI came back.\n\n* * *")
    found = [Narration(one.start, name) for one, name in zip(book.paragraphs, "ABCD", strict=True)]
    assert describe_narrators(book, found) == (Narrator("A"), Narrator("C", opening="I came back."))
