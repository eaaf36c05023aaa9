from quoth.cast.characters import Character
from quoth.cast.mentions import Match, find_mentions
from quoth.cast.namesakes import with_likeliest_bearers

RAIN = ["It rained."] * 60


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
