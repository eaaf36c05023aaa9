"""The second stage: turn each quotation's mention, or its lack of one, into a character."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from quoth.attributors.sieve.mentions import Links
from quoth.attributors.sieve.scene import Scene
from quoth.cast.coreference import resolve_mentions
from quoth.language.lexicon import Gender

Speakers = list[int | None]  # places in the cast, by span
# The most mentioned character is sought this many tokens back and on. Those ahead count for less.
_BACK, _ON = 2000, 500
_BEHIND, _AHEAD = 10, 1
_TITLES = {"wife": "mrs", "lady": "mrs", "mother": "mrs", "husband": "mr", "father": "mr"}


def link_speakers(scene: Scene, links: Links) -> Speakers:
    references = resolve_mentions(scene.parsed, scene.cast, scene.mentions)
    resolved = {one.start: one.character for one in references}
    speakers: Speakers = [None] * len(scene.opens)
    for span, mention in links.items():
        if mention.referents or mention.is_pronoun:
            speakers[span] = resolved.get(mention.start)
    sieves: list[Callable[[int, Gender], int | None]] = [
        partial(_two_away, scene, speakers),
        partial(_family, scene, links),
        partial(_most_mentioned, scene),
    ]
    for span in range(len(speakers)):
        gender = (links[span].fits if span in links else None) or Gender.UNKNOWN
        for sieve in sieves:
            if speakers[span] is None:
                speakers[span] = sieve(span, gender)
    return speakers


def _two_away(scene: Scene, speakers: Speakers, span: int, gender: Gender) -> int | None:
    """The speaker two paragraphs before or after, with speech in between."""
    for step in (-1, 1):
        for other in scene.turn(span, 2 * step) if scene.turn(span, step) else ():
            if (speaker := speakers[other]) is not None and gender.fits(scene.cast[speaker].gender):
                return speaker
    return None


def _family(scene: Scene, links: Links, span: int, gender: Gender) -> int | None:
    """For `his wife` or `her father`, the Mrs or Mr who shares the most mentioned surname."""
    title = _TITLES.get(scene.tokens.words[links[span].end - 1]) if span in links else None
    if title is None:
        return None
    families = (surname for number in _ranked(scene, span) for surname in scene.surnames[number])
    return next(
        (scene.titled[title, one] for one in families if (title, one) in scene.titled), None
    )


def _most_mentioned(scene: Scene, span: int, gender: Gender) -> int | None:
    """The most mentioned character nearby who fits, unless the quotation itself names them."""
    inside = filter(scene.is_name, scene.between(scene.opens[span], scene.closes[span]))
    spoken_of = {mention.referents[0][0] for mention in inside}
    fitting = [number for number in _ranked(scene, span) if gender.fits(scene.cast[number].gender)]
    return min(fitting, key=spoken_of.__contains__, default=None)


def _ranked(scene: Scene, span: int) -> list[int]:
    opening, counts = scene.opens[span], Counter[int]()
    for mention in scene.between(opening - _BACK, opening + _ON):
        if mention.referents:
            counts[mention.referents[0][0]] += _AHEAD if mention.start > opening else _BEHIND
    return [number for number, _ in counts.most_common()]
