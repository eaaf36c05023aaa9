"""Keep one character from answering themself.

The network scores each line alone, so where it is unsure of a run of turns it may give them all
to the likelier speaker. In PDNC, 6 in 1,000 bare turns have the speaker of the one before.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from quoth.attributors import Choice
from quoth.book.tales import runs_on
from quoth.language.parsed_book import ParsedBook

_REPEAT = 0.05  # what the chance of two turns is multiplied by, if one character has both

Chances = dict[str, float]


def alternated(parsed: ParsedBook, choices: Sequence[Choice]) -> list[Choice]:
    """Weigh each run of bare turns as a whole, if it has a speaker twice running."""
    settled = list(choices)
    for run in _runs(parsed):
        turns = settled[run]
        if any(one.speaker is other.speaker for one, other in pairwise(turns)):
            chances = list(map(_chances, turns))
            behind, ahead = _pressures(chances), _pressures(chances[::-1])[::-1]
            settled[run] = map(_reweighed, turns, chances, behind, ahead)
    return settled


def _runs(parsed: ParsedBook) -> Iterator[slice]:
    """Yield runs of spans in which each ends its paragraph, and the next opens the one after."""
    tokens, spans = parsed.tokens, parsed.spans
    start = 0
    for at in range(1, len(spans)):
        is_bare = tokens.shapes.startswith(">|<", tokens.closes[at - 1])
        if not is_bare or runs_on(tokens.text, spans[at - 1], spans[at]):
            yield slice(start, at)
            start = at
    yield slice(start, len(spans))


def _chances(choice: Choice) -> Chances:
    if not choice.chances and choice.speaker:
        return {choice.speaker.name: 1}
    return dict(zip((one.name for one in choice.candidates), choice.chances, strict=True))


def _pressures(turns: Sequence[Chances]) -> list[Chances]:
    """Return what the earlier turns multiply each chance by, as in the forward algorithm."""
    pressures = []
    last: Chances = {}
    for turn in turns:
        total = sum(last.values()) or 1
        pressures.append({name: 1 - (1 - _REPEAT) * last.get(name, 0) / total for name in turn})
        last = {name: chance * pressures[-1][name] for name, chance in turn.items()}
    return pressures


def _reweighed(choice: Choice, chances: Chances, behind: Chances, ahead: Chances) -> Choice:
    if not choice.chances:
        return choice
    weights = [chance * behind[name] * ahead[name] for name, chance in chances.items()]
    shares = [weight / sum(weights) for weight in weights]
    speaker = choice.candidates[shares.index(max(shares))]
    addressee = choice.speaker if choice.addressee is speaker else choice.addressee
    return Choice(speaker, max(shares), addressee, choice.candidates, shares)
