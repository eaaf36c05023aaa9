from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth.book import Book, find_quotations


def speech(text):
    book = Book.from_text(text)
    return [book.text[start:end] for start, end in find_quotations(book)]


# Opening and closing marks, those of a nested quotation, and the apostrophe.
STYLES = ["“”‘’’", "‘’“”’", "\"\"'''", "''\"\"'", "«»“”’", "»«›‹’", "„“‚‘’", "「」『』’"]


def styled(text, style):
    return text.translate(str.maketrans("<>{}^", style))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<Come in,> said Anne, <and sit.>", ["Come in,", "and sit."]),
        ("<Go.> At the door, she said, <Come back.>", ["Go.", "Come back."]),
        ("<I can^t,> he said. Anne^s face fell.", ["I can^t,"]),
        ("<The sailors^ boots are wet,> she said.", ["The sailors^ boots are wet,"]),
        ("<I^m lookin^ for ^em, I am,> he said.", ["I^m lookin^ for ^em, I am,"]),
        ("<^Tis late,> he said of the boys^ supper.", ["^Tis late,"]),
        ("<He said, {Go home,} and left,> said Anne.", ["He said, {Go home,} and left,"]),
        ("<He said, <Go home,> and left,> said Anne.", ["He said, <Go home,> and left,"]),
        ("<First this.\n\n<Then that.>\n\nShe left.", ["First this.", "Then that."]),
        ("<Wait—> He stopped. <—no.>", ["Wait—", "—no."]),
        ("<You are thoughtless>--she blushed--<to say so.>", ["You are thoughtless", "to say so."]),
        ("<_Never!_> she cried--<never.>", ["_Never!_", "never."]),
        ("<Not now>, said Anne.\n\n<When?>", ["Not now", "When?"]),
        ("<Go.>\n\nShe began to <help> her mother.", ["Go."]),
        ("<Go.>\n\nHe woke to a cry of <Fire!> and ran.", ["Go.", "Fire!"]),
        ("<Go.>\n\nHe said <Good night> and left.", ["Go.", "Good night"]),
        ("<Wait, said Anne.\n\nIt rained.\n\n<Why?>", ["Wait, said Anne.", "Why?"]),
        ("Wait,> said Anne.\n\n<Why?>", ["Wait,", "Why?"]),
        ("<Wait. <Come back,> she said, <now.", ["Wait. <Come back,> she said, <now."]),
    ],
)
def test_spans_are_the_same_in_every_style(style, text, expected):
    assert speech(styled(text, style)) == [styled(span, style) for span in expected]


def test_marks_curled_the_wrong_way_still_pair():
    assert speech("”Come in,“ said Anne. “Sit.“") == ["Come in,", "Sit."]


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_guillemets_may_have_a_space_inside(space):
    text = "«~Wait—~», said Anne (« ~now~ »).\n\nHe cried «~Fire!~» and ran.".replace(
        "« ~now~ »", "again"
    )
    assert speech(text.replace("~", space)) == ["Wait—", "Fire!"]


TALE = [
    "Garrick began.",
    "<We lay three weeks in the ice, and nobody on board could sleep for the noise of it.",
    "<{There is a light,} said Lowell.",
    "<{It is a star,} I said. {Go to bed.}",
    "<He went for the boat, and we were half the night in reaching the shore.>",
]


@pytest.mark.parametrize("style", STYLES)
def test_a_tale_that_is_most_of_a_book_is_opened(style):
    found = speech(styled("\n\n".join(TALE), style))
    assert found == ["There is a light,", "It is a star,", "Go to bed."]


def test_a_tale_within_a_novel_is_one_speakers_speech():
    found = speech(styled("\n\n".join(["It rained for a week. " * 30, *TALE]), STYLES[0]))
    assert found == [styled(paragraph.strip("<>"), STYLES[0]) for paragraph in TALE[1:]]


def test_inches_and_apostrophes_are_not_speech():
    assert speech("The plank was 12\" wide, and the boys' dog liked 'em in the '90s.") == []


@pytest.mark.parametrize("dash", ["—", "— ", "--", "- "])
def test_a_dash_opens_speech_and_a_tag_interrupts_it(dash):
    text = f"{dash}It is late, said Mr. Grey, yawning. Come in.\n\nShe—tired—did.\n\n{dash}Ta."
    assert speech(text) == ["It is late,", "Come in.", "Ta."]


def test_dashes_are_not_speech_in_a_book_with_quotation_marks():
    assert speech('"Read it," said Anne.\n\n- eggs\n\n"Is that all?"') == [
        "Read it,",
        "Is that all?",
    ]


@pytest.mark.parametrize(
    "note",
    [
        "[Illustration: “Come in,” said Anne]",
        "[Illustration:\n\n“Come in”\n\n[_Copyright 1894._]]",
        "[Footnote 1: “It is a common greeting,” says one traveller.]",
    ],
)
def test_a_caption_or_a_footnote_holds_no_speech(note):
    assert speech(f"“Come in,” said Anne.\n\n{note}\n\n“Thank you.”") == ["Come in,", "Thank you."]


PIECES = st.sampled_from([*"\"'“”‘’«»‹›„—-_ ,.!\n", "\n\n", "said", "Anne", "s", "em", " he "])
ANY_TEXT = st.lists(PIECES, max_size=40).map("".join)


@given(ANY_TEXT)
def test_spans_are_ordered_apart_and_inside_one_paragraph(text):
    book = Book.from_text(text)
    spans = find_quotations(book)
    assert all(one.end <= other.start for one, other in pairwise(spans))
    for start, end in spans:
        assert book.text[start:end] == book.text[start:end].strip() != ""
        assert any(first <= start and end <= last for first, last in book.paragraphs)


@given(ANY_TEXT.filter(lambda text: "\n" not in text), st.sampled_from(STYLES))
def test_a_slip_spoils_one_paragraph_at_most(slip, style):
    sound = styled("<Come in,> said Anne.\n\n<Thank you.>\n\n", style)
    found = speech(f"{sound}{slip}\n\n{sound}")
    assert found[:2] == found[-2:] == ["Come in,", "Thank you."]
