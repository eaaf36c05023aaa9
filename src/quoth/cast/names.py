"""The parts of a personal name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from quoth.language import lexicon
from quoth.language.lexicon import Gender

AGES = lexicon.words("old young little")  # which can tell two people apart
_EPITHETS = AGES | lexicon.words("the poor dear dearest")


class Name(NamedTuple):
    """A name in folded words. Miss Eliza Bennet has one title and two words."""

    titles: tuple[str, ...]
    words: tuple[str, ...]

    @classmethod
    def parse(cls, folded: Sequence[str]) -> Self:
        """Split off the titles, and drop particles, epithets and middle initials."""
        return cls._parse(tuple(folded))

    @classmethod
    @lru_cache(2**12)
    def _parse(cls, folded: tuple[str, ...]) -> Self:
        parts = [
            word
            for word in folded[:-1]
            if word not in lexicon.PARTICLES and word not in _EPITHETS and word != "of"
            if len(word) > 1 or (word in lexicon.TITLES and word == folded[0])
        ] + list(folded[-1:])
        if "of" in folded[-2:-1]:
            parts[-1] = f"of {parts[-1]}"  # the Duke of Kent is not called Kent
        count = 0
        # The last of several titles is a surname, as in Mrs. King.
        for word in parts[: max(1, len(parts) - 1)]:
            if word not in lexicon.TITLES:
                break
            count += 1
        titles = (lexicon.TITLE_SPELLINGS.get(title, title) for title in parts[:count])
        return cls(tuple(titles), tuple(parts[count:]))

    @property
    def gender(self) -> Gender:
        """The gender that the titles show."""
        shown = (lexicon.TITLES[title] for title in self.titles)
        return next((gender for gender in shown if gender is not Gender.UNKNOWN), Gender.UNKNOWN)
