"""Find a book's cast from its text alone."""

from collections.abc import Sequence

from quoth.cast.aliases import group_names
from quoth.cast.bearers import is_description
from quoth.cast.characters import NARRATOR, Cast, Character
from quoth.cast.described import described_people
from quoth.cast.links import linked
from quoth.cast.names import Name
from quoth.cast.narrator import find_narrator_names, has_narrator
from quoth.cast.person import Person
from quoth.cast.personhood import FEWEST_PEOPLE, find_people
from quoth.cast.qualifiers import told_apart
from quoth.cast.survey import Survey
from quoth.cast.unnamed import find_unnamed
from quoth.cast.usage import Usage
from quoth.language.given_names import formal_names, usual_gender
from quoth.language.lexicon import Gender
from quoth.language.parsed_book import ParsedBook


def find_cast(parsed: ParsedBook) -> Cast:
    """Return any narrator, then the named by how often they appear, then the unnamed."""
    survey = Survey(parsed)
    persons = linked(find_persons(parsed, survey), survey)
    cast = list(told_apart(map(as_character, persons), survey.contrasts))
    if len(cast) < FEWEST_PEOPLE:
        cast += described_people(parsed)
    # "The professor" would share in every mention of the Professor.
    unique: dict[str, Character] = {}
    taken: set[str] = set()
    for character in cast:
        if not is_description(character.name) or character.name.lower() not in taken:
            unique.setdefault(character.name.lower(), character)
        taken.update(map(str.lower, character.names))
    return tuple(unique.values())


def find_persons(parsed: ParsedBook, survey: Survey) -> list[Person]:
    """Return those who may speak, with their names grouped as far as rules can group them."""
    persons = group_names(find_people(survey.names))
    narrator = Person(narrates=has_narrator(parsed, survey))
    for person in find_narrator_names(persons, survey) if narrator.narrates else ():
        narrator.absorb(person)
        persons.remove(person)
    persons = _possible_speakers(persons, narrator)
    return [*[narrator] * narrator.narrates, *persons, *find_unnamed(survey, persons)]


def _possible_speakers(persons: Sequence[Person], narrator: Person) -> list[Person]:
    """Leave out those who are only talked about, and silent namesakes of a main character.

    A namesake would share in every mention of the main character, and take some of their lines.
    """
    kept = []
    is_sparse = len(persons) + narrator.narrates <= FEWEST_PEOPLE
    # Of the commonest character who goes by one word alone.
    uses = {name.words[0]: usage.count for name, usage in narrator.names.items() if _is_bare(name)}
    for person in sorted(persons, key=lambda person: -person.usage.count):
        usage = person.usage
        words = (word for name in person.names for word in (*name.titles, *name.words))
        is_overshadowed = max(uses.get(word, 0) for word in words) >= 10 * usage.count
        is_there = usage.narrated or usage.addressed or (usage.introduced and is_sparse)
        if usage.tags or (is_there and not is_overshadowed):
            kept.append(person)
            word, *more = (*person.usual_name.titles, *person.usual_name.words)
            if not more:
                uses.setdefault(word, usage.count)
    return kept


def _is_bare(name: Name) -> bool:
    return len(name.words) == 1 and not name.titles


def as_character(person: Person) -> Character:
    names = [NARRATOR] * person.narrates
    if person.names:
        ranked = sorted(person.names, key=lambda name: -person.names[name].count)
        names = [
            _spell(one, person.names[one]) for one in dict.fromkeys([_main_name(person), *ranked])
        ]
    descriptions = (usage.spellings.most_common(1)[0][0] for usage in person.descriptions.values())
    name, *aliases = *names, *descriptions
    return Character(name, tuple(aliases), person.gender, person.narrates)


def _main_name(person: Person) -> Name:
    """Take the name that narration prefers, in full if the book often gives it in full."""
    uses = {name: usage.count + 2.0 * usage.narrated for name, usage in person.names.items()}
    # Where a pet name is about as common as the formal one, the choice must not hang on a few uses.
    formal = {word for name in uses if name.words for word in formal_names(name.words[0])}
    uses |= {name: 1.5 * uses[name] for name in uses if formal.intersection(name.words[:1])}
    usual = max(uses, key=lambda name: uses[name] * (15 if name.words else 1))
    fuller = [
        name
        for name in uses
        if len(name.words) == 2 and not name.titles and set(usual.words) <= set(name.words)
    ]
    full = max(fuller, key=uses.__getitem__, default=usual)
    return full if uses[full] * (3 if usual.titles else 20) >= uses[usual] else usual


def _spell(name: Name, usage: Usage) -> str:
    spelling = max(usage.spellings, key=lambda form: (not form.isupper(), usage.spellings[form]))
    is_initials = len(spelling) == 2 and usual_gender(spelling.lower()) is Gender.UNKNOWN  # AJ
    spelling = spelling.title() if spelling.isupper() and not is_initials else spelling
    return f"the {spelling}" if usage.takes_article else spelling
