import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('"Come *in*,"\nsaid [Anne](a.md).\n\n**No** & no.', ['"Come in," said Anne.', "No & no."]),
        ('"One."\n"Two."\nThree.', ['"One."', '"Two."', "Three."]),
        ("    One.\n\n\tTwo.", ["One.", "Two."]),
        ("- Come in.\n- No.\n\nShe left.", ["- Come in.", "- No.", "She left."]),
        ("- Come in.\n\n- No.", ["- Come in.", "- No."]),
        ("- Come in.\nShe left.\n- No.", ["- Come in.", "She left.", "- No."]),
        ("1801. I came home.", ["1801. I came home."]),
        ("One.\n\n* * *\n\nTwo.", ["One.", "* * *", "Two."]),
        ("One.\n\n~~~\n\n*Two*.", ["One.", "~~~", "Two."]),
        ("He sang:\n\n> The wind,  \n> The rain.", ["He sang:", "The wind,\nThe rain."]),
        ("One.[^a]\n\n[^a]: A note.\n    More.\n\nTwo.", ["One.", "Two."]),
        ("One. <!-- cut? --> ![A door](door.png)", ["One."]),
        ("<I hear you> and <a bit> <Mark> said.", ["<I hear you> and <a bit> <Mark> said."]),
        ("<Run>\n\nType <script> here.\n\nTwo.", ["<Run>", "Type <script> here.", "Two."]),
        ('<i class="x">One</i><br/>two.\n\n<style>p {}</style>', ["One\ntwo."]),
        ("---\n\nOne.\n\n---\n\nTwo.", ["---", "One.", "---", "Two."]),
        ("Free.\n\n***START OF THE PROJECT GUTENBERG EBOOK A***\n\nOne.", ["One."]),
    ],
)
def test_markup_is_dropped_and_the_writers_marks_are_kept(read, paragraphs, source, expected):
    assert paragraphs(read(source, "a.md")) == expected


@pytest.mark.parametrize("title", ["'Rain: A Tale'", '"Rain: A Tale" # for now', "Rain: A Tale"])
def test_front_matter_gives_the_title_and_is_not_text(read, title):
    book = read(f'---\r\nauthor: "Ann"\r\ntitle: {title}\r\n---\r\nOne.\r\n', "a.md")
    assert (book.title, book.text) == ("Rain: A Tale", "One.\n")


@pytest.mark.parametrize(
    "source",
    [
        "# Rain {#one}\nIt rained.\n# Sun\nIt shone.",
        "Rain\n====\nIt rained.\n---\nIt poured.\nSun\n===\nIt shone.",
    ],
)
def test_headings_need_no_blank_lines(read, source):
    assert read(source, "a.markdown").headings == ("Rain", "Sun")


MARKS = ["# ", "- ", "> ", "1. ", "*", "_", "`", "\n", "\n\n", "    ", "---", "===", " ", "|"]


@given(st.lists(st.sampled_from([*MARKS, "Rain", "it fell.", '"No,"']), max_size=30))
def test_no_marks_cost_a_word(read, pieces):
    source = "So. " + "".join(pieces).replace("``", "` `")
    letters = [list(filter(str.isalpha, text)) for text in (source, read(source, "a.md").text)]
    assert letters[0] == letters[1]
