"""Say who is likeliest meant by a name that several bear, going by who is named nearby."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from quoth.cast.bearers import Match, Referents
from quoth.cast.mentions import Mention
from quoth.language.tokens import Tokens

_MEMORY = 25  # paragraphs, over which someone's presence fades
_OFF_STAGE = 0.01
_OWNERS_ODDS = 3  # of one who has the name as an alias, against one whose name only contains it
_LIKELY = 0.6
_MOST_BEARERS = 12  # so that the work stays linear


def with_likeliest_bearers(mentions: Sequence[Mention], tokens: Tokens) -> list[Mention]:
    """Make the likeliest bearer of each shared name its `OWN`, and the others `PART`."""
    starts = [mention.start for mention in mentions]
    paragraphs, is_narrated = tokens.paragraphs[starts], ~tokens.in_speech[starts]
    by_referents: defaultdict[Referents, list[int]] = defaultdict(list)
    for at, mention in enumerate(mentions):
        by_referents[mention.referents].append(at)
    named: defaultdict[int, list[int]] = defaultdict(list)
    for referents, uses in by_referents.items():
        if len(referents) == 1:
            named[referents[0][0]] += paragraphs[uses][is_narrated[uses]].tolist()

    settled = list(mentions)
    for referents, uses in by_referents.items():
        if 1 < len(referents) <= _MOST_BEARERS and referents[0][1] in (Match.OWN, Match.PART):
            narrated = int(is_narrated[uses].sum())
            odds = np.column_stack(
                [_odds(paragraphs[uses], named[who], match, narrated) for who, match in referents]
            )
            likely = odds > _LIKELY * odds.sum(1, keepdims=True)
            for at, flags in zip(uses, likely.tolist(), strict=True):
                matches = (Match.OWN if flag else Match.PART for flag in flags)
                bearers = zip((who for who, _ in referents), matches, strict=True)
                settled[at] = mentions[at]._replace(referents=tuple(bearers))
    return settled


def _odds(
    uses: NDArray[np.int64], named: Sequence[int], match: Match, narrated: int
) -> NDArray[np.float64]:
    """Weigh one bearer at each use. `named` has the paragraphs that name them beyond doubt."""
    places = np.sort([-np.inf, *named, np.inf])
    following = np.searchsorted(places, uses)
    distances = np.minimum(uses - places[following - 1], 2 * (places[following] - uses))
    presence: NDArray[np.float64] = np.exp(-distances / _MEMORY) + _OFF_STAGE
    if match is not Match.OWN:
        return presence
    # One who has hardly another name is there wherever this one is.
    reliance = ((narrated + 1) / (narrated + 1 + len(named))) ** 4
    return _OWNERS_ODDS * (reliance + (1 - reliance) * presence)
