import pytest

from quoth.cast.characters import Character
from quoth.cast.coreference import find_references
from quoth.language.lexicon import Gender

CAST = (
    Character("Anne Grey", ("Anne",), Gender.FEMALE),
    Character("Edith Grey", ("Edith",), Gender.FEMALE),
    Character("Hugh", (), Gender.MALE),
    Character("Tom", (), Gender.MALE, narrates=True),
)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Then Anne met Edith and Hugh, and she left.", "Edith Grey"),
        ('Then Anne came. "Where is Edith?" she asked.', "Anne Grey"),
        ("Then Hugh came. I bowed, and he left.", "Hugh"),
        ("Then Anne met Edith, and Miss Grey left.", "Edith Grey"),
        ('Then Hugh met Anne. "Go," said the man.', "Hugh"),
    ],
)
def test_the_last_mention_means_the_latest_who_fits(parse, text, meant):
    assert CAST[find_references(parse(text), CAST)[-1].character].name == meant


def test_a_pronoun_with_no_antecedent_is_left_out(parse):
    assert [one.character for one in find_references(parse("So she met Hugh."), CAST)] == [2]
