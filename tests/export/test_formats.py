import csv
import io
import json
from dataclasses import replace

import networkx
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from rich.cells import cell_len

import quoth
from quoth import Attribution, Book, Character, Format, Quotation, QuothError
from quoth.attributors.mention.booknlp import Output
from quoth.book import Span, find_quotations
from quoth.comparison import CharacterVoice, Comparison
from quoth.export import render, save, voices
from quoth.export.signatures import is_result
from quoth.export.tallies import exchanges, words_spoken
from quoth.language.parsed_book import ParsedBook

TEI = {"t": "http://www.tei-c.org/ns/1.0"}
ODD_CAST = tuple(map(Character, ["=Zoë <b>\x1b", "Zoe b", "1st", "安娜"]))
GUTENBERG = """The Project Gutenberg eBook of Rain

*** START OF THE PROJECT GUTENBERG EBOOK RAIN ***

A preface.

CHAPTER I

It rained all day and all of the night.

Anne stayed in. "Come in," she said.

"No."

CHAPTER II

"Then go," said Anne, and she shut the door on him.

It went on raining.

*** END OF THE PROJECT GUTENBERG EBOOK RAIN ***

The "licence".
"""
PIECES = [*"\"'“”‘’«»—-.,<&= \t\n\r\x00\x0c\x1b\u2028\uffff😀é", "\n\n", "said Anne", "Mr. Grey"]
PIECES += ["don't", "CHAPTER I\n\n", "\n\nCHAPTER II\n\n", "It rained. It was cold.", '"Go on."']
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


def by_turns(text, cast=ODD_CAST):
    """A result in which the cast, and no one, speak by turns."""
    book = Book.from_text(text)
    names = [*(one.name for one in cast), None]
    quotations = [
        Quotation(
            *(start, end, book.text[start:end], names[number % len(names)]),
            *(0.5, "implicit", book.chapter_at(start), names[(number + 1) % len(names)]),
        )
        for number, (start, end) in enumerate(find_quotations(book))
    ]
    return Attribution(book, cast, quotations)


def script(result):
    return list(map(json.loads, render(result, "script").splitlines()))


def tab_separated(content):
    lines = io.StringIO(content.decode(), newline="")
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="module")
def story(sample):
    return quoth.attribute(sample / "story.txt")


def test_tallies_count_words_and_spans():
    result = by_turns('"Go on."\n\n"No."\n\n"Who?"\n\n"Go now."', (Character("A"), Character("B")))
    assert words_spoken(result) == {"A": 4, "B": 1}
    assert exchanges(result) == {("A", "B"): 2}


@given(texts)
def test_a_script_loses_nothing_and_its_speech_is_the_spans(text):
    lines = script(result := by_turns(text))
    assert "".join(line["text"] for line in lines) == result.book.text
    assert all(line["text"] for line in lines)
    spoken = [tuple(line.values()) for line in lines if line["confidence"] is not None]
    assert spoken == [(one.speaker, one.text, one.chapter, 0.5) for one in result.quotations]


def test_a_script_is_cut_at_paragraphs_and_chapters_with_marks_folded_in():
    header, *lines, licence = script(by_turns(GUTENBERG))
    assert header["text"].startswith("The Project") and licence["text"].endswith('"licence".\n')
    assert [(line["chapter"], line["text"]) for line in lines] == [
        (0, "A preface.\n\n"),
        (1, "CHAPTER I\n\n"),
        (1, "It rained all day and all of the night.\n\n"),
        (1, 'Anne stayed in. "'),
        (1, "Come in,"),
        (1, '" she said.\n\n"'),
        (1, "No."),
        (1, '"\n\n'),
        (2, 'CHAPTER II\n\n"'),
        (2, "Then go,"),
        (2, '" said Anne, and she shut the door on him.\n\n'),
        (2, "It went on raining."),
    ]


def test_csv_has_the_records_and_its_file_a_byte_order_mark(story, tmp_path):
    content = render(story, "csv")
    save(story, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes() == content.encode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(content, newline="")))
    assert rows == [{key: str(value) for key, value in one.items()} for one in story.records()]


@pytest.mark.parametrize("text", ["=1+1", "+1", "--and so", "@SUM(1)", " =1", "\t1", "\n=1"])
def test_no_cell_is_a_formula(story, text):
    line = replace(story.quotations[0], text=text, speaker=text, addressee=text)
    result = replace(story, book=replace(story.book, name=text), quotations=[line])
    _, row = csv.reader(io.StringIO(render(result, "csv"), newline=""))
    assert [row[0], row[3], row[4], row[8]] == [f"'{text}"] * 4


def test_tables_line_up_whatever_the_width_of_a_letter(story):
    names = ["Zoe\u0308", "安娜安娜安娜安娜", "Anne"]
    lines = [replace(story.quotations[0], speaker=name) for name in names]
    heard = tuple(CharacterVoice(name, 9, 70, name, ("word",)) for name in names)
    tables = {
        lines[0].text: render(replace(story, quotations=lines), "table"),
        "word": "".join(voices.render([Comparison("Talk", heard, ())], voices.VoicesFormat.TABLE)),
    }
    for last_cell, table in tables.items():
        widths = [cell_len(row) for row in table.splitlines() if row.endswith(last_cell)]
        assert widths == widths[:1] * 3


def test_the_table_passes_on_no_control_code():
    assert "\x1b" not in render(by_turns('"Go\x1b on."'), "table")


def test_the_table_pads_a_name_by_its_width_on_the_screen():
    result = by_turns('"Rain."')
    (line,) = result.quotations
    lines = [replace(line, speaker=name, confidence=1) for name in ("Zoe\u0308", "林")]
    rows = render(replace(result, quotations=lines), "table").splitlines()[2:]
    assert [row[9:].partition("100%")[0] for row in rows] == ["Zoe\u0308      ", "林       "]


def test_parquet_names_its_maker_alone_and_joined(story):
    alone = render(story, "parquet")
    joined = b"".join(Format.PARQUET.combine([alone, render(by_turns("Rain."), "parquet"), alone]))
    assert pl.read_parquet(joined).to_dicts() == [*story.records()] * 2
    for metadata in map(pl.read_parquet_metadata, (alone, joined)):
        assert (metadata["quoth.version"], metadata["quoth.model"]) == (story.version, story.model)


@given(texts)
def test_tei_holds_the_whole_text_and_points_at_its_people(text):
    root = etree.fromstring(render(result := by_turns(text), "tei").encode())
    legal = str.maketrans("\x00\x1b\uffff\x0c", "\ufffd\ufffd\ufffd ")
    assert root.xpath("string(t:text)", namespaces=TEI) == result.book.text.translate(legal)
    people = root.xpath("//t:listPerson/t:person/@xml:id", namespaces=TEI)
    assert people == ["zoe-b", "zoe-b_2", "st", "person"]
    pointers = {one.name: f"#{person}" for one, person in zip(ODD_CAST, people, strict=True)}
    said = root.iterfind(".//t:said", TEI)
    assert [(one.text, one.get("who"), one.get("toWhom"), one.get("cert")) for one in said] == [
        (one.text.translate(legal), pointers.get(one.speaker), pointers.get(one.addressee), "0.5")
        for one in result.quotations
    ]


def test_tei_has_chapters_with_headings_and_names_its_maker():
    root = etree.fromstring(render(result := by_turns(GUTENBERG), "tei").encode())
    assert root.xpath("//t:body/t:div/@n", namespaces=TEI) == ["1", "2"]
    assert root.xpath("//t:div/t:head/text()", namespaces=TEI) == ["CHAPTER I", "CHAPTER II"]
    assert root.xpath("//t:front//t:p/text()", namespaces=TEI) == ["A preface."]
    assert "licence" in root.findtext(".//t:back//t:ab", namespaces=TEI)
    assert root.xpath("//t:application/@version", namespaces=TEI) == [result.version]


def test_networkx_reads_who_speaks_to_whom(story):
    graph = networkx.read_gexf(io.BytesIO(render(story, "gexf").encode()))
    assert graph.is_directed()
    assert {(a, b): weight for a, b, weight in graph.edges(data="weight")} == exchanges(story)
    assert dict(graph.nodes(data="words")) == words_spoken(story)
    assert graph.nodes["Mrs. Hollis"]["gender"] == "female"


def test_a_name_stays_text_in_gexf():
    content = render(by_turns('"Go on."'), "gexf")
    graph = networkx.read_gexf(io.BytesIO(content.encode()))
    assert list(graph.edges) == [("=Zoë <b>\ufffd", "Zoe b")]


@given(texts)
def test_booknlp_quotes_cover_their_spans_in_tokens_that_point_into_the_text(text):
    quotes, tokens, _ = map(tab_separated, Format.BOOKNLP.files(result := by_turns(text)))
    text = result.book.text
    places = [(int(token["byte_onset"]), int(token["byte_offset"])) for token in tokens]
    assert [text[start:end] for start, end in places] == [token["word"] for token in tokens]
    last = -1
    for row, quotation in zip(quotes, result.quotations, strict=True):
        assert last < int(row["quote_start"]) <= (last := int(row["quote_end"]))
        assert "".join(quotation.text.split()) in row["quote"].replace(" ", "")


def test_booknlp_files_are_as_booknlp_writes_them(story):
    quotes, tokens, entities = map(tab_separated, Format.BOOKNLP.files(story))
    assert (quotes[0]["quote"], quotes[0]["mention_phrase"]) == (
        "“ Is that one sold ? ”",
        "Ottilie",
    )
    assert [story.cast[int(row["char_id"])].name for row in quotes] == [
        one.speaker for one in story.quotations
    ]
    chains = {(row["start_token"], row["end_token"]): row["COREF"] for row in entities}
    assert all(chains[row["mention_start"], row["mention_end"]] == row["char_id"] for row in quotes)
    openings = [token["word"] for token in tokens if token["token_ID_within_sentence"] == "0"]
    assert openings[:5] == ["THE", "The", "Mr.", "“", "“"]


def test_our_reader_of_booknlp_reads_them_back(story, tmp_path):
    save(story, tmp_path / "out", "booknlp")
    parsed = ParsedBook.parse(story.book, [Span(one.start, one.end) for one in story.quotations])
    read = {
        (parsed.tokens.spelling(one.start, one.end), story.cast[one.character].name)
        for one in Output(tmp_path / "out")(parsed, story.cast)
    }
    assert {("she", "Ottilie Crane"), ("Mr. Hollis", "Mr. Hollis")} <= read


@pytest.mark.parametrize(
    ("name", "chosen"),
    {
        "a.CSV": "csv",
        "Mr. A.jsonl": "jsonl",
        "a.script.jsonl": "script",
        "a.xml": "tei",
        "a.quotes": "booknlp",
        "a.html": "html",
        "a.out": "table",
    }.items(),
)
def test_the_extension_chooses_the_format(story, tmp_path, name, chosen):
    save(story, tmp_path / name)
    assert (tmp_path / name).read_bytes().decode("utf-8-sig") == render(story, chosen)


def test_an_unknown_format_lists_the_known(story):
    with pytest.raises(QuothError, match="Choose table, jsonl, csv"):
        render(story, "xlsx")


@pytest.mark.parametrize(
    ("name", "message"), [("a.xlsx", "writes no .xlsx"), ("new/", "is a folder"), (".", "a folder")]
)
def test_a_name_that_promises_something_else_is_refused(story, tmp_path, name, message):
    with pytest.raises(QuothError, match=message):
        save(story, f"{tmp_path}/{name}")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("chosen", Format)
def test_a_result_is_never_taken_for_a_book(story, tmp_path, chosen):
    save(story, file := tmp_path / "a.txt", chosen)
    assert is_result(file)
    save(story, file)
    assert file.read_text(encoding="utf-8") == render(story, "table")


@pytest.mark.parametrize(
    ("name", "message"),
    [("story", "the book itself"), ("other.txt", "may be a book"), ("a.html", "may be a book")],
)
def test_saving_never_replaces_a_book(story, tmp_path, name, message):
    (book := tmp_path / name).write_text(story.book.text, encoding="utf-8")
    with pytest.raises(QuothError, match=message):
        save(story, book)
    assert book.read_text(encoding="utf-8") == story.book.text
