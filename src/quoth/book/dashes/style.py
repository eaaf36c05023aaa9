"""What a whole book shows about its dialogue."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import log

from quoth.book.dashes.clauses import WORD, Clause
from quoth.language import lexicon

_PRIOR = 3  # uses of each word on both sides, so that a short passage leans neither way


class Style:
    """How one book sets off its tags, and which words it keeps for speech.

    The words are what tells a first-person or present-tense book from others.
    """

    def __init__(self, dialogue: Collection[Sequence[Clause]], narration: Iterable[str]) -> None:
        self._said = Counter(word.lower() for clauses in dialogue for word in clauses[0].words)
        self._told = Counter(word for one in narration for word in WORD.findall(one.lower()))
        self._odds = (self._said.total() + 100) / (self._told.total() + 100)
        self.is_first_person = self._told["i"] * 200 > self._told.total()
        fences = [
            (before.is_fenced, clause.is_fenced)
            for clauses in dialogue
            for before, clause in pairwise(clauses[:-1])
            if not clause.is_quoted and not lexicon.SPEECH_VERBS.isdisjoint(clause.words[:2])
        ]
        # The shares of its tags that have a dash before them, and after.
        self.fences = [sum(one[side] for one in fences) / (len(fences) + 2) for side in (0, 1)]

    def leaning(self, word: str) -> float:
        """Return the log odds that a word in lower case is speech."""
        return log((self._said[word] / self._odds + _PRIOR) / (self._told[word] + _PRIOR))
