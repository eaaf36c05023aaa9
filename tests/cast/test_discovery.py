import pytest

import quoth
from quoth.cast.discovery import find_cast


@pytest.fixture
def cast(parse):
    return lambda *paragraphs: {found.name: found for found in find_cast(parse(*paragraphs))}


def test_aliases_join_one_character(cast):
    found = cast(
        "Margaret Thorne came in late.",
        '"You are wet, Meg," said Hugh.',
        '"Very," said Margaret.',
        '"Do sit down, Miss Maggie Thorne," said Hugh.',
        '"Thank you," said Margaret.',
        '"Some tea, Miss Thorne?" said Hugh.',
    )
    assert set(found) == {"Margaret Thorne", "Hugh"}
    margaret = found["Margaret Thorne"]
    assert set(margaret.aliases) == {"Margaret", "Meg", "Miss Maggie Thorne", "Miss Thorne"}
    assert margaret.gender == "female"


def test_titles_tell_relatives_apart(cast):
    names = ["Mr. Thorne", "Mrs. Thorne", "Miss Thorne", "Sir Hugh Thorne"]
    found = cast(*(f'"Good morning," said {name}.\n\nIt rained.' for name in names))
    assert {name: found[name].gender for name in found} == dict(
        zip(names, ["male", "female", "female", "male"], strict=True)
    )


def test_two_names_that_talk_to_each_other_are_two_people(cast):
    talk = ['"Well?" said Mr. Thorne.', '"Nothing," said Hugh.'] * 3
    assert set(cast("In came Hugh Thorne.", *talk)) == {"Mr. Thorne", "Hugh Thorne"}


def test_narration_may_vary_a_mans_surname_with_his_given_name(cast):
    talk = [f'"Yes," said {name}.\n\nIt rained.' for name in ["Thorne", "Hugh"] * 6]
    slips = ['"Well," said Thorne.', '"As I say," said Hugh.', "It rained."] * 2
    assert set(cast("In came Hugh Thorne.", *talk, *slips)) == {"Hugh Thorne"}


@pytest.mark.parametrize("name", ["T. A. Thorne", "Mr. S. Thorne", "O. Thorne", "AJ"])
def test_initials_stay_in_a_name(cast, name):
    assert set(cast(f'"Yes," said {name}.', '"No," said Anne.')) == {name, "Anne"}


@pytest.mark.parametrize(
    "couple",
    [
        ("Dr. Thorne", "Mrs. Thorne"),
        ("Judge Thorne", "Mrs. Thorne"),
        ("Sam Thorne", "Mrs. Sam Thorne"),
    ],
)
def test_a_wife_is_apart_from_a_husband_whose_name_shows_little_of_his_gender(cast, couple):
    assert set(cast(*(f'"Yes," said {name}.\n\nIt rained.' for name in couple))) == set(couple)


def test_narration_may_clip_a_pet_name(cast):
    found = cast(*(f'"Yes," said {name}.\n\nIt rained.' for name in ["Kitty"] * 4 + ["Kit"] * 3))
    assert found["Kitty"].aliases == ("Kit",)


@pytest.mark.parametrize("pet_names", [7, 8, 9])
def test_a_formal_name_is_the_main_one_where_a_pet_name_is_about_as_common(cast, pet_names):
    names = ["Nelly"] * pet_names + ["Ellen"] * 8
    assert set(cast(*(f'"Yes," said {name}.\n\nIt rained.' for name in names))) == {"Ellen"}


def test_a_wife_is_not_her_husband(cast):
    found = cast('"Yes," said Hugh Thorne.', "It rained.", '"No," said Mrs. Hugh Thorne.')
    assert set(found) == {"Hugh Thorne", "Mrs. Hugh Thorne"}


def test_a_pet_name_goes_to_whoever_answers_to_it(cast):
    talk = ['"Come here, Sprat," said Anne.', '"Coming," said Hugh.', "It rained."] * 3
    assert cast(*talk)["Hugh"].aliases == ("Sprat",)


@pytest.mark.parametrize(("scenes_alone", "aliases"), [(0, ("the farrier",)), (8, ())])
def test_a_description_goes_to_whoever_answers_as_it_and_is_about(cast, scenes_alone, aliases):
    talk = ["Hugh came in.", '"Sit down, Hugh," said Anne.', '"No," said the farrier.'] * 3
    scene = [*["It rained."] * 30, '"It is wet," said the farrier.']
    assert cast(*talk, *scene * scenes_alone)["Hugh"].aliases == aliases


def test_a_bare_title_goes_to_its_holder(cast):
    found = cast("Colonel Thorne rose.", '"Sit," said the Colonel.')
    assert [found[name].names for name in found] == [("Colonel Thorne", "the Colonel")]


def test_pronouns_give_the_gender_of_an_unusual_name(cast):
    found = cast('"Yes," said Quillon, raising her hand.', '"No," said Vesh, and he left.')
    assert (found["Quillon"].gender, found["Vesh"].gender) == ("female", "male")


def test_places_oaths_and_nobody_are_not_characters(cast):
    found = cast(
        "In Bath it rained, and Bath looked its worst. Nobody said a word at Thorne Hall.",
        '"Good God, is this Monday?" said Anne Thorne. "We leave for London, thank Heaven!"',
        '"Yes," said Somebody in the hall.',
    )
    assert set(found) == {"Anne Thorne"}


def test_a_speaker_may_have_no_name(cast):
    found = cast('"A room, please," said Anne.', '"We are full," said the stout landlord.')
    assert found["the landlord"].gender == "male"


def test_a_description_of_someone_present_is_no_new_character(cast):
    found = cast("Mr. Thorne came in and sat down.", "It rained.", '"Tea," said her father.')
    assert set(found) == {"Mr. Thorne"}


def test_a_stranger_who_is_introduced_is_a_character(cast):
    found = cast("Hugh waited. Soon a young man came by.", '"Lost?" said the young man.')
    assert set(found) == {"Hugh", "the young man"}


def test_an_apposition_ties_an_occupation_to_a_name(cast):
    found = cast("Mr. Thorne, the lawyer, rose.", '"I object," said the lawyer.')
    assert [found[name].names for name in found] == [("Mr. Thorne", "the lawyer")]


def test_a_narrator_is_named_only_when_others_use_a_name(cast):
    assert cast('"Ready?" asked Anne.', '"Yes," I said.')["Narrator"].narrates
    found = cast(*['"Ready, Hugh?" asked Anne.', '"Yes," I said.'] * 2)
    assert {name: found[name].narrates for name in found} == {"Hugh": True, "Anne": False}


def test_an_authors_aside_makes_no_narrator(cast):
    found = cast("I think she knew, for she smiled as she rose, and he saw it.", '"Go," said Anne.')
    assert set(found) == {"Anne"}


def test_a_silent_namesake_of_a_main_character_is_left_out(cast):
    talk = ['"Yes," said Anne.', '"No," said Hugh.'] * 12
    assert set(cast(*talk, "Anne thought that Lady Anne Thorne looked ill.")) == {"Anne", "Hugh"}


@pytest.mark.parametrize("scene", ["Winter came early.", "Dawn broke. Hugh woke.", "Sky met sea."])
def test_a_word_that_is_also_a_name_is_no_one_beside_tagged_speech(cast, scene):
    assert set(cast(f'{scene} "We need wood," said Anne.', '"Yes," said Hugh.')) == {"Anne", "Hugh"}


@pytest.mark.parametrize(
    "scene", ["Men laughed.", "People frowned.", "Strangers smiled.", "Engines coughed."]
)
def test_a_plural_that_gestures_is_no_one(scene):
    book = quoth.Book.from_text(f'{scene} "Go home," said Anne.\n\n"No."\n\n"Go," said Anne.')
    assert [one.speaker for one in quoth.attribute(book).quotations] == ["Anne", None, "Anne"]


@pytest.mark.parametrize(
    "fragment",
    ["Almost smiled.", "Finally nodded.", "Then shrugged.", "Had laughed.", "Half smiled."],
)
def test_a_fragment_with_no_subject_names_no_one(fragment):
    book = quoth.Book.from_text(f'Anne stood up. {fragment} "Go home."\n\nTom sat. "No."')
    result = quoth.attribute(book)
    assert [one.speaker for one in result.quotations] == ["Anne", "Tom"]
    assert {one.name for one in result.cast} == {"Anne", "Tom"}
