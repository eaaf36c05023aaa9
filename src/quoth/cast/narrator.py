"""Find a first-person narrator, and the names that others call them."""

from collections.abc import Sequence

import numpy as np

from quoth.cast.person import Person
from quoth.cast.survey import Survey
from quoth.cast.usage import FIRST_PERSON
from quoth.language.parsed_book import ParsedBook

_LEAST_SHARE_OF_TAGS = 0.04
_LEAST_SHARE_OF_PRONOUNS = 0.3


def has_narrator(parsed: ParsedBook, survey: Survey) -> bool:
    """Say whether someone in the story tells it. An author's aside is not enough."""
    tokens = parsed.tokens
    first, third = (int(np.sum(tokens.shaped(shape) & ~tokens.in_speech)) for shape in "IP")
    speaks = survey.first_person_tags > _LEAST_SHARE_OF_TAGS * len(parsed.tags)
    return speaks or first > _LEAST_SHARE_OF_PRONOUNS * (first + third)


def find_narrator_names(persons: Sequence[Person], survey: Survey) -> list[Person]:
    """Return those who are addressed, answered by "I" and seldom narrated, likeliest first."""

    # One who speaks often is addressed more than once or twice.
    fewest_addresses = min(survey.first_person_tags / 6, 4)

    def answers(person: Person) -> int:
        return person.usage.answered_by[FIRST_PERSON]

    def is_likely(person: Person) -> bool:
        usage = person.usage
        rivals = [count for name, count in usage.answered_by.items() if name != FIRST_PERSON]
        never_narrated = usage.addressed >= 3 and usage.narrated * 8 <= usage.addressed
        return (
            answers(person) >= (max(rivals, default=0) if never_narrated else sum(rivals) + 1)
            and answers(person) > 2 * usage.apart_from[FIRST_PERSON] - 2 - usage.addressed / 5
            and usage.addressed >= fewest_addresses
            and usage.acts * 4 < usage.addressed
            and usage.narrated < 2 * usage.addressed
        )

    likely = list(filter(is_likely, persons))
    likely.sort(key=lambda person: 3 * answers(person) + person.usage.addressed, reverse=True)
    return likely[:1] + [
        person
        for person in likely[1:]
        if answers(person) > 2 and person.gender.fits(likely[0].gender)
    ]
