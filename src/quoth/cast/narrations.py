"""Find who says "I" in each section of a book, where that changes.

A section's narrator is named in its heading, or is addressed and answers as "I", and is never
seen to act. The likeliest run of narrators is the one with most such evidence and fewest changes.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from quoth.book import Span
from quoth.book.span import holds
from quoth.book.tales import Tale
from quoth.cast.bearers import AliasIndex
from quoth.cast.bylines import find_bylines
from quoth.cast.characters import NARRATOR, Cast, Narration
from quoth.cast.coreference import likeliest_bearers
from quoth.cast.mentions import Mention, find_names
from quoth.cast.sections import Section
from quoth.language.parsed_book import ParsedBook

# All evidence is in points.
_CHANGE = 6  # what a change of narrator costs
_BYLINE = 14
_ADDRESSED = 4  # at most, so that a pet name cannot displace the book's known narrator
_KNOWN = 1
_ACTS = 1.5  # against someone who is the subject of a sentence
_MOST_AGAINST = 16
_MOST_FOR_A_PERSON = 8  # for the first person against the third, or the reverse

Names = Sequence[tuple[Mention, str]]
Points = dict[str | None, float]  # None is the third person


@dataclass
class _Evidence:
    """What one section shows, by a character's name."""

    first_person: float
    byline: str | None = None
    addressed: Counter[str] = field(default_factory=Counter)
    answered: Counter[str] = field(default_factory=Counter)  # by "I"
    acts: Counter[str] = field(default_factory=Counter)


def find_narrations(
    parsed: ParsedBook,
    cast: Cast,
    sections: Sequence[Section],
    stories: Sequence[Span],
    tale: Tale | None,
) -> list[Narration]:
    """`cast` marks any narrators who are already known."""
    known = [character.name for character in cast if character.narrates]
    if tale:
        sections = _cut_at(sections, tale.paragraphs)
    elif len(sections) == 1 and known:
        return [Narration(0, known[0])]
    evidence = [_Evidence(points) for points in _first_person(parsed, sections)]
    if not known and not tale and all(one.first_person <= 0 for one in evidence):
        return [Narration(0, None)]
    names = list(_sure_names(parsed, cast))
    _count_names(parsed, names, sections, evidence)

    openings = {story.start for story in stories}.union(tale.paragraphs if tale else ())
    # Someone else may tell a frame, up to where the known narrator comes in.
    is_there = (any(one.addressed[name] or one.acts[name] for name in known) for one in evidence)
    entrance = next((number for number, there in enumerate(is_there) if there), 0)
    openings.add(sections[entrance].start)
    costs = [0 if section.start in openings else _CHANGE for section in sections]
    points = [
        _points(one, known * (number >= entrance), not known) for number, one in enumerate(evidence)
    ]
    narrators = _likeliest(points, costs, preferred=[*known, None, NARRATOR])
    if tale:
        teller, (start, end) = _teller(parsed, names, tale), tale.paragraphs
        for number, section in enumerate(sections):
            narrators[number] = teller if start <= section.start < end else narrators[number]
    runs = groupby(zip(sections, narrators, strict=True), key=lambda pair: pair[1])
    return [Narration(next(run)[0].start, narrator) for narrator, run in runs]


def _cut_at(sections: Sequence[Section], edges: Span) -> list[Section]:
    bodies = {edge: edge for edge in edges} | {one.start: one.body for one in sections}
    starts = sorted(start for start in bodies if start < sections[-1].end)
    ends = [*starts[1:], sections[-1].end]
    return [Section(start, bodies[start], end) for start, end in zip(starts, ends, strict=True)]


def _first_person(parsed: ParsedBook, sections: Sequence[Section]) -> list[float]:
    tokens = parsed.tokens
    edges = [*(section.start for section in sections), sections[-1].end]
    first, third = (tokens.starts[tokens.shaped(shape) & ~tokens.in_speech] for shape in "IP")
    tags = tokens.starts[[tag.start for tag in parsed.tags if tokens.shapes[tag.start] == "I"]]
    i, he_or_she, tagged = (np.histogram(offsets, edges)[0] for offsets in (first, third, tags))
    points = np.clip(2 * tagged + i - 0.15 * he_or_she, -_MOST_FOR_A_PERSON, _MOST_FOR_A_PERSON)
    return list(map(float, points))


def _sure_names(parsed: ParsedBook, cast: Cast) -> Iterator[tuple[Mention, str]]:
    for mention in find_names(parsed.tokens, AliasIndex(cast)):
        if len(bearers := likeliest_bearers(mention)) == 1:
            yield mention, cast[bearers[0]].name


def _count_names(
    parsed: ParsedBook, names: Names, sections: Sequence[Section], evidence: Sequence[_Evidence]
) -> None:
    tokens = parsed.tokens
    for found, byline in zip(evidence, find_bylines(tokens, sections, names), strict=True):
        found.byline = byline
    tag_ends, vocative_ends = {tag.end for tag in parsed.tags}, {end for _, end in parsed.vocatives}
    own_tags = [tag.start for tag in parsed.tags if tokens.shapes[tag.start] == "I"]
    own_turns = set(tokens.paragraphs[own_tags].tolist())
    starts = [section.start for section in sections]
    for mention, name in names:
        number = bisect_right(starts, offset := tokens.starts[mention.start]) - 1
        found, paragraph = evidence[number], int(tokens.paragraphs[mention.start])
        if mention.end in vocative_ends and paragraph not in own_turns:
            found.addressed[name] += 1
            found.answered[name] += bool({paragraph - 1, paragraph + 1} & own_turns)
        elif offset >= sections[number].body and not tokens.in_speech[mention.start]:
            is_subject = tokens.shapes[mention.start - 1] != "r" and tokens.shapes.startswith(
                ("V", "v", "x"), mention.end
            )
            found.acts[name] += is_subject or mention.end in tag_ends


def _points(found: _Evidence, known: Sequence[str], is_third_person: bool) -> Points:
    """Score those whom a section says anything of. Anyone else has no points."""
    points: Points = {}
    for name in {*known, *found.addressed, *found.acts, found.byline or NARRATOR}:
        support = min(found.answered[name] * (1 + found.addressed[name] / 4), _ADDRESSED)
        if name in known:
            support = _ADDRESSED if found.addressed[name] or known == [NARRATOR] else _KNOWN
        if name == found.byline and found.first_person > 0 and found.acts[name] < 3:
            support += _BYLINE
        points[name] = support - min(_ACTS * found.acts[name], _MOST_AGAINST)
    usual = max((points[name] for name in known), default=_ADDRESSED * is_third_person)
    return points | {None: max(usual, 0) - found.first_person}


def _likeliest(
    points: Sequence[Points], costs: Sequence[int], preferred: Sequence[str | None]
) -> list[str | None]:
    """Choose each section's narrator by Viterbi's algorithm. `preferred` wins ties, in order."""
    liked = {name for one in points for name, value in one.items() if name and value > 2 * _KNOWN}
    names = list(dict.fromkeys([*preferred, *sorted(liked)]))
    places = {name: place for place, name in enumerate(names)}
    totals = np.zeros(len(names))
    steps = []
    for section, cost in zip(points, costs, strict=True):
        best = int(totals.argmax())
        changes = (totals < totals[best] - cost) | (cost == 0)
        steps.append((best, np.packbits(changes)))
        totals[changes] = totals[best] - cost
        totals[len(preferred) :] -= _KNOWN * (cost == 0)  # a stranger needs some evidence
        for name in section.keys() & places.keys():
            totals[places[name]] += section[name]
    chosen = [int(totals.argmax())]
    for best, changed in reversed(steps[1:]):
        chosen.append(best if np.unpackbits(changed)[chosen[-1]] else chosen[-1])
    return [names[place] for place in reversed(chosen)]


def _teller(parsed: ParsedBook, names: Names, tale: Tale) -> str:
    """The teller is named in the frame, and in the tale only by those who speak to them."""
    tokens = parsed.tokens
    points: Counter[str] = Counter()
    for mention, name in names:
        is_spoken = tokens.in_speech[mention.start]
        is_told = holds(tale.told, tokens.starts[mention.start])
        points[name] += -3 * (not is_spoken) if is_told else 1
    return next((name for name, _ in (+points).most_common(1)), NARRATOR)
