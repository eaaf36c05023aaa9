"""Read a book once, and count how it uses each name and description."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from quoth.cast.beats import VERB, behaves_as_a_name
from quoth.cast.descriptions import describe
from quoth.cast.gender import pronoun_ahead
from quoth.cast.names import Name
from quoth.cast.qualifiers import find_contrasts
from quoth.cast.usage import FIRST_PERSON, Usage
from quoth.language import lexicon
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import fold_phrase

_PREDICATE = re.compile(r"(?:,[^,.!<|]{1,8},)?x?a?[Vv]")
_BEAT = re.compile(rf"{VERB}|s[wn]")  # or as in "Anne's face fell"
_SAME_CLAUSE = re.compile(r"(?!,$)[^.!<>|;:]+")
_NOUN_AFTER = re.compile(r"[,x][DH][wva]{0,3}n(?![sn])")
_NOUN_BEFORE = re.compile(r"(?<=[DHw])n,?$")
_INTRODUCTION = re.compile(r"D(?<![x,]D)[wva,]{0,4}n")  # not "Grey was a young man"
_PLACE_PREPOSITIONS = lexicon.words("in at into near through across around outside")
_AIMED_AT_PEOPLE = lexicon.words(
    "glanced glances stared stares smiled smiles grinned nodded winked frowned glared looked looks"
)
_INTRODUCES = {("it", "s"), ("this", "is"), ("i", "m"), ("i", "am"), ("name", "is"), ("name", "s")}
_SCENE = 10  # paragraphs


class _Use(NamedTuple):
    name: Name
    start: int  # tokens
    end: int
    paragraph: int


class Survey:
    def __init__(self, parsed: ParsedBook) -> None:
        self.names: defaultdict[Name, Usage] = defaultdict(Usage)
        # Those in speech tags, keyed by all their words.
        self.descriptions: defaultdict[Name, Usage] = defaultdict(Usage)
        # By noun, the paragraphs that say "a young man".
        self.introductions: defaultdict[str, list[int]] = defaultdict(list)
        # By paragraph, where a tag gives more than "he" or "she".
        self.speakers: dict[int, Name] = {}
        self.first_person_tags = 0
        self.contrasts = find_contrasts(parsed)

        self._tokens = tokens = parsed.tokens
        self.paragraphs = int(tokens.paragraphs.max(initial=-1)) + 1
        self.with_speech = set(tokens.span_paragraphs)
        self._tag_ends = {tag.end for tag in parsed.tags}
        self._vocative_ends = {end for _, end in parsed.vocatives}
        uses = [
            _Use(Name.parse(tokens.words[start:end]), start, end, int(tokens.paragraphs[start]))
            for start, end in tokens.name_runs
        ]
        for use in uses:
            self._count(use)
        self._count_nameless_tags(parsed)
        self._count_introductions()
        self._relate(uses)

    def _count(self, use: _Use) -> None:
        tokens, usage = self._tokens, self.names[use.name]
        start, end, before = use.start, use.end, self._tokens.words[use.start - 1]
        usage.count += 1
        usage.scenes[use.paragraph // _SCENE] += 1
        usage.spellings[tokens.spelling(start, end)] += 1
        if before in _PLACE_PREPOSITIONS and not tokens.shapes.startswith("s", end):
            usage.as_place += before != "at" or tokens.words[start - 2] not in _AIMED_AT_PEOPLE
        usage.after_article += before in lexicon.ARTICLES
        if noun := self._apposition(use):
            usage.nouns[noun] += 1
        if tokens.in_speech[start]:
            usage.addressed += end in self._vocative_ends
            usage.introduced += tuple(tokens.words[start - 2 : start]) in _INTRODUCES
            return
        usage.narrated += 1
        usage.paragraphs.append(use.paragraph)
        if is_tag := end in self._tag_ends:
            usage.tags += 1
            self.speakers.setdefault(use.paragraph, use.name)
        if is_tag or (tokens.shapes[start - 1] != "r" and _PREDICATE.match(tokens.shapes, end)):
            usage.acts += 1
            usage.pronouns[pronoun_ahead(tokens, end)] += 1
        if tokens.shapes[start - 1] in "|.!>" and use.paragraph in self.with_speech:
            usage.beats += bool(_BEAT.match(tokens.shapes, end))
            usage.as_a_name += end == start + 1 and behaves_as_a_name(tokens, start)

    def _apposition(self, use: _Use) -> str | None:
        """Return the noun of `Grey, the lawyer` or `the lawyer, Grey,`."""
        words, shapes = self._tokens.words, self._tokens.shapes
        if after := _NOUN_AFTER.match(shapes, use.end):
            return words[after.end() - 1]
        before = _NOUN_BEFORE.search(shapes, max(0, use.start - 2), use.start)
        if before and (before[0] == "n" or shapes.startswith((",", "."), use.end)):
            return words[before.start()]
        return None

    def _count_nameless_tags(self, parsed: ParsedBook) -> None:
        tokens = self._tokens
        for tag in parsed.tags:
            paragraph = int(tokens.paragraphs[tag.start])
            if tokens.shapes[tag.start] == "I":
                self.first_person_tags += 1
                self.speakers.setdefault(paragraph, FIRST_PERSON)
            elif description := describe(tokens, tag, self.contrasts):
                usage = self.descriptions[key := Name((), fold_phrase(description))]
                usage.tags += 1
                usage.scenes[paragraph // _SCENE] += 1
                usage.paragraphs.append(paragraph)
                usage.spellings[description] += 1
                usage.pronouns[pronoun_ahead(tokens, tag.end)] += 1
                self.speakers.setdefault(paragraph, key)

    def _count_introductions(self) -> None:
        tokens = self._tokens
        for start, end in map(re.Match.span, _INTRODUCTION.finditer(tokens.shapes)):
            if tokens.words[start] in ("a", "an", "another") and not tokens.in_speech[start]:
                self.introductions[tokens.words[end - 1]].append(int(tokens.paragraphs[start]))

    def _relate(self, uses: list[_Use]) -> None:
        """Fill in `answered_by` and `apart_from`."""
        for one, other in pairwise(uses):
            if _SAME_CLAUSE.fullmatch(self._tokens.shapes, one.end, other.start):
                self._set_apart(one.name, other.name)
        for paragraph, speaker in self.speakers.items():
            if following := self.speakers.get(paragraph + 1):
                self._set_apart(speaker, following)
        for use in uses:
            own = self.speakers.get(use.paragraph)
            if own and self._tokens.in_speech[use.start]:
                self._set_apart(use.name, own)
            if use.end in self._vocative_ends:
                before, after = (self.speakers.get(use.paragraph + step) for step in (-1, 1))
                answering = (who for who in dict.fromkeys([before, after]) if who and who != own)
                self.names[use.name].answered_by.update(answering)
                self.names[use.name].calls.append(use.paragraph)

    def _set_apart(self, one: Name, other: Name) -> None:
        for name, rival in ((one, other), (other, one)):
            if name != rival and name in self.names:
                self.names[name].apart_from[rival] += 1
