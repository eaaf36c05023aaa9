"""Describe each break between two clauses, as strings that the model has weights for."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import log

from quoth.book.dashes.clauses import WORD, Clause
from quoth.language import lexicon

_READ_AHEAD = 24  # words
_PRIOR = 3  # uses of each word on both sides, so that a short passage leans neither way
_OF_TALK = lexicon.words(
    "you your yours is are am s re ll ve m d t do does has have will shall can must here now"
)


class Style:
    """How one book sets off its tags, and which words it keeps for speech.

    The words are what tells a first-person or present-tense book from others.
    """

    def __init__(self, dialogue: Collection[Sequence[Clause]], narration: Iterable[str]) -> None:
        self._said = Counter(chain.from_iterable(clauses[0].words for clauses in dialogue))
        self._told = Counter(chain.from_iterable(WORD.findall(one.lower()) for one in narration))
        self._odds = (self._said.total() + 100) / (self._told.total() + 100)
        self.is_first_person = self._told["i"] * 200 > self._told.total()
        fences = [
            (before.is_fenced, clause.is_fenced)
            for clauses in dialogue
            for before, clause in pairwise(clauses[:-1])
            if clause.is_tag
        ]
        # How many thirds of its tags have a dash before them, and after.
        self.fences = [3 * sum(one[side] for one in fences) // (len(fences) + 2) for side in (0, 1)]

    def leaning(self, words: Iterable[str]) -> int:
        """Return a small number, which is above zero if the words lean to speech."""
        odds = self._odds
        ratios = (
            (self._said[word] / odds + _PRIOR) / (self._told[word] + _PRIOR) for word in words
        )
        total = sum(map(log, ratios))
        return round(log(1 + abs(total), 1.6)) * (1 if total > 0 else -1)


def cues(clauses: Sequence[Clause], style: Style) -> Iterator[list[str]]:
    """Yield the cues of the break before each clause but the first."""
    tags = {at for at in range(1, len(clauses)) if clauses[at].is_tag}
    latest, final = None, max(tags, default=0)
    for at, (last, coming) in enumerate(pairwise(clauses), 1):
        join = f"{last.mark}{'|' * last.is_fenced}{'A' if coming.has_capital else 'a'}"
        found = (
            *_of_neighbours(clauses, at),
            *_of_latest_tag(clauses, at, latest, style),
            f"tags ahead {at in tags} {at + 1 in tags} {final > at} {coming.mark}",
            f"quoted {last.is_quoted} {coming.is_quoted}",
        )
        yield [
            f"fences {style.fences} {last.is_fenced}",
            f"quoted {last.is_quoted} {coming.is_quoted}",
            *(f"{join} {cue}" for cue in found),
            *_of_wording(clauses, at, join, style),
        ]
        latest = at if at in tags else latest


def _of_neighbours(clauses: Sequence[Clause], at: int) -> Iterator[str]:
    last, coming = clauses[at - 1], clauses[at]
    earlier_mark = clauses[at - 2].mark if at > 1 else ""
    yield from (coming.shapes[:size] for size in range(5))
    yield f"whole {coming.shapes[:6]}{coming.mark}"
    yield f"first {coming.words[0]}"
    yield f"last {last.shapes[:3]}"
    yield f"last opens {last.words[0]}"
    yield f"ends {last.shapes[-2:]} {'V' in last.shapes[:5]} {earlier_mark}"
    yield f"follows {earlier_mark} {coming.shapes[:1]} {coming.mark}"
    yield f"place {min(at, 4)} {min(len(clauses) - at, 3)}"


def _of_latest_tag(
    clauses: Sequence[Clause], at: int, tag: int | None, style: Style
) -> Iterator[str]:
    """A tag may interrupt a sentence, and narration after it tends to keep its subject."""
    coming, since = clauses[at], "no tag"
    if tag is not None:
        sentences = min(2, sum(one.ends_sentence for one in clauses[tag : min(at, tag + 8)]))
        since = f"tag {clauses[tag - 1].mark} {sentences}"
        words = clauses[tag].words
        subject = next((word for word in words[:4] if word in ("i", "he", "she")), "name")
        opening = coming.words[0] in words if coming.shapes.startswith("N") else coming.words[0]
        yield f"{since} back {min(at - tag, 3)}"
        yield f"subject {subject} {sentences} {opening}"
        if not sentences:  # "went on" promises more
            yield from (f"tag has {word} {coming.shapes[:1]}" for word in words[:4])
            yield f"{since} of {min(len(words), 5)} words, then {coming.words[0]}"
    yield f"{since} {coming.shapes[:2]}"
    yield f"{since} closes {coming.mark} {at == len(clauses) - 1}"
    yield f"{since} leans {style.leaning(coming.words)}"


def _of_wording(clauses: Sequence[Clause], at: int, join: str, style: Style) -> Iterator[str]:
    """Say whether what follows reads as talk or as narration."""
    last, coming = clauses[at - 1], clauses[at]
    sentence: list[str] = []
    for clause in clauses[at : at + 6]:
        sentence += clause.words
        if clause.ends_sentence:
            break
    rest = [word for clause in clauses[at : at + 8] for word in clause.words]
    is_talk = not _OF_TALK.isdisjoint(sentence), not _OF_TALK.isdisjoint(rest)
    shapes = coming.shapes
    yield f"{join} talk {is_talk} {shapes[:2]} {clause.mark}"
    yield f"{join} talk {is_talk} {len(rest) == len(sentence)} {sentence[0]}"
    yield f"{join} closes {clause.mark}"
    yield f"{join} leans {style.leaning(sentence[:_READ_AHEAD])}"
    yield f"clause leans {style.leaning(coming.words)} {'V' in shapes[:5]}"
    yield f"rest leans {style.leaning(rest[: 2 * _READ_AHEAD])}"
    yield f"last leans {style.leaning(last.words)} {last.mark}"
    yield f"{style.is_first_person} {'I' in shapes} {'P' in shapes} {min(shapes.count('v'), 2)}"
    yield f"{last.mark} after {last.words[-1]}"
    yield f"{coming.mark} ends {coming.words[-1]}"
    yield f"two {' '.join(coming.words[:2])}"
    yield f"verb {shapes[:2]} {' '.join(coming.words[1:2])}"
    yield from (f"subject {word}" for word in coming.words[:4])
    yield from (f"run {shapes[start : start + 3]}" for start in range(min(len(shapes) - 2, 8)))
    yield from (f"pair {one} {other}" for one, other in pairwise(sentence[1:8]))
    yield from (f"has {word}" for word in dict.fromkeys(sentence[:_READ_AHEAD]))
