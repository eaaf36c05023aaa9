"""From a network's scores of mentions to a speaker."""

from collections.abc import Sequence

import torch
from torch import Tensor

from quoth.attributors import Choice
from quoth.attributors.mention.batches import Question, batches
from quoth.attributors.mention.contexts import Context
from quoth.attributors.mention.network import MentionNetwork
from quoth.cast.characters import Cast
from quoth.neural.hardware import best_device, mixed_precision

_BATCH_SIZE = 64


@torch.no_grad()
def chances(network: MentionNetwork, questions: Sequence[Question]) -> list[Tensor]:
    """Return the probability of each question's candidates."""
    network.to(device := best_device()).eval()
    found = []
    for part, batch in batches(questions, _BATCH_SIZE):
        with mixed_precision(device):
            rows = network(batch).exp().cpu()
        found += [row[: len(one.context.characters)] for row, one in zip(rows, part, strict=True)]
    return found


def choose(context: Context, chance: Tensor, cast: Cast) -> Choice:
    """Take the likeliest mention's character, with the probability of all of their mentions."""
    if not len(context.characters):
        return Choice()
    best = context.characters[chance.argmax()]
    candidates = [cast[number] for number in dict.fromkeys(context.characters.tolist())]
    return Choice(cast[best], float(chance[context.characters == best].sum()), None, candidates)


def choose_nearest(context: Context, cast: Cast) -> Choice:
    return choose(context, torch.eye(1, len(context.characters))[0], cast)
