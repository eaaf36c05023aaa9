import pytest

from quoth.attributors.strangers import find_strangers
from quoth.cast.characters import Character
from quoth.language.lexicon import Gender


@pytest.mark.parametrize(("hugh_narrates", "genders"), [(False, [Gender.FEMALE]), (True, [])])
def test_she_can_be_a_narrator_only_if_there_is_another(parse, hugh_narrates, genders):
    cast = (
        Character("Anne", gender=Gender.FEMALE, narrates=True),
        Character("Hugh", gender=Gender.MALE, narrates=hugh_narrates),
    )
    strangers = find_strangers(parse('"Go," I said.', '"No," she said.'), cast)
    assert [stranger.gender for stranger in strangers] == genders
