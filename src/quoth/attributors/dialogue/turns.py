"""Keep one character from answering themself, and a long speech from changing hands.

The network scores each line alone, so where it is unsure of a run of turns it may give them all
to the likelier speaker. In PDNC, 6 in 1,000 bare turns have the speaker of the one before, and 94
in 100 paragraphs that reopen a quotation do.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from quoth.attributors import Choice
from quoth.book.tales import long_runs
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import Tokens

_BREACH = 0.05  # what the chance of two turns is multiplied by, if they go against the marks

Chances = dict[str, float]


def alternated(parsed: ParsedBook, choices: Sequence[Choice]) -> list[Choice]:
    """Weigh each run of bare turns as a whole, if its speakers go against the marks."""
    settled = list(choices)
    for run in _runs(parsed.tokens):
        turns = settled[run]
        goes_on = parsed.runs_on[run.start : run.stop - 1]
        if goes_on != [one.speaker is other.speaker for one, other in pairwise(turns)]:
            chances = list(map(_chances, turns))
            behind, ahead = _pressures(chances, goes_on), _pressures(chances[::-1], goes_on[::-1])
            settled[run] = map(_reweighed, turns, chances, behind, ahead[::-1], strict=True)
    return settled


def sustained(parsed: ParsedBook, choices: Sequence[Choice]) -> list[Choice]:
    """Give each long speech to the speaker of its start or of a tag in it, whichever is surest.

    Its middle may lie beyond any window that shows who began it.
    """
    settled, tagged = list(choices), {tag.span for tag in parsed.tags}
    for run in long_runs(parsed.runs_on):
        anchors = (choices[span] for span in run if span in tagged or span == run.start)
        surest = max(anchors, key=lambda choice: choice.confidence)
        settled[run.start : run.stop] = (
            choices[span] if span in tagged else surest for span in run
        )
    return settled


def _runs(tokens: Tokens) -> Iterator[slice]:
    """Yield runs of spans in which each ends its paragraph, and the next opens the one after."""
    start = 0
    for at, close in enumerate(tokens.closes, 1):
        if not tokens.shapes.startswith(">|<", close):
            yield slice(start, at)
            start = at


def _chances(choice: Choice) -> Chances:
    if not choice.chances and choice.speaker:
        return {choice.speaker.name: 1}
    return dict(zip((one.name for one in choice.candidates), choice.chances, strict=True))


def _pressures(turns: Sequence[Chances], goes_on: Sequence[bool]) -> list[Chances]:
    """Return what the earlier turns multiply each chance by, as in the forward algorithm."""
    pressures = []
    last: Chances = {}
    for turn, is_same in zip(turns, (False, *goes_on), strict=True):
        total = sum(last.values()) or 1
        kept, changed = (1, _BREACH) if is_same else (_BREACH, 1)
        pressure = {name: changed + (kept - changed) * last.get(name, 0) / total for name in turn}
        pressures.append(pressure)
        last = {name: chance * pressure[name] for name, chance in turn.items()}
    return pressures


def _reweighed(choice: Choice, chances: Chances, behind: Chances, ahead: Chances) -> Choice:
    if not choice.chances:
        return choice
    weights = [chance * behind[name] * ahead[name] for name, chance in chances.items()]
    shares = [weight / sum(weights) for weight in weights]
    speaker = choice.candidates[shares.index(max(shares))]
    addressee = choice.speaker if choice.addressee is speaker else choice.addressee
    return Choice(speaker, max(shares), addressee, choice.candidates, shares)
