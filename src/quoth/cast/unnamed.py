"""Find the speakers that a book only describes, such as the landlord."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

from quoth.cast.names import Name
from quoth.cast.person import Person
from quoth.cast.survey import Survey
from quoth.language import lexicon
from quoth.language.lexicon import Gender

_NEARBY = 12  # paragraphs
_JUST_NOW = 6  # paragraphs
_MOST_NEARBY = 500  # mentions, so that the work stays linear


def find_unnamed(survey: Survey, persons: Sequence[Person]) -> list[Person]:
    """Give `persons` the descriptions in speech tags that are their own.

    Returns a person for each that fits no one nearby. The rest, such as `the old man`, are left
    for the attributor to resolve.
    """
    stage = _Stage(survey, persons)
    unnamed = []
    for description, usage in survey.descriptions.items():
        present = [stage.who_could_be(description, paragraph) for paragraph in usage.paragraphs]
        owner = stage.who_answers_as(description) or _holder(description, present)
        if owner := owner or _only_holder(description, persons, present):
            owner.descriptions[description] = usage
        elif not _is_vague(description, usage.tags) or _is_stranger(description, present, survey):
            gender = _stated_gender(description)
            genders = (
                usage.pronouns.copy() if gender is Gender.UNKNOWN else Counter[Gender]([gender])
            )
            unnamed.append(Person(genders=genders, descriptions={description: usage}))
    return unnamed


class _Stage:
    """Where the named characters appear, and who answers when they are addressed."""

    def __init__(self, survey: Survey, persons: Sequence[Person]) -> None:
        self.survey = survey
        self.persons = persons
        self.appearances = sorted(
            (paragraph, number)
            for number, person in enumerate(persons)
            for paragraph in person.usage.paragraphs
        )
        self.answers: defaultdict[Name, Counter[Person]] = defaultdict(Counter)
        for person in persons:
            for speaker, count in person.usage.answered_by.items():
                self.answers[speaker][person] = count

    def who_could_be(self, description: Name, paragraph: int) -> list[Person]:
        """Return those nearby who fit, and who do not speak just before or after."""
        first = bisect_left(self.appearances, (paragraph - _NEARBY, 0))
        last = bisect_left(self.appearances, (paragraph + _NEARBY // 2, 0))
        near = {number for _, number in self.appearances[first : min(last, first + _MOST_NEARBY)]}
        neighbours = {self.survey.speakers.get(paragraph + step) for step in (-1, 1)}
        return [
            person
            for person in map(self.persons.__getitem__, sorted(near))
            if person.gender.fits(_stated_gender(description))
            and neighbours.isdisjoint(person.names)
        ]

    def who_answers_as(self, description: Name) -> Person | None:
        """Return the person whose name the described speaker answers to, if they never meet."""
        if description.words[0] in ("his", "her"):
            return None
        usage = self.survey.descriptions[description]
        least = max(2, usage.tags / 20)
        for person, answers in self.answers[description].most_common():
            meetings = person.usage.apart_from[description]
            fits = person.gender.fits(_stated_gender(description))
            is_other = _possessor(description) not in person.names
            # One scene's answers must not give a passer-by the lines of a whole book.
            is_about = 3 * usage.uses_near(person.usage) > usage.tags
            if fits and is_other and is_about and answers >= least and answers > 2 * meetings:
                return person
        return None


def _possessor(description: Name) -> Name | None:
    """Return the name in `Anne's sister`."""
    words = description.words
    return Name.parse(words[: words.index("s", 1)]) if "s" in words[1:] else None


def _stated_gender(description: Name) -> Gender:
    return lexicon.PERSON_NOUNS.get(description.words[-1], Gender.UNKNOWN)


def _holder(description: Name, present: Sequence[Sequence[Person]]) -> Person | None:
    """Return whoever is mostly there and is called so, by a title or as in `Grey, the lawyer`."""
    determiner, *_, noun = description.words
    if noun in lexicon.GENERIC_PERSONS or (noun in lexicon.KIN and determiner != "my"):
        return None
    holders = Counter(
        person
        for near in present
        for person in near
        if noun in person.usage.nouns
        or person.holds(lexicon.TITLE_SPELLINGS.get(noun, noun))
        or person.usual_name.words[-1:] == (noun,)
    )
    return next((who for who, times in holders.most_common(1) if 2 * times >= len(present)), None)


def _only_holder(
    description: Name, persons: Sequence[Person], present: Sequence[Sequence[Person]]
) -> Person | None:
    """A book with one general, who is at times nearby, means him by `the general`."""
    noun = lexicon.TITLE_SPELLINGS.get(description.words[-1], description.words[-1])
    if noun not in lexicon.RANKS:
        return None
    holders = [person for person in persons if person.holds(noun)]
    is_near = len(holders) == 1 and any(holders[0] in near for near in present)
    return holders[0] if is_near else None


def _is_vague(description: Name, uses: int) -> bool:
    """Say whether a description is likely a passing epithet for someone who has a name."""
    determiner, noun = description.words[0], description.words[-1].rpartition("-")[2]
    if _possessor(description):
        return False
    if noun in lexicon.KIN:
        return determiner != "my"
    if determiner in lexicon.POSSESSIVES or noun in lexicon.GENERIC_PERSONS:
        return True
    return noun not in lexicon.PERSON_NOUNS and uses < 3


def _is_stranger(description: Name, present: Sequence[Sequence[Person]], survey: Survey) -> bool:
    """Say whether, as a rule, no one who fits is there or `a young man` has just come in."""
    determiner, *_, noun = description.words
    introductions = survey.introductions.get(noun, []) if determiner == "the" else []
    strange = sum(
        not near or bisect_left(introductions, at - _JUST_NOW) < bisect_left(introductions, at + 1)
        for at, near in zip(survey.descriptions[description].paragraphs, present, strict=True)
    )
    return 2 * strange > len(present)
