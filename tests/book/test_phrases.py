import pytest

from quoth.book import Book, find_quotations

# Speech is between < and >, and any other quotation between { and }.
PARAGRAPHS = [
    "{Bleak House} was her favourite book.",
    "{Limpet}, as the harbour knew him, took the oars.",
    "Robert {Bobby} Grey took the oars.",
    "His nickname, {Limpet}, had stuck.",
    "His nickname was {Limpet.}",
    "They called him {Old Bones,} but never to his face.",
    "The boat was named {Who Goes There?} by its last owner.",
    "She had read {Westward Ho! and Other Tales} twice.",
    "She hummed her favourite song, {The Wind in the Barley,} all day.",
    "On the shelf were {The Long Winter,} {Salt,} and {A Heron's Year.}",
    "The sign on the gate read {No Entry.}",
    "The sign on the gate said, {Keep out!}",
    "The door was marked {Private.}",
    "Her uncle ({the Admiral}) slept.",
    "The word {love} did not come up.",
    "It was, in his phrase, {a fair crossing.}",
    "The {expert} had never seen a boat, and his {advice} was worthless.",
    "He wrote a paper entitled {A Short Account of the Tides of the Northern Firths and Bays.}",
    "<Come in> she said.",
    "<Come in>, Anne laughed.",
    "<No> was all he said.",
    "<I believe you> was Anne's answer.",
    "Anne turned. <Mr. Grey.>",
    "Anne turned, <Good Heavens!>",
    "Anne said, <Hugh Grey.>",
    "Anne called out <The Queen! The Queen!> and ran.",
    "Anne called, <Hugh!>",
    "He gave his name. <Hugh Grey.>",
    "<It is,> he laughed, <Little Harbour.>",
    "<I read it,> said Anne, holding up {The Long Winter.} <Twice.>",
    "Anne looked at the sign. <Keep out,> she read.",
]


@pytest.mark.parametrize("marks", ["“”“”", '""""', "‘’‘’"])
@pytest.mark.parametrize("paragraph", PARAGRAPHS)
def test_only_speech_is_found(paragraph, marks):
    text = f"<Go on.>\n\n{paragraph}"
    expected = [part.partition(">")[0] for part in text.split("<")[1:]]
    book = Book.from_text(text.translate(str.maketrans("<>{}", marks)))
    assert [book.text[start:end] for start, end in find_quotations(book)] == expected
