"""The first stage: link each quotation to the mention that gives its speaker."""

from collections.abc import Callable
from functools import partial

from quoth.attributors.sieve.scene import Scene
from quoth.attributors.trigrams import find_trigrams, is_subject
from quoth.cast.mentions import Mention

Links = dict[int, Mention]  # by span
_LONGEST_SENTENCE = 100  # tokens


def link_mentions(scene: Scene) -> Links:
    links = find_trigrams(scene.tokens, scene.mentions)
    sieves: list[Callable[[int], Mention | None]] = [
        _speech_verbs(scene).get,
        partial(_lone_name, scene),
        _vocatives(scene).get,
        partial(_paragraph_end, scene),
        partial(_alternation, scene, links, True),
        partial(_alternation, scene, links, False),
    ]
    for sieve in sieves:
        for span in range(len(scene.opens)):
            if span not in links and (mention := sieve(span)):
                links[span] = mention
    return links


def _speech_verbs(scene: Scene) -> Links:
    """The subject of the span's tag. A tag inside a speech serves the span after it too."""
    links = {}
    for span, start, end in scene.parsed.tags:
        for mention in scene.between(start, end):
            if mention.end == end:
                links[span] = mention
                if span + 1 in scene.turn(span, 0):
                    links[span + 1] = mention
    return links


def _lone_name(scene: Scene, span: int) -> Mention | None:
    """The only name in the narration of the span's sentence."""
    shapes, opening, close = scene.tokens.shapes, scene.opens[span], scene.closes[span]
    earliest, latest = max(opening - _LONGEST_SENTENCE, 0), close + _LONGEST_SENTENCE
    start = max(earliest, *(shapes.rfind(stop, earliest, opening) for stop in ".!|>"))
    ends = [at for stop in ".!|<" if (at := shapes.find(stop, close, latest)) > 0]
    end = close if shapes[close - 1] == "." else min(ends, default=latest)
    around = [*scene.between(start, opening), *scene.between(close, end)]
    names = list(filter(scene.is_name, around))
    return names[0] if len(names) == 1 else None


def _vocatives(scene: Scene) -> Links:
    """Whoever the paragraph before addressed, for the spans of a paragraph that opens in speech."""
    tokens, links = scene.tokens, {}
    for start, end in scene.parsed.vocatives:
        reply = scene.spans_in.get(int(tokens.paragraphs[start]) + 1)
        if reply and tokens.shapes[scene.opens[reply[0]] - 1] == "|":
            for mention in filter(scene.is_name, scene.between(start, end)):
                links[reply[0]] = mention
    return links


def _paragraph_end(scene: Scene, span: int) -> Mention | None:
    """The nearest mention in its paragraph's narration, for a span that ends the paragraph."""
    tokens, opening, close = scene.tokens, scene.opens[span], scene.closes[span]
    if tokens.shapes[close + 1 : close + 2] not in ("|", ""):
        return None
    before = reversed(scene.between(tokens.shapes.rfind("|", 0, opening), opening))
    narrated = (mention for mention in before if not tokens.in_speech[mention.start])
    return next(filter(partial(is_subject, tokens.shapes), narrated), None)


def _alternation(scene: Scene, links: Links, is_strict: bool, span: int) -> Mention | None:
    """The mention of the paragraph two before. Strictly, a bare quotation in a run of talk."""
    is_bare = len(scene.turn(span, 0)) == 1 and (scene.tokens.shapes[scene.opens[span] - 1] == "|")
    if is_strict and not (is_bare and scene.turn(span, -1)):
        return None
    return next((links[other] for other in scene.turn(span, -2) if other in links), None)
