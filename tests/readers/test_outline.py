import pytest

PROSE = "“The road is under water,” said Anne, and she went back into the house."


@pytest.fixture
def headings(read):
    """Read Markdown in which `~` is a paragraph of the story."""

    def headings(outline):
        lines = [PROSE if line == "~" else line for line in outline.split("|")]
        return list(read("\n\n".join(lines), "a.md").headings)

    return headings


@pytest.mark.parametrize(
    ("outline", "expected"),
    [
        ("# Rain|~|# Sun|~", ["Rain", "Sun"]),
        ("# A Tale|by Ann Other|## Rain|~|## Sun|~", ["Rain", "Sun"]),
        ("# A Tale|For my mother, with love.|## Rain|~|## Sun|~", ["Rain", "Sun"]),
        ("# A Tale|Copyright Ann Other. Printed here.|# Rain|~|# Sun|~", ["Rain", "Sun"]),
        ("## Contents|Rain|Sun|## Preface|~|## Rain|~|## Sun|~|## Notes|~", ["Rain", "Sun"]),
        ("## Contents|### Rain|~|### Sun|~", ["Rain", "Sun"]),
        ("## To the Reader|Be kind.|## I|~|## II|~", ["I", "II"]),
        ("## Prologue|~|# Part One|## 1|~|## 2|~", ["Prologue", "1", "2"]),
        ("# Part One|All is well.|## Rain|~|# Part Two|It is not.|## Sun|~", ["Rain", "Sun"]),
        ("# Part One|All is well.|# I|~|# Part Two|It is not.|# II|~", ["I", "II"]),
        ("# Part One|~|# Part Two|~", ["Part One", "Part Two"]),
        ("# Spring|## Rain|~|## Sun|~|# Winter|## Snow|~", ["Rain", "Sun", "Snow"]),
        ("# Rain|## I|~|## II|~|# Sun|~|# Snow|~", ["Rain", "Sun", "Snow"]),
        ("# Chapter 1|## I|~|## II|~|# Chapter 2|~", ["Chapter 1", "Chapter 2"]),
        ("# Chapter 1|# Rain|~|# Chapter 2|## Sun|~", ["Chapter 1 Rain", "Chapter 2 Sun"]),
        ("# Rain|It rained.|# Sun|“Go!”", ["Rain", "Sun"]),
    ],
)
def test_chapters_are_the_headings_that_divide_the_story(headings, outline, expected):
    assert headings(outline) == expected


def test_the_rules_for_text_find_chapters_that_have_no_markup(headings):
    chapters = [f"Chapter {number}" for number in range(1, 6)]
    first, second = ("|~|".join([*some, ""]) for some in (chapters[:3], chapters[3:]))
    assert headings(f"# Spring|{first}# Winter|{second}") == chapters


def test_a_story_under_one_title_is_chapter_one(read):
    book = read(f"# A Tale\n\n{PROSE}", "a.md")
    assert (book.title, book.chapter_at(book.text.index(PROSE))) == ("A Tale", 1)


def test_a_chapter_starts_at_its_heading(read):
    book = read(f"<h1>A Tale</h1><h2>I.<br>Rain</h2><p>{PROSE}<h2>II.</h2><p>{PROSE}", "a.html")
    assert [book.text[start:end].strip() for start, end in book.chapters] == [
        f"I.\nRain\n\n{PROSE}",
        f"II.\n\n{PROSE}",
    ]
    assert [book.heading(number) for number in range(4)] == ["", "I. Rain", "II.", ""]
