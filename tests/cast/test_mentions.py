import pytest

from quoth import Character
from quoth.cast.mentions import find_mentions
from quoth.language.lexicon import Gender

CAST = (
    Character("Anne Grey", ("Anne", "Miss Grey"), Gender.FEMALE),
    Character("Colonel Grey", ("Grey",), Gender.MALE),
    Character("the landlord", gender=Gender.MALE),
    Character("Narrator", narrates=True),
)


@pytest.mark.parametrize(
    ("text", "referents", "fits"),
    [
        ("Then Miss\nGrey came.\n\nIt rained.", {"Anne Grey": "ALIAS"}, None),
        ("Then Grey came.", {"Colonel Grey": "ALIAS"}, None),
        ("Then Mr. Grey came.", {"Colonel Grey": "PART"}, None),
        ("Then the colonel came.", {"Colonel Grey": "PART"}, "male"),
        ("Then the fat landlord came.", {"the landlord": "ALIAS"}, None),
        ("Then I came.", {"Narrator": "FIRST_PERSON"}, None),
        ("Then she came.", {}, "female"),
        ("Then a woman came.", {}, "female"),
    ],
)
def test_who_a_mention_may_mean(parse, text, referents, fits):
    (mention,) = find_mentions(parse(text).tokens, CAST)
    assert {CAST[number].name: match.name for number, match in mention.referents} == referents
    assert mention.fits == fits


def test_common_words_and_spoken_pronouns_are_not_mentions(parse):
    assert find_mentions(parse('The sky was grey. "I told her so."').tokens, CAST) == []
