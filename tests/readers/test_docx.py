from io import BytesIO
from zipfile import ZipFile

import pytest

from quoth import QuothError

SAID = "“Come in,” said Anne & Hugh."
WORD_SPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def run(text, tag="t"):
    return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_styles_give_the_title_and_the_chapters(read, paragraphs, word):
    rain, sun = ("Heading 1", "Rain"), ("Heading 1", "Sun")
    book = read(word(("Title", "The Ferry"), rain, SAID, "", sun, f"\t{SAID}"), "a.docx")
    assert paragraphs(book) == ["The Ferry", "Rain", SAID, "Sun", SAID]
    assert (book.title, book.headings) == ("The Ferry", ("Rain", "Sun"))


def test_typed_headings_are_found_as_in_text(read, word):
    book = read(word("Chapter 1", SAID, "Chapter 2", SAID), "a.docx")
    assert book.headings == ("Chapter 1", "Chapter 2")


def test_tracked_changes_are_accepted(read, word):
    changes = f"<w:del>{run('out', 'delText')}</w:del><w:ins>{run('in')}</w:ins>"
    moved = f"<w:moveFrom>{run(' Now.')}</w:moveFrom>"
    assert read(word(run("Come ") + changes + run(".") + moved), "a.docx").text == "Come in.\n"


def test_a_drop_capital_rejoins_its_word(read, word):
    frame = '<w:pPr><w:framePr w:dropCap="drop" w:lines="3"/></w:pPr>'
    book = read(word(frame + run("T"), "he end.", frame + run("I"), " am done."), "a.docx")
    assert book.text == "The end.\n\nI am done.\n"


def test_dialogue_that_word_made_a_list_keeps_its_dash(read, word):
    item = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>'
    assert read(word(item + run("Come in, said Anne.")), "a.docx").text == "- Come in, said Anne.\n"


def test_footnotes_are_left_out(read, word, zipped):
    parts = unzipped(word(run("Come in.") + '<w:r><w:footnoteReference w:id="2"/></w:r>'))
    note = f'<w:footnote w:id="2"><w:p>{run("A note.")}</w:p></w:footnote>'
    parts["word/footnotes.xml"] = f'<w:footnotes xmlns:w="{WORD_SPACE}">{note}</w:footnotes>'
    assert read(zipped(parts), "a.docx").text == "Come in.\n"


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("<w:document", "is broken"),
        ("<other/>", "is broken"),
        (f'<w:document xmlns:w="{WORD_SPACE}"><w:body/></w:document>', "has no text"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "declares XML entities"),
        (
            f'<w:document xmlns:w="{WORD_SPACE}">{"<w:p>" * 5000}{"</w:p>" * 5000}</w:document>',
            "is broken",
        ),
    ],
    ids=["cut", "other", "empty", "entity", "deep"],
)
def test_a_bad_document_is_refused(read, word, zipped, document, cause):
    with pytest.raises(QuothError, match=cause):
        read(zipped(unzipped(word(SAID)) | {"word/document.xml": document}), "a.docx")


def test_text_is_counted_after_unzipping(read, word, zipped):
    with pytest.raises(QuothError, match="over 50 MB of text"):
        read(zipped(unzipped(word(SAID)) | {"word/document.xml": bytes(50 * 10**6)}), "a.docx")
