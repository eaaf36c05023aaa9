import pytest

from quoth.cast.bearers import Match
from quoth.cast.characters import Character
from quoth.cast.mentions import find_mentions
from quoth.cast.namesakes import with_likeliest_bearers
from quoth.language.lexicon import Gender

RAIN = ["It rained."] * 150


def likeliest(parsed, cast):
    mentions = with_likeliest_bearers(find_mentions(parsed.tokens, cast), parsed.tokens)
    return [
        next((cast[who].name for who, match in one.referents if match is Match.OWN), None)
        for one in mentions
        if len(one.referents) > 1
    ]


def test_a_shared_name_means_whoever_was_named_nearby(parse):
    cast = Character("Hugh Grey"), Character("Hugh Lane")
    says = '"Yes," said Hugh.'
    parsed = parse("Then Hugh Grey sat.", says, *RAIN, says, *RAIN, "Then Hugh Lane sat.", says)
    assert likeliest(parsed, cast) == ["Hugh Grey", None, "Hugh Lane"]


def test_one_who_has_no_other_name_keeps_it(parse):
    cast = Character("Hugh"), Character("Hugh Lane")
    assert likeliest(parse("Then Hugh Lane sat.", '"Yes," said Hugh.'), cast) == ["Hugh"]


def test_one_who_mostly_goes_by_another_name_does_not_keep_it_from_afar(parse):
    cast = Character("Hugh Grey", ("Hugh", "Grey")), Character("Hugh Lane")
    at_home = "Then Hugh Lane sat.", *['"Yes," said Hugh.'] * 3
    assert likeliest(parse(*["Then Grey sat."] * 6, *RAIN, *at_home), cast) == ["Hugh Lane"] * 3


def test_people_call_a_son_by_the_name_that_narration_keeps_for_his_father(parse):
    cast = (
        Character("Mr. Grey", ("Tom Grey",), Gender.MALE),
        Character("Hugh Grey", ("Hugh",), Gender.MALE),
        Character("Anne Grey", ("Anne",), Gender.FEMALE),
        Character("Colonel Ned Grey", gender=Gender.MALE),
    )
    greets = '"Good day, Mr. Grey."'
    parsed = parse("Then Mr. Grey sat.", greets, *RAIN, "Then Hugh came in.", greets)
    assert likeliest(parsed, cast) == ["Mr. Grey", "Hugh Grey"]
    narrated, spoken, *_ = find_mentions(parsed.tokens, cast)
    assert narrated.referents == ((0, Match.ALIAS),)
    assert spoken.referents == ((0, Match.OWN), (1, Match.PART))


@pytest.mark.parametrize(
    ("cast", "bearers"),
    [
        ({"Mr. Grey": "male", "Mrs. Grey": "female"}, ["Mr. Grey"]),
        ({"Grey": "male", "Anne Grey": "female"}, ["Grey"]),
        ({"Hugh Grey": "male", "Anne Grey": "female"}, ["Hugh Grey", "Anne Grey"]),
        ({"Mrs. Grey": "female", "Anne Grey": "female"}, ["Mrs. Grey", "Anne Grey"]),
        ({"Mr. Grey": "male", "Grey Lane": "female"}, ["Mr. Grey", "Grey Lane"]),
        ({"Mr. Grey": "male", "Grey": "female"}, ["Grey", "Mr. Grey"]),
    ],
)
def test_whether_a_bare_surname_may_be_a_womans(parse, cast, bearers):
    cast = tuple(Character(name, gender=Gender(gender)) for name, gender in cast.items())
    (mention,) = find_mentions(parse("Then Grey came.").tokens, cast)
    assert [cast[who].name for who, _ in mention.referents] == bearers


def test_someones_sister_does_not_bear_their_name(parse):
    cast = Character("Anne"), Character("Anne's Sister")
    tokens = parse('"Go," said Anne.', '"No," said Anne’s sister.').tokens
    assert [one.referents for one in find_mentions(tokens, cast)] == [
        ((0, Match.ALIAS),),
        ((1, Match.ALIAS),),
    ]


def test_old_and_young_tell_namesakes_apart(parse):
    cast = Character("Old Hugh"), Character("Young Hugh"), Character("Little Anne")
    tokens = parse('"Go," said old Hugh.', '"No," said Young Hugh.', "So Hugh met Anne.").tokens
    assert [one.referents for one in find_mentions(tokens, cast)] == [
        ((0, Match.ALIAS),),
        ((1, Match.ALIAS),),
        ((0, Match.PART), (1, Match.PART)),
        ((2, Match.ALIAS),),
    ]
