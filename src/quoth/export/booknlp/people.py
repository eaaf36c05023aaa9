"""BookNLP's entities: the mentions whose character quoth knows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from quoth.book import Span
from quoth.cast.coreference import likeliest_bearers
from quoth.cast.mentions import find_mentions
from quoth.export.booknlp.words import Words
from quoth.language.parsed_book import ParsedBook
from quoth.results import Attribution

_KINDS = dict.fromkeys("NT", "PROP") | dict.fromkeys("PIHO", "PRON")  # by the last token's shape


class Entity(NamedTuple):
    first: int
    last: int
    character: int  # a place in the cast
    kind: str


class People:
    """Names that can mean one character only, and the subjects of speech tags."""

    def __init__(self, result: Attribution, words: Words) -> None:
        self._result, self._words = result, words
        spans = [Span(one.start, one.end) for one in result.quotations]
        self._parsed = ParsedBook.parse(result.book, spans)
        numbers = {character.name: number for number, character in enumerate(result.cast)}
        self.speakers = [numbers.get(one.speaker or "") for one in result.quotations]

        by_end = {entity.last: entity for entity in self._named()}
        self._tags = {
            span: by_end.setdefault(entity.last, entity) for span, entity in self._tagged()
        }
        self.entities = sorted(by_end.values())
        self._of_character = defaultdict(list)
        for entity in self.entities:
            self._of_character[entity.character].append(entity)

    def speaking(self, span: int) -> Entity | None:
        """Return the speaker's mention in a span's tag, or else the nearest one."""
        if (speaker := self.speakers[span]) is None:
            return None
        if span in self._tags and self._tags[span].character == speaker:
            return self._tags[span]
        first, last = self._words.within(*self._parsed.spans[span])
        mentions = self._of_character[speaker]
        before = bisect_left(mentions, first, key=lambda entity: entity.first)
        after = bisect_left(mentions, last + 1, key=lambda entity: entity.first)
        return min(
            mentions[max(before - 1, 0) : before] + mentions[after : after + 1] or mentions[:1],
            key=lambda entity: max(first - entity.last, entity.first - last),
            default=None,
        )

    def _named(self) -> Iterator[Entity]:
        for mention in find_mentions(self._parsed.tokens, self._result.cast):
            if not mention.fits and len(bearers := likeliest_bearers(mention)) == 1:
                yield self._entity(mention.start, mention.end, bearers[0])

    def _tagged(self) -> Iterator[tuple[int, Entity]]:
        for span, start, end in self._parsed.tags:
            if (speaker := self.speakers[span]) is not None:
                yield span, self._entity(start, end, speaker)

    def _entity(self, start: int, end: int, character: int) -> Entity:
        """Turn a range of quoth's tokens into one of BookNLP's."""
        tokens = self._parsed.tokens
        stop = int(tokens.starts[end - 1]) + len(tokens.spelling(end - 1, end))
        first, last = self._words.within(int(tokens.starts[start]), stop)
        return Entity(first, last, character, _KINDS.get(tokens.shapes[end - 1], "NOM"))
