from itertools import cycle, islice

import pytest

from quoth.cast.discovery import find_cast, find_persons
from quoth.cast.links import linked
from quoth.cast.links.training import examples, train
from quoth.cast.survey import Survey

CLIENTS = ["Anne", "Mrs. Thorne", "Lucy", "Miss Vane"]


def novel(*turns, scenes=8):
    """Scenes of the same turns with a changing client, far apart."""
    return [
        paragraph
        for client in islice(cycle(CLIENTS), scenes)
        for paragraph in [
            *(f'"It is so," said {who or client}.' for who in turns),
            *["It rained."] * 50,
        ]
    ]


ONE_SIDE = ("Mr. Quill", None, "the lawyer", None, "Mr. Quill", None, "the lawyer", None)
BOTH_SIDES = ("Mr. Quill", "the lawyer", "Mr. Quill", None, "the lawyer", "Mr. Quill")


def aliases(cast):
    return {character.name: character.aliases for character in cast}


def test_a_description_that_takes_a_persons_side_of_every_talk_is_theirs(parse):
    parsed = parse(*novel(*ONE_SIDE))
    assert any(person.is_unnamed for person in find_persons(parsed, Survey(parsed)))
    assert aliases(find_cast(parsed)) == {"Mr. Quill": ("the lawyer",)} | dict.fromkeys(CLIENTS, ())


def test_two_who_talk_to_each_other_stay_apart(parse):
    assert "the lawyer" in aliases(find_cast(parse(*novel(*BOTH_SIDES))))


def test_two_unlike_names_stay_apart_though_they_never_meet(parse):
    turns = [who and who.replace("the lawyer", "Mr. Snow") for who in ONE_SIDE]
    assert {"Mr. Quill", "Mr. Snow"} <= aliases(find_cast(parse(*novel(*turns)))).keys()


def test_a_short_text_is_left_to_the_rules(parse):
    assert "the lawyer" in aliases(find_cast(parse(*novel(*ONE_SIDE, scenes=4))))


@pytest.mark.parametrize(("groups", "people"), [([{"Mr. Quill", "the lawyer"}], 5), ([], 6)])
def test_training_follows_its_labels(parse, groups, people):
    survey = Survey(parsed := parse(*novel(*ONE_SIDE)))
    persons = find_persons(parsed, survey)
    weights = train(list(examples(persons, survey, groups)) * 20)
    assert len(linked(persons, survey, weights)) == people
