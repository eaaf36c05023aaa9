import textwrap
import time
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import QuothError

SAID = "“Come in,” said Zoë."


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p>One\n  two.&nbsp; Three.<p>Four.", ["One two. Three.", "Four."]),
        ("<div>One.</div><div><div>Two.</div>Three.</div>", ["One.", "Two.", "Three."]),
        ("One.<br><br>Two.<br> <br/>\n<br>Three.", ["One.", "Two.", "Three."]),
        ("Chapter 1<br>“One.”<br>&nbsp;&nbsp;“Two.”", ["Chapter 1", "“One.”", "“Two.”"]),
        (
            "<p>He sang:<p>“The wind,<br>\nThe rain,<br>The sea,<br>The sky,<br>And you.”",
            ["He sang:", "“The wind,\nThe rain,\nThe sea,\nThe sky,\nAnd you.”"],
        ),
        (
            "<p>He sang:<div class=stanza><div>“The wind,</div>\n<div>And you.”</div></div>",
            ["He sang:", "“The wind,\nAnd you.”"],
        ),
        ("<pre>One\ntwo.\n \n  Three.</pre>", ["One\ntwo.", "Three."]),
        ("<div style='white-space: pre-wrap'>One.\n\nTwo.</div>", ["One.", "Two."]),
        ("No tags.\n\nNone at all.", ["No tags.", "None at all."]),
        ("<table><tr><td>I.<td>Rain<tr><td>II.<td>Sun</table>", ["I. Rain", "II. Sun"]),
        ("<p>One.</p></body></html><p>Two.", ["One.", "Two."]),
        ("<div class=dropcap>T</div><p>he end.", ["The end."]),
        ("<div><img alt='T'></div><p>The end.", ["The end."]),
        ("<p>I</p><p>The end.", ["I", "The end."]),
    ],
)
def test_paragraphs_are_those_that_a_browser_shows(read, paragraphs, markup, expected):
    assert paragraphs(read(markup, "a.html")) == expected


@pytest.mark.parametrize(
    "markup",
    [
        "&ldquo;Come in,&#148; said Zo&euml;.",
        "<span class=dropcap>“C</span>ome <i>in</i>,” said <b>Zo</b>ë.",
        "<img src=c.png alt='“C'>\nome in,” said Zoë.",
        "“<img src=c.png alt=C>ome in,” said Zoë.<img alt='A door'>",
        "“Co&shy;me in,”\u200b said Zoë.",
        "“Come <span class=pagenum><a id=p7></a>[Pg 7]</span>in,” said Zoë.",
        "“Come <span epub:type=pagebreak title='7'/>in,” <i role=doc-pagebreak>vii</i>said Zoë.",
        f"<span class=page-break>{SAID}</span>",
        "“Come in,”<a href='#n'>[1]</a> said<sup><a href='#n'>2</a></sup> Zoë.<a href='#n'>*</a>",
        f"{SAID}<a epub:type=noteref href='#n'>1</a><aside epub:type=footnote>“No.”</aside>",
        f"{SAID}<div class=footnote><p>“No.”</div>",
        "<q>Come in,</q> said Zoë.",
        "<q>“Come in,”</q> said Zoë.",
        f"<script>say('<p>')</script><style>p {{}}</style>{SAID}<!-- “No.” -->",
        f"{SAID}<span hidden>No.</span><span style='display: none'>No.</span><nav>Next</nav>",
        "“Come <del>out</del><ins>in</ins>,” <![CDATA[said]]> Zoë.",
    ],
)
def test_a_sentence_holds_only_what_is_read_aloud(read, markup):
    assert read(f"<p>{markup}</p>", "a.html").text == f"{SAID}\n"


def test_nested_quotation_elements_change_their_marks(read):
    assert read("<q>He said <q>no</q>.</q>", "a.html").text == "“He said ‘no’.”\n"


@pytest.mark.parametrize(
    ("encoding", "declaration"),
    [
        ("utf-8", ""),
        ("utf-8-sig", ""),
        ("utf-16", ""),
        ("cp1252", ""),
        ("cp1252", "<meta charset=iso-8859-1>"),
        ("cp1252", "<meta charset=utf-8>"),
        ("utf-8", "<meta charset=windows-1252>"),
        ("utf-8", "<meta charset=nonsense>"),
        ("mac-roman", "<meta http-equiv=Content-Type content='text/html; charset=macintosh'>"),
    ],
)
def test_any_encoding_gives_the_same_text(read, encoding, declaration):
    page = f"<html><head>{declaration}</head><body><p>{SAID}</p></body></html>"
    assert read(page.encode(encoding), "stdin").text == f"{SAID}\n"


def test_a_book_in_one_pre_is_parted_as_text_is(read, paragraphs, sample):
    expected = (sample / "novels/TheFerry/novel_text.txt").read_text().strip().split("\n\n")
    lines = "\n".join(textwrap.fill(one, 50, initial_indent="  ") for one in expected)
    found = paragraphs(read(f"<pre>{escape(lines)}</pre>", "a.html"))
    assert [one.split() for one in found] == [one.split() for one in expected]


def test_gutenberg_names_the_book_and_is_skipped(read, paragraphs):
    book = read(
        "<title>The Project Gutenberg eBook of Rain</title><h2>“Free”</h2><p><b>Title</b>: Rain"
        f"<div>*** START OF THE PROJECT GUTENBERG EBOOK RAIN ***</div><p>{SAID}"
        "<pre>*** END OF THE PROJECT GUTENBERG EBOOK RAIN ***\n\n“Free” again.</pre><h2>Terms</h2>",
        "a.html",
    )
    assert (book.title, paragraphs(book), book.headings) == ("Rain", [SAID], ("",))


def test_an_entity_is_not_expanded(read, tmp_path):
    (other := tmp_path / "other.txt").write_text("Elsewhere")
    entities = f'<!ENTITY a "Expanded"><!ENTITY b SYSTEM "{other.as_uri()}">'
    text = read(f"<!DOCTYPE html [{entities}]><html><p>&a; &b;</p></html>", "a.xhtml").text
    assert text.endswith("&a; &b;\n")


@pytest.mark.parametrize("opening", ["<div>", "<sup>", "<font>"])
def test_tags_that_are_never_closed_cost_no_text_and_little_time(read, opening):
    started = time.process_time()
    book = read(f"{opening * 60_000}{'</b>' * 60_000}<p>{SAID}", "a.html")
    assert book.text == f"{SAID}\n" and time.process_time() - started < 4


def test_a_long_page_of_unclosed_tags_keeps_its_paragraphs(read, paragraphs):
    book = read("<p><font>“Come <i>in</i>,” said Zoë." * 3000, "a.html")
    assert paragraphs(book) == [SAID] * 3000


TAGS = ["p", "div", "h1", "h2", "br", "pre", "i", "li", "td", "div class=stanza", "a id=x"]
PIECES = [*(f"<{tag}>" for tag in TAGS), *(f"</{tag.split()[0]}>" for tag in TAGS), " ", "\n"]
WORDS = ["Chapter 1", "It rained.", "T", "he", "“No,”", "&amp;"]


@given(st.lists(st.sampled_from(PIECES + WORDS), max_size=30))
def test_any_soup_of_tags_keeps_its_text_in_order(read, paragraphs, pieces):
    book = read("".join(["<p>So.", *pieces]), "a.html")
    shown = "So." + "".join(piece for piece in pieces if piece in WORDS).replace("&amp;", "&")
    assert "".join(book.text.split()) == "".join(shown.split())
    assert "\n\n".join(paragraphs(book)) + "\n" == book.text
    assert {chapter.start for chapter in book.chapters} <= {one.start for one in book.paragraphs}


ODD = ["<q>", "</q>", "<sup>", "</sup>", "1", "<img alt=T>", "<title>", "<nav>", "<", "&#0;", "\f"]


@given(st.lists(st.sampled_from(PIECES + WORDS + ODD) | st.text(max_size=3), max_size=20))
def test_any_page_is_read_or_refused(read, paragraphs, pieces):
    try:
        book = read("".join(pieces), "a.html")
    except QuothError as error:
        assert "\n" not in str(error)
    else:
        assert all(one and one == one.strip() for one in paragraphs(book))
        assert len(book.headings) == len(book.chapters) > 0
