import numpy as np
import pytest

from quoth.attributors.dialogue.columns import choose_columns
from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.grid import NOBODY, Term
from quoth.attributors.dialogue.habits import Habits
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.attributors.dialogue.windows import Windows
from quoth.cast.characters import Character
from quoth.cast.mentions import find_mentions

CAST = (Character("Anne"), Character("Tom"), Character("Ned"))
TURNS = ('"Bless me, captain, it rains," she drawled.', '"So it does, child," he snapped.') * 10
GUESSES = np.array([[0, 1], [1, 0]] * 10)
LAST_TWO, EVERYONE = range(18, 20), np.array([0, 1, 2, NOBODY])


@pytest.fixture
def grid_of(parse):
    def grid_of(*paragraphs, cast=CAST):
        parsed = parse(*paragraphs)
        return encode(parsed, cast, find_mentions(parsed.tokens, cast), Vocabulary([]))

    return grid_of


@pytest.mark.parametrize("kind", [Term.WORD, Term.PAIR, Term.CALLS, Term.MANNER])
def test_a_line_fits_whoever_talks_so_elsewhere(grid_of, kind):
    fits = Habits(grid_of(*TURNS), GUESSES).of(LAST_TWO, EVERYONE)
    anne, tom, silent, padding = fits[0, :, kind]
    assert anne > silent == padding == 0 > tom


def test_a_form_of_address_fits_whoever_gets_it_elsewhere(grid_of):
    fits = Habits(grid_of(*TURNS), GUESSES).of(LAST_TWO, EVERYONE)
    assert fits[0, :, Term.IS_CALLED].argmax() == 1


def test_the_guesses_in_a_window_do_not_vouch_for_themselves(grid_of):
    swapped = np.concatenate([GUESSES[:18], GUESSES[18:, ::-1]])
    one, other = (Habits(grid_of(*TURNS), g).of(LAST_TWO, EVERYONE) for g in (GUESSES, swapped))
    np.testing.assert_allclose(one, other, atol=1e-6)


def test_a_passage_of_one_window_shows_no_habits(grid_of):
    assert not Habits(grid_of(*TURNS), GUESSES).of(range(20), EVERYONE).any()


def test_a_term_in_fewer_than_three_rows_is_no_habit(grid_of):
    assert len(grid_of('"Yes yes yes"', '"Yes"', '"No"').terms) == 0
    assert set(grid_of('"Yes"', '"Yes"', '"No"', '"Yes"').term_rows) == {0, 1, 3}


def test_a_crowded_window_gets_more_columns_and_the_narrator_always_has_one(grid_of):
    names = ["Anne", "Tom", "Ned", "Jane", "Mary", "John", "Kate", "Paul", "Ruth", "Hugh"]
    cast = (*map(Character, names), Character("Lee", narrates=True))
    for speakers, columns in ((2, 6), (10, 11)):
        grid = grid_of(*(f'"Yes," said {name}.' for name in names[:speakers]), cast=cast)
        chosen = choose_columns(grid, Windows(grid).shares, range(grid.rows), None)
        assert len(chosen) == columns
        assert {*range(speakers), 10} <= set(chosen)
