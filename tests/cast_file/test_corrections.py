"""Edit the file that quoth writes, as its comments teach, and attribute the book again."""

import pytest

import quoth
from quoth.cast_file import CastFile, Pin

MILL = """\
The mill was shut when Anne Marsh came down the lane. Mr. Hollis sat on the wall.

"Is there no flour?" asked Anne.

"None until Friday," said Mr. Hollis.

"Then I shall wait," said Pip.

"You will be cold," said Mr. Hollis.

"I have a coat," said Miss Marsh.

"Move along there," said the ferryman.
"""
CAST = """\
characters:
  - name: Anne Marsh
    aliases: [Anne Marsh, Anne, Miss Marsh]
    gender: female
  - name: Mr. Hollis
    aliases: [Mr. Hollis]
    gender: male
"""
DIARY = """\
CHAPTER I

I came down the lane and found Tom on the wall.

"Is there no flour?" I asked.

"None until Friday," said Tom.

CHAPTER II

I stayed on the wall, and Anne came back at dusk.

"You will be cold," I said.

"I have a coat," said Anne.
"""


def speakers(text, cast):
    result = quoth.attribute(quoth.Book.from_text(text), cast=CastFile.from_yaml(cast))
    return [quotation.speaker for quotation in result.quotations]


@pytest.fixture(scope="module")
def story(sample):
    return quoth.attribute(sample / "story.txt")


@pytest.mark.parametrize("text", [MILL, DIARY, "No one spoke.", '"Hello?"'])
def test_an_unedited_file_changes_nothing(text):
    result = quoth.attribute(quoth.Book.from_text(text))
    written = CastFile.of(result).to_yaml()
    again = quoth.attribute(result.book, cast=CastFile.from_yaml(written))
    assert again.quotations == result.quotations
    assert CastFile.of(again).to_yaml() == written


def test_shares_are_of_spoken_words_and_the_largest_is_first(story):
    shares = CastFile.of(story).shares
    assert list(shares.values()) == sorted(shares.values(), reverse=True)
    assert sum(shares.values()) == pytest.approx(1)
    assert f"quoth {story.version}, model {story.model}" in CastFile.of(story).to_yaml()


def test_changing_the_name_is_enough_to_rename(story, tmp_path):
    path = tmp_path / "story.cast.yaml"
    written = CastFile.of(story).to_yaml().replace("name: Mr. Hollis", "name: The Baker")
    path.write_text(f"{written}  - {{text: To my wife, speaker: Mr. Hollis}}", encoding="utf-8")
    renamed = quoth.attribute(story.book, cast=path)
    assert [one.speaker for one in renamed.quotations] == [
        one.speaker.replace("Mr. Hollis", "The Baker") for one in story.quotations
    ]


def test_merging():
    assert speakers(MILL, f"{CAST}  - Pip")[2] == "Pip"
    assert speakers(MILL, CAST.replace("Miss Marsh]", "Miss Marsh, Pip]"))[2] == "Anne Marsh"


def test_splitting():
    assert speakers(MILL, CAST)[4] == "Anne Marsh"
    split = CAST.replace(", Miss Marsh", "") + "  - {name: Jo, aliases: Miss Marsh, gender: F}"
    found = speakers(MILL, split)
    assert (found[0], found[4]) == ("Anne Marsh", "Jo")


def test_adding():
    assert speakers(MILL, f"{CAST}  - {{name: Sam, aliases: the ferryman}}")[5] == "Sam"


@pytest.mark.parametrize("key", ["name", "narrator"])
def test_naming_the_narrator(key):
    written = CastFile.of(quoth.attribute(quoth.Book.from_text(DIARY))).to_yaml()
    assert speakers(DIARY, written.replace(f"{key}: Narrator", f"{key}: Kit"))[0] == "Kit"


def test_changing_narrators():
    cast = "characters: [Anne, Tom]\nnarrator:\n- Anne\n- {name: Tom, chapter: 2}"
    assert speakers(DIARY, cast) == ["Anne", "Tom", "Tom", "Anne"]


def test_a_pin_overrules_a_tag_and_can_remove_a_line():
    pins = (
        "pins:\n- {text: I have a coat, speaker: Mr. Hollis}\n- {text: Move along, speaker: null}"
    )
    assert speakers(MILL, CAST + pins)[4:] == ["Mr. Hollis"]


def test_a_file_written_again_keeps_its_narrators_and_pins():
    file = CastFile.from_yaml(
        "characters: [Anne, Tom]\n"
        "narrator: [Anne, {name: Tom, from: I stayed}]\n"
        "pins: [{text: flour, speaker: null}, {text: a coat, speaker: Tom}]"
    )
    result = quoth.attribute(quoth.Book.from_text(DIARY), cast=file)
    written = CastFile.from_yaml(CastFile.of(result).to_yaml())
    assert written.pins == (Pin("Is there no flour?", None), Pin("I have a coat,", "Tom"))
    again = quoth.attribute(result.book, cast=written)
    assert (again.narrations, again.quotations) == (result.narrations, result.quotations)
