"""The deterministic sieves of Muzny et al. (2017). Each handles what earlier ones leave.

    scene → mentions (quotation to mention) → speakers (mention to character)

quoth's patterns and coreference stand in for CoreNLP's parser and coreference.
"""

from quoth.attributors import Choice
from quoth.attributors.sieve.mentions import link_mentions
from quoth.attributors.sieve.scene import Scene
from quoth.attributors.sieve.speakers import link_speakers
from quoth.cast.characters import Cast
from quoth.language.parsed_book import ParsedBook

_UNRANKED = 0.5  # a sieve has no probabilities


class SieveAttributor:
    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        if not cast or not parsed.spans:
            return [Choice()] * len(parsed.spans)
        scene = Scene(parsed, cast)
        return [
            Choice() if speaker is None else Choice(cast[speaker], _UNRANKED, None, cast)
            for speaker in link_speakers(scene, link_mentions(scene))
        ]
