"""Turn what the networks make of a book into a choice for each span."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from quoth.attributors import Choice
from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.grid import Floats
from quoth.attributors.dialogue.reading import Networks, average, read
from quoth.attributors.dialogue.turns import alternated, sustained
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.cast.characters import Cast
from quoth.cast.mentions import Mention, find_mentions
from quoth.language.parsed_book import ParsedBook

_TRUST_IN_A_TAG = 0.75  # when the network disagrees with it


@dataclass(frozen=True)
class DialogueAttributor:
    vocabulary: Vocabulary
    networks: Networks
    checksum: str = ""  # of the exported networks
    is_calibrated: bool = True  # if not, results give the network's own probabilities

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        if not cast or not parsed.spans:
            return [Choice()] * len(parsed.spans)
        mentions = find_mentions(parsed.tokens, cast)
        readings = read(encode(parsed, cast, mentions, self.vocabulary), self.networks)
        choices = [
            choice
            for characters, chances in average(readings)
            for choice in _choose(tuple(cast[number] for number in characters), chances)
        ]
        # In a paragraph with several speakers, which is rare, the network can overlook a tag.
        for span, number in _named_by_tags(parsed, mentions):
            if choices[span].speaker is not (named := cast[number]):
                choices[span] = Choice(
                    named, _TRUST_IN_A_TAG, None, (*choices[span].candidates, named)
                )
        return sustained(parsed, alternated(parsed, choices))


def _choose(candidates: Cast, chances: Floats) -> Iterator[Choice]:
    speakers = chances[..., 0].argmax(1)
    is_speaker = speakers[:, None] == np.arange(len(candidates))
    addressees = np.where(is_speaker, -1, chances[..., 1]).argmax(1)
    for speaker, of_speaking, addressee in zip(
        speakers.tolist(), chances[..., 0].tolist(), addressees.tolist(), strict=True
    ):
        listener = candidates[addressee] if addressee != speaker else None
        yield Choice(candidates[speaker], of_speaking[speaker], listener, candidates, of_speaking)


def _named_by_tags(parsed: ParsedBook, mentions: Sequence[Mention]) -> Iterator[tuple[int, int]]:
    """Yield each span whose following tag can mean one character only, with that character."""
    sure = {
        mention.end: mention.referents[0][0]
        for mention in mentions
        if len(mention.referents) == 1 and not mention.fits
    }
    for span, start, end in parsed.tags:
        if end in sure and parsed.tokens.starts[start] >= parsed.spans[span].end:
            yield span, sure[end]
