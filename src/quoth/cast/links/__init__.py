"""Join the people whom rules left apart, where a novel treats two as one.

A narrator may vary Lucy with Miss Grey in one sentence, or call a lawyer `the lawyer` throughout.
A linear model weighs the evidence about each pair. `training.py` fits it.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from quoth.cast.links import evidence
from quoth.cast.links.presence import Presence, Scenes
from quoth.cast.person import Person, joined
from quoth.cast.spelling import Spellings
from quoth.cast.survey import Survey

Weights = Mapping[str, float]  # what each kind of evidence adds to the log odds

CONSTANT = "constant"
FEWEST_PARAGRAPHS = 400  # in a shorter text, two people may just not have met yet


class Judge:
    """Weighs the pairs of one book."""

    def __init__(self, persons: Sequence[Person], survey: Survey) -> None:
        self.scenes = Scenes(survey)
        self.spellings = Spellings(
            {name: use for one in persons for name, use in one.names.items()}
        )

    def is_plausible(self, major: Presence, minor: Presence) -> bool:
        return evidence.is_plausible(major.person, minor.person, self.spellings)

    def evidence(self, major: Presence, minor: Presence) -> evidence.Evidence:
        found = evidence.of_usage(major, minor, self.scenes)
        return found | evidence.of_spelling(major.person, minor.person, self.spellings)

    def log_odds(self, major: Presence, minor: Presence, weights: Weights) -> float:
        found = self.evidence(major, minor).items()
        return weights[CONSTANT] + sum(weights.get(name, 0) * value for name, value in found)

    def are_one(self, one: Person, other: Person, weights: Weights) -> bool:
        """The usual names must pass alone too, since a rarer one may be on the wrong person."""
        for persons in ((one, other), (one.by_usual_name(), other.by_usual_name())):
            pair = next(evidence.pairs(map(self.scenes.presence, persons)), None)
            if not pair or self.log_odds(*pair, weights) <= 0:
                return False
        return True


def linked(
    persons: Sequence[Person], survey: Survey, weights: Weights | None = None
) -> list[Person]:
    """Return those who remain, in order. Each has absorbed any later one who is the same."""
    if survey.paragraphs < FEWEST_PARAGRAPHS:
        return list(persons)
    judge, weights = Judge(persons, survey), weights or _shipped()
    odds = {
        (major.person, minor.person): judge.log_odds(major, minor, weights)
        for major, minor in evidence.pairs(map(judge.scenes.presence, persons))
        if judge.is_plausible(major, minor)
    }
    places = {person: place for place, person in enumerate(persons)}
    likely = sorted((pair for pair in odds if odds[pair] > 0), key=lambda pair: -odds[pair])
    return joined(
        persons,
        (sorted(pair, key=places.__getitem__) for pair in likely),
        lambda one, other: judge.are_one(one, other, weights),
    )


@cache
def _shipped() -> Weights:
    file = Path(__file__).with_name("shipped") / "weights.json"
    weights: Weights = json.loads(file.read_bytes())
    return weights
