"""Voices for any attributor with chances: hear who its doubtful turns sound like.

Each character's voice is built from the paragraphs of which the first pass is sure, so no gold
label is used and no turn is compared with itself.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from quoth.attributors import Attributor, Choice
from quoth.cast.characters import Cast, Character
from quoth.language.parsed_book import ParsedBook
from quoth.voices import Voice, centre, unit
from quoth.voices.utterances import utterances

Likenesses = dict[int, NDArray[np.float32]]  # by doubtful span, for each of its candidates
SURE = 0.9
_FEWEST_VOICES = 3  # centring two would make each the other's opposite


@dataclass(frozen=True)
class SecondPass:
    """Reranks `first`'s doubtful answers by log chance + `weight` times likeness."""

    first: Attributor
    voice: Voice
    weight: float

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        choices = self.first.attribute(parsed, cast)
        texts = utterances(parsed.book, parsed.spans)
        likenesses = compare(self.voice, choices, texts, parsed.tokens.span_paragraphs)
        return rerank(choices, likenesses, self.weight)


def compare(
    voice: Voice, choices: Sequence[Choice], texts: Sequence[str], paragraphs: Sequence[int]
) -> Likenesses:
    """Return cosines between turns and voices, in standard deviations of the book's cosines."""
    doubtful = [span for span, one in enumerate(choices) if one.chances and one.confidence < SURE]
    in_doubt = {paragraphs[span] for span in doubtful}
    speech: defaultdict[Character, list[str]] = defaultdict(list)
    turns: defaultdict[tuple[int, Character], list[str]] = defaultdict(list)
    for (speaker, confidence, *_), text, paragraph in zip(choices, texts, paragraphs, strict=True):
        if speaker and paragraph in in_doubt:
            turns[paragraph, speaker].append(text)
        elif speaker and confidence >= SURE:
            speech[speaker].append(text)
    if min(len(speech), len(turns)) < _FEWEST_VOICES:
        return {}
    vectors = voice.embed([*speech.values(), *turns.values()])
    cosines = unit(centre(vectors[len(speech) :])) @ unit(centre(vectors[: len(speech)])).T
    # The last column, of zeros, is for those who have no voice.
    scores = np.pad(cosines / max(cosines.std(), 1e-6), [(0, 0), (0, 1)]).astype(np.float32)
    rows: dict[object, int] = {turn: row for row, turn in enumerate(turns)}
    columns = {character: column for column, character in enumerate(speech)}
    return {
        span: scores[
            rows[paragraphs[span], choices[span].speaker],
            [columns.get(character, -1) for character in choices[span].candidates],
        ]
        for span in doubtful
    }


def rerank(choices: Sequence[Choice], likenesses: Likenesses, weight: float) -> list[Choice]:
    revised = list(choices)
    for span, likeness in likenesses.items():
        was, _, addressee, candidates, chances = choices[span]
        moved = np.array(chances) * np.exp(weight * (likeness - likeness.max()))
        moved /= moved.sum()
        speaker = candidates[moved.argmax()]
        listener = was if speaker == addressee else addressee
        revised[span] = Choice(speaker, float(moved.max()), listener, candidates, moved.tolist())
    return revised
