"""Give each character one of the colours in theme.css."""

from collections import Counter, defaultdict
from itertools import pairwise

from quoth.export.tallies import words_spoken
from quoth.results import Attribution

_STRONG = range(10)
_MUTED = range(10, 16)


def choose_colours(result: Attribution) -> dict[str, int]:
    """Those who say most come first, with a strong colour each. The rest share the muted ones.

    A minor character takes the colour that is heard least just before and after them.
    """
    speakers = [name for name, _ in words_spoken(result).most_common()]
    names = list(dict.fromkeys([*speakers, *(character.name for character in result.cast)]))
    neighbours: defaultdict[str | None, list[str | None]] = defaultdict(list)
    for one, following in pairwise(result.quotations):
        neighbours[one.speaker].append(following.speaker)
        neighbours[following.speaker].append(one.speaker)
    colours = dict(zip(names, _STRONG, strict=False))
    for place, name in enumerate(names[len(colours) :]):
        clashes = Counter(colours[other] for other in neighbours[name] if other in colours)
        colours[name] = min(_MUTED, key=lambda one: (clashes[one], (one - place) % len(_MUTED)))
    return colours
