"""Who is in each part of a book, and who narrates it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from quoth.book import Book, Span
from quoth.book.tales import Tale
from quoth.cast.anthology import join_casts, present_in
from quoth.cast.bearers import AliasIndex, is_description
from quoth.cast.beats import unmarked_subjects, with_names
from quoth.cast.characters import NARRATOR, Cast, Character, Narration
from quoth.cast.discovery import find_cast
from quoth.cast.narrations import find_narrations
from quoth.cast.sections import Section, find_sections
from quoth.cast.stories import find_stories
from quoth.language.excerpts import excerpt
from quoth.language.parsed_book import ParsedBook, tokens_with_names
from quoth.language.tokens import fold_phrase


def parse(book: Book, spans: Sequence[Span], cast: Cast | None) -> ParsedBook:
    """Parse a book, and mark the names that only its action beats or a given cast show."""
    tokens = tokens_with_names(book, spans)
    names = (name for character in cast or () for name in character.names)
    given = {word for name in names if not is_description(name) for word in fold_phrase(name)}
    marked = {tokens.folded[form] for form in np.unique(tokens.forms[tokens.shaped("N")])}
    unmarked = (given - marked) | unmarked_subjects(tokens)
    return ParsedBook.of(book, spans, with_names(tokens, unmarked))


@dataclass(frozen=True)
class Casting:
    cast: Cast
    stories: Sequence[Span]
    sections: Sequence[Section]
    narrations: Sequence[Narration] = ()

    @classmethod
    def find(cls, parsed: ParsedBook, cast: Cast | None = None) -> Self:
        """Find the stories and, unless it is given, the cast."""
        sections = find_sections(parsed)
        stories = find_stories(parsed, sections)
        if cast is None and len(stories) == 1:
            cast = find_cast(parsed)
        elif cast is None:
            cast = join_casts(find_cast(excerpt(parsed, [story])) for story in stories)
        return cls(cast, stories, sections)

    def find_narrations(self, parsed: ParsedBook, tale: Tale | None) -> list[Narration]:
        return find_narrations(parsed, self.cast, self.sections, self.stories, tale)

    def narrated(self, narrations: Sequence[Narration], speakers: Iterable[str | None]) -> Self:
        """Mark the narrators. The unnamed one is in the cast if they narrate or are a speaker."""
        narrators = {narration.narrator for narration in narrations}
        is_needed = NARRATOR in {*narrators, *speakers}
        cast = [one for one in self.cast if is_needed or one.names != (NARRATOR,)]
        if is_needed and all(one.name != NARRATOR for one in cast):
            cast.insert(0, Character(NARRATOR))
        marked = tuple(replace(one, narrates=one.name in narrators) for one in cast)
        return replace(self, cast=marked, narrations=narrations)

    def parts(self, parsed: ParsedBook) -> Iterator[tuple[ParsedBook, Cast]]:
        """Yield all that one narrator tells of one story, with the people of that story."""
        if len(self.stories) == len(self.narrations) == 1:
            yield parsed, self.cast
            return
        index = AliasIndex(self.cast)
        places = {character.name: place for place, character in enumerate(self.cast)}
        for (story, narrator), stretches in self._stretches().items():
            part = excerpt(parsed, stretches)
            if not part.spans:
                continue
            if len(self.stories) == 1:
                people = set(places.values())
            else:
                people = present_in(excerpt(parsed, [story]).tokens, index)
            people.discard(places.get(NARRATOR, -1))
            people.update([places[narrator]] if narrator else [])
            cast = (self.cast[place] for place in sorted(people))
            yield part, tuple(replace(one, narrates=one.name == narrator) for one in cast)

    def _stretches(self) -> dict[tuple[Span, str | None], list[Span]]:
        story_starts = [story.start for story in self.stories]
        narration_starts = [narration.start for narration in self.narrations]
        stretches = defaultdict(list)
        for start, end in pairwise(
            sorted({*story_starts, *narration_starts, self.stories[-1].end})
        ):
            story = self.stories[bisect_right(story_starts, start) - 1]
            narration = self.narrations[bisect_right(narration_starts, start) - 1]
            stretches[story, narration.narrator].append(Span(start, end))
        return stretches
