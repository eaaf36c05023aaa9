import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import Book

PROSE = (
    "The rain had not stopped for a week, and the road to the village was under water. It was cold."
)


def paragraphs(text):
    book = Book.from_text(text)
    return [" ".join(book.text[start:end].split()) for start, end in book.paragraphs]


def headings(*parts):
    book = Book.from_text("\n\n".join(parts))
    return [book.text[start:end].split("\n")[0] for start, end in book.chapters]


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("*** START OF THIS PROJECT GUTENBERG EBOOK TALE ***", "*** END OF THIS PROJECT GUTENBERG"),
        (
            "***START OF THE PROJECT GUTENBERG EBOOK A LONG\nTITLE***",
            "End of Project Gutenberg's Tale",
        ),
        ("*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*", "End of the Project Gutenberg EBook"),
    ],
)
def test_gutenberg_boilerplate_is_skipped_but_not_cut(start, end):
    text = f'Title: "Tale"\n\n{start}\n\n{PROSE}\n\n{end}\n\nThe "Project" is free.\n'
    assert paragraphs(text) == [PROSE]
    assert Book.from_text(text).text == text


def wrap(paragraph, **options):
    return textwrap.fill(paragraph, 60, break_on_hyphens=False, **options)


LAYOUTS = {
    "wrapped": lambda parts: "\n\n".join(map(wrap, parts)),
    "unwrapped": "\n\n".join,
    "one a line": "\n".join,
    "spaces on blank lines": lambda parts: "\n \t\n".join(map(wrap, parts)),
    "indented": lambda parts: "\n".join(wrap(part, initial_indent="   ") for part in parts),
    "double spaced": lambda parts: "\n\n".join(map(wrap, parts)).replace("\n", "\n\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_paragraphs(sample, layout):
    expected = (sample / "novels/TheFerry/novel_text.txt").read_text().strip().split("\n\n")
    assert paragraphs(LAYOUTS[layout](expected)) == expected


def test_wrapped_text_with_no_sign_of_paragraphs_is_cut_at_speech_and_headings():
    expected = [
        PROSE,
        '"We shall be very late if you cannot find the key, Tom."',
        "Tom looked under the mat and then behind the pot of ferns.",
        '"It is not here, and it is not anywhere else," he replied. "You must have had it last."',
        "They stood in the rain for an hour, until the carrier came.",
        "CHAPTER II",
        PROSE,
    ]
    assert paragraphs("\n".join(map(wrap, expected))) == expected


@pytest.mark.parametrize(
    "before",
    [
        '"Have you looked for it under the mat, Tom?" she asked him.',
        "Tom looked under the mat and behind the ferns, and said--",
        "Tom looked under the mat, and then he said to her,",
    ],
)
def test_an_answer_or_a_speech_that_is_led_into_starts_an_unmarked_paragraph(before):
    expected = [PROSE, before, '"No."', PROSE]
    assert paragraphs("\n".join(map(wrap, expected))) == expected


@pytest.mark.parametrize(
    "expected",
    [
        ['"I have looked under the mat, and in the ferns," said Tom.', '"Look again," said Anne.'],
        ['"I have looked under the mat, and in the ferns," said Tom.', '"Have you?" Anne asked.'],
        [
            '"I have looked under the mat and all through the ferns, Anne," said Tom, who was '
            'wet to the skin and rather cross. "It is not there."'
        ],
    ],
)
def test_speech_after_a_tag_on_a_full_line_resumes_unless_it_has_its_own(expected):
    assert paragraphs("\n".join(map(wrap, [PROSE, *expected, PROSE])))[1:-1] == expected


def test_one_wrapped_paragraph_stays_whole():
    text = (
        '"We shall be late," said Anne, "if you do not find\nthe key."\nShe waited.\n\n"Found it."'
    )
    assert len(paragraphs(text)) == 2


@given(st.text(alphabet='ab. \n\r\t"', max_size=80))
def test_paragraphs_hold_all_the_text_in_order(text):
    found = paragraphs(text)
    assert all(found)
    assert " ".join(found).split() == text.split()


@pytest.mark.parametrize(
    "titles",
    [
        ["CHAPTER I", "CHAPTER II"],
        ["Chapter 1. The Road", "Chapter 2. The River"],
        ["Chapter Twenty", "Chapter Twenty-One"],
        ["I", "II."],
        ["_One_", "_Two_"],
        ["I. THE ROAD", "II The River"],
        ["Prologue", "Letter 1"],
    ],
)
def test_headings_start_chapters(titles):
    assert headings(titles[0], PROSE, titles[1], PROSE) == titles


@pytest.mark.parametrize("line", ["I went home.", "Part two of the plan failed.", "One.", "1801."])
def test_a_sentence_is_not_a_heading(line):
    assert headings("Chapter I", PROSE, line, PROSE) == ["Chapter I"]


def test_contents_and_part_titles_are_not_chapters():
    chapters = [f"Chapter {number}" for number in range(1, 5)]
    body = [part for title in chapters for part in (title, PROSE)]
    assert headings("Contents", *chapters, "Preface", PROSE * 9, "PART ONE", *body) == chapters


def test_chapters_count_from_one_after_the_front_matter():
    book = Book.from_text(f"A Tale\n\nBook I\n\nI\n\n{PROSE}\n\nBook II\n\nI\n\n{PROSE}")
    offsets = [0, book.text.index(PROSE), book.text.rindex(PROSE)]
    assert [book.chapter_at(offset) for offset in offsets] == [0, 1, 2]
    assert Book.from_text(PROSE).chapter_at(0) == 1


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('"We shall be late for the ferry again," said\nAnne. "Do find the key."', 1),
        ('  "Go."\n' + wrap(PROSE * 20, initial_indent="  "), 2),
        ("He sang:\n\nThe wind,\nThe rain,\nThe sea,\nThe sky,\nAnd you.", 2),
        (f"{PROSE * 2} He read\nthe sign.\n{PROSE * 2}", 3),
        ('She waved from the landing, and then she ran\n"Wait!"', 2),
    ],
    ids=["wrapped before a name", "few indents", "verse", "long lines", "no full stop"],
)
def test_a_short_passage_shows_its_layout(text, count):
    assert len(paragraphs(text)) == count


def test_a_text_gives_its_title_and_headings():
    header = "Title: The Ferry\n       A Tale\n\n*** START OF THE PROJECT GUTENBERG EBOOK A ***"
    book = Book.from_text(f"{header}\n\nCHAPTER I.\nRain\n\n{PROSE}\n\n_Chapter Two_\n\n{PROSE}")
    assert book.title == "The Ferry A Tale"
    assert [book.heading(number) for number in range(3)] == ["", "CHAPTER I. Rain", "Chapter Two"]
    untitled = Book.from_text(f"Title: Rain\n\n{PROSE}")
    assert (untitled.title, untitled.heading(1)) == ("", "")
