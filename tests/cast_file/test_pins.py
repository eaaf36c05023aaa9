import textwrap
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import Book, Character, QuothError
from quoth.book import Span, find_quotations
from quoth.cast_file import Anchor, CastFile, Pin, anchors

CAST = (Character("Anne Lee", ("Anne", "Miss Lee")), Character("Jo Lee", ("Jo", "Miss Lee")))
TEXT = """\
"Come in," said Anne, "and shut the door."

"Is the café _really_ shut--at noon? I don't believe it," said Jo.

"Yes."

"And the mill, which has never once been shut in all the years that I have known it?" Jo asked.

"Yes."

"Yes, and the forge."

"Yes?"

The rain went on.
"""
BOOK = Book.from_text(TEXT)


def pinned_numbers(pin, book=BOOK):
    spans = find_quotations(book)
    return [spans.index(span) for span in CastFile(pins=[pin]).pinned(book, spans, CAST)]


@pytest.mark.parametrize(
    ("text", "after", "numbers"),
    [
        ("Come in,", "", [0]),
        ("“COME IN”", "", [0]),
        ('"Come in," said Anne, "and shut the door."', "", [0, 1]),
        ("Come in, said Anne", "", [0]),
        ("is the cafe really shut — at\nnoon? I don’t", "", [2]),
        ("the forge", "", [6]),
        ("Yes.", "said Jo.", [3]),
        ("Yes.", "Jo asked", [5]),
        ("Yes.", "I have known it?", [5]),
        ("Yes?", "", [7]),
        ("shut", "said Anne,", [1]),
        ("shut", "once been", [4]),
    ],
)
def test_a_pin_goes_by_words(text, after, numbers):
    assert pinned_numbers(Pin(text, "Anne", after=after)) == numbers


def test_a_whole_line_beats_part_of_a_longer_one():
    book = Book.from_text('"No, thank you," said Anne.\n\n"Thank you," said Jo.')
    assert pinned_numbers(Pin("thank you", "Jo"), book) == [1]


def test_occurrence_counts_among_the_repeats():
    assert pinned_numbers(Pin("Yes.", "Anne", occurrence=2)) == [5]


@pytest.mark.parametrize(
    ("speaker", "name"),
    [("anne", "Anne Lee"), ("Jo Lee", "Jo Lee"), ("narrator", "Narrator"), (None, None)],
)
def test_a_speaker_goes_by_any_of_their_names(speaker, name):
    file = CastFile(pins=[Pin("Come in", speaker)])
    assert file.pinned(BOOK, find_quotations(BOOK), CAST) == {Span(1, 9): name}


def test_narration_may_be_pinned_as_not_speech():
    assert pinned_numbers(Pin("The rain", None)) == []


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("text: Yes., speaker: Jo", "matches 2 lines. Give more of the line, or add `after`"),
        ("text: and shut the dor, speaker: Jo", 'The closest is "and shut the door."'),
        ("text: orge, speaker: Jo", "no line of the book"),
        ("text: Yes., after: the moon, speaker: Jo", 'never comes after "the moon"'),
        ("text: Yes., occurrence: 3, speaker: Jo", "from 1 to 2"),
        ("text: The rain, speaker: Jo", "does not read it as speech"),
        ("text: the forge, speaker: Miss Lee", 'may be "Anne Lee" or "Jo Lee"'),
        ("text: the forge, speaker: Ann", 'Did you mean "Anne"?'),
        ("text: come in, speaker: Jo", "an earlier pin (line 2)"),
    ],
)
def test_a_mistaken_pin_gets_its_line_and_a_remedy(entry, words):
    file = CastFile.from_yaml(
        f"pins:\n- {{text: Come in, speaker: Anne}}\n- {{{entry}}}", "my.yaml"
    )
    with pytest.raises(QuothError, match=r"^my\.yaml, line 3: [^\n]*$") as caught:
        file.pinned(BOOK, find_quotations(BOOK), CAST)
    assert words in str(caught.value)


def test_an_anchor_is_short_and_has_context_only_where_it_must():
    found = anchors(BOOK, find_quotations(BOOK))
    assert found[0] == Anchor("Come in,", "", 0)
    assert found[4] == Anchor("And the mill, which has never once been", "", 0)
    assert found[5] == Anchor("Yes.", 'known it?" Jo asked.', 0)


@pytest.mark.parametrize(
    "edited",
    [
        f'CHAPTER I\n\n"Yes." It was a new opening.\n\n{TEXT}\n"Yes."',
        TEXT.replace("Jo asked.", "Jo asked.\n\nAnne thought for a while."),
        "\n\n".join(textwrap.fill(one, 30) for one in TEXT.split("\n\n")),
        TEXT.replace("'", "’").replace("_", "").replace("--", "—").replace("é", "e\u0301"),
        TEXT.replace('"', "'"),
    ],
    ids=["added", "inserted", "wrapped", "typeset", "single marks"],
)
def test_anchors_survive_edits(edited):
    book = Book.from_text(edited)
    added = int(edited.startswith("CHAPTER"))
    for number, (text, after, _) in enumerate(anchors(BOOK, find_quotations(BOOK))):
        assert pinned_numbers(Pin(text, "Jo", after=after), book) == [number + added]


def check_anchors(book, spans):
    cast = tuple(Character(f"P{number}") for number in range(7))
    expected = {span: f"P{number % 7}" for number, span in enumerate(spans)}
    pins = [
        Pin(text, expected[span], after=after, occurrence=occurrence)
        for span, (text, after, occurrence) in zip(spans, anchors(book, spans), strict=True)
    ]
    assert CastFile.from_yaml(CastFile(pins=pins).to_yaml()).pinned(book, spans, cast) == expected


PIECES = ['"', '"', "\n\n", " ", "Yes", "yes.", "?", "_", "'", "é", "ß", "la " * 8, "la " * 13]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=60), st.integers(1, 4))
def test_every_anchor_finds_just_its_span(pieces, repeats):
    book = Book.from_text("".join(pieces) * repeats)
    check_anchors(book, find_quotations(book))


@pytest.mark.parametrize(
    "paragraph",
    [
        '"Row, boys, row!"',
        '"Yes," said number {}.',
        '"I will tell you about the {} ships that came in on the morning tide."',
        '"I will tell you about the ships that came in on the tide of day {}."',
    ],
)
def test_thousands_of_similar_lines_are_quick(paragraph):
    book = Book.from_text("\n\n".join(map(paragraph.format, range(4000))))
    spans = find_quotations(book)
    started = time.process_time()
    check_anchors(book, spans)
    assert len(spans) == 4000
    assert time.process_time() - started < 4
