"""Find the paragraph at which each narrator begins, and write the entries that find it again."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from quoth.book import Book, Span
from quoth.cast.characters import Narration
from quoth.cast_file.concordance import Words, words_of
from quoth.cast_file.entries import Narrator
from quoth.cast_file.mistakes import did_you_mean, shown
from quoth.cast_file.roster import Roster

_OPENINGS = (6, 12)  # words


def resolve_narrators(narrators: Sequence[Narrator], book: Book, roster: Roster) -> list[Narration]:
    """Return the narrations in order. The book is in the third person until the first."""
    paragraphs = _Paragraphs(book)
    starts: dict[int, Narrator] = {}
    for narrator in narrators:
        start = paragraphs.start_of(narrator)
        if earlier := starts.get(start):
            raise narrator.place.mistake(
                f"an earlier narrator{earlier.place.aside()} begins at the same place",
                "Give this one a `chapter`, or `from` with the opening words of a paragraph.",
            )
        starts[start] = narrator
    names = {start: roster.main_name(one.name, one.place) for start, one in starts.items()}
    return [Narration(start, names.get(start)) for start in sorted({0, *names})]


def describe_narrators(book: Book, narrations: Sequence[Narration]) -> tuple[Narrator, ...]:
    """Return the entries that `resolve_narrators` turns into `narrations`."""
    paragraphs = _Paragraphs(book)
    entries = (paragraphs.entry_for(narration) for narration in narrations)
    # A narration with no words in it begins where the next does, and gives way to it.
    return tuple({paragraphs.start_of(entry): entry for entry in entries if entry}.values())


class _Paragraphs:
    """The paragraphs of a book, which are looked up by chapter and by opening words."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._starts = [paragraph.start for paragraph in book.paragraphs]

    def start_of(self, narrator: Narrator) -> int:
        chapters = self._book.chapters
        if narrator.chapter > len(chapters):
            raise narrator.place.mistake(
                f"the book has no chapter {narrator.chapter}",
                f"Give a number from 1 to {len(chapters)}, or `from` with the opening words of "
                "a paragraph.",
            )
        if narrator.opening:
            return self._start_by_opening(narrator)
        return self._next_start(chapters[narrator.chapter - 1].start) if narrator.chapter else 0

    def entry_for(self, narration: Narration) -> Narrator | None:
        """Return None for a narration that begins after the last word of the book."""
        start, name = narration
        if not start:
            return Narrator(name)
        chapter = self._book.chapter_at(start)
        if chapter and self._next_start(self._book.chapters[chapter - 1].start) == start:
            return Narrator(name, chapter=chapter)
        for number in range(bisect_left(self._starts, start), len(self._starts)):
            paragraph = self._book.paragraphs[number]
            for count in _OPENINGS:
                opening = self._opening(paragraph, count)
                if len(found := self._opening_with(opening)) == 1:
                    break
            if paragraph.start in found:
                occurrence = found.index(paragraph.start) + 1 if len(found) > 1 else 0
                return Narrator(name, opening=opening, occurrence=occurrence)
        return None

    def _start_by_opening(self, narrator: Narrator) -> int:
        found = self._opening_with(narrator.opening)
        opening = shown(narrator.opening)
        if narrator.chapter:
            found = [start for start in found if self._book.chapter_at(start) == narrator.chapter]
            opening += f" in chapter {narrator.chapter}"
        if not found:
            count = len(narrator.opening.split())
            known = (self._opening(paragraph, count) for paragraph in self._book.paragraphs)
            hint = "" if narrator.chapter else did_you_mean(narrator.opening, known)
            raise narrator.place.mistake(
                f"no paragraph opens with {opening}",
                f"{hint}Copy the first words of the paragraph at which this narrator begins.",
            )
        if narrator.occurrence > len(found) or (len(found) > 1 and not narrator.occurrence):
            raise narrator.place.mistake(
                f"{len(found)} of the book's paragraphs open with {opening}",
                f"Give more words, or an `occurrence` from 1 to {len(found)}.",
            )
        return found[max(narrator.occurrence - 1, 0)]

    def _opening(self, paragraph: Span, count: int) -> str:
        return " ".join(self._book.text[slice(*paragraph)].split(None, count)[:count])

    def _opening_with(self, opening: str) -> list[int]:
        wanted = words_of(opening)
        candidates = self._by_first_word.get(wanted[:1], []) if wanted else []
        return [start for start, words in candidates if words[: len(wanted)] == wanted]

    def _next_start(self, offset: int) -> int:
        return self._starts[min(bisect_left(self._starts, offset), len(self._starts) - 1)]

    @cached_property
    def _by_first_word(self) -> dict[Words, list[tuple[int, Words]]]:
        index = defaultdict(list)
        for start, end in self._book.paragraphs:
            words = words_of(self._book.text[start:end])
            index[words[:1]].append((start, words))
        return index
