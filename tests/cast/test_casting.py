import pytest

import quoth
from quoth.cast.casting import Casting


def scene(one, other):
    return f'{one} met {other}.\n\n"Is it late?" asked {one}.\n\n"It is," said {other}.'


def told_to(listener):
    return f'I met {listener} at the door.\n\n"Is it late?" I asked.\n\n"It is," said {listener}.'


def narrators(*paragraphs):
    result = quoth.attribute(quoth.Book.from_text("\n\n".join(paragraphs)))
    return [narration.narrator for narration in result.narrations]


@pytest.mark.parametrize(
    ("headings", "second_pair", "stories"),
    [
        (("THE MILL", "THE FERRY"), ("Clara", "Tom"), 2),
        (("I. The Mill", "II. The Ferry"), ("Clara", "Tom"), 2),
        (("THE MILL\n\nCHAPTER I", "THE FERRY\n\nCHAPTER I"), ("Clara", "Tom"), 2),
        (("THE MILL", "THE FERRY"), ("Anne", "Hugh"), 1),
        (("CHAPTER I\n\nTHE MILL", "CHAPTER II\n\nTHE FERRY"), ("Clara", "Tom"), 1),
    ],
)
def test_a_story_has_a_title_and_people_of_its_own(parse, headings, second_pair, stories):
    parsed = parse(headings[0], scene("Anne", "Hugh"), headings[1], scene(*second_pair))
    assert len(Casting.find(parsed).stories) == stories


def test_a_story_is_read_with_its_own_people_only(parse):
    parsed = parse("THE MILL", scene("Anne", "Hugh"), "THE FERRY", scene("Clara", "Tom"))
    casting = Casting.find(parsed)
    casting = casting.narrated(casting.find_narrations(parsed, None), [])
    casts = [{character.name for character in cast} for _, cast in casting.parts(parsed)]
    assert casts == [{"Anne", "Hugh"}, {"Clara", "Tom"}]


@pytest.mark.parametrize(
    "heading",
    [
        "{}",
        "Chapter 2: {}",
        "{}'s Journal",
        "_Letter from {} to Mrs. Grey._",
        "The Story Continued by {}",
        "The Narrative of {}",
    ],
)
def test_a_heading_names_the_narrator(heading):
    found = narrators(
        heading.format("Anne"), told_to("Hugh"), heading.format("Hugh"), told_to("Anne")
    )
    assert found == ["Anne", "Hugh"]


def test_a_chapter_about_someone_is_not_told_by_them():
    chapters = [f"Chapter {number}\n\n{told_to('Hugh')}" for number in range(1, 6)]
    assert narrators(*chapters, "Chapter 6: Hugh's Story", told_to("Anne")) == ["Narrator"]


def test_the_first_person_may_give_way_to_the_third():
    third = "\n\n".join(
        ["He looked at her, and she said that he was late. " * 20, scene("Tom", "Hugh")]
    )
    first = "\n\n".join([told_to("Hugh")] * 3)
    assert narrators("Chapter 1", first, "Chapter 2", third) == ["Narrator", None]


def test_a_file_can_name_an_unnamed_narrator():
    book = quoth.Book.from_text(told_to("Hugh"))
    result = quoth.attribute(book, cast=quoth.CastFile.from_yaml("narrator: Pip"))
    assert [quotation.speaker for quotation in result.quotations] == ["Pip", "Hugh"]


@pytest.mark.parametrize("name", ["Hope", "Cook", "Fortune"])
def test_a_given_name_is_found_where_no_capital_shows_it(name):
    book = quoth.Book.from_text(f'{name} stood by the door.\n\n"Well?"\n\n"No," said Hugh.')
    cast = quoth.CastFile((quoth.Character(name), quoth.Character("Hugh")))
    assert [one.speaker for one in quoth.attribute(book, cast=cast).quotations] == [name, "Hugh"]
