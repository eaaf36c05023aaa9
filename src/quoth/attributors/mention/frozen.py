"""Run a part that no longer learns over many contexts, once, and keep its states."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from quoth.attributors.mention.batches import Question, batches
from quoth.attributors.mention.contexts import Context
from quoth.neural.hardware import best_device, mixed_precision

# An encoder's states are kept as bytes, in sixteenths. They come out of a layer norm.
STATE_SCALE = 16
_LAYER_BATCH_SIZE = 64
_ENCODER_BATCH_SIZE = 4  # a transformer is fastest when its work fits the processor's cache


def encode(encoder: nn.Module, contexts: Sequence[Context]) -> list[Context]:
    """Replace each context's wordpieces with a frozen encoder's states."""
    return [
        context._replace(inputs=(states.float() * STATE_SCALE).round().clamp(-127, 127).char())
        for context, states in _states(encoder, contexts, _ENCODER_BATCH_SIZE)
    ]


def narrow(layer: nn.Module, contexts: Sequence[Context]) -> list[Context]:
    """Replace each context's states with those of a trained layer that the scorer looks at."""
    return [
        context._replace(inputs=states.half()).compacted()
        for context, states in _states(layer, contexts, _LAYER_BATCH_SIZE)
    ]


@torch.no_grad()
def _states(
    part: nn.Module, contexts: Sequence[Context], size: int
) -> Iterator[tuple[Context, Tensor]]:
    part.to(device := best_device()).eval()
    for questions, batch in batches(list(map(Question, contexts)), size):
        with mixed_precision(device):
            states = part(batch.inputs, batch.lengths).cpu()
        for (context, _, _), own in zip(questions, states, strict=True):
            yield context, own[: len(context.inputs)]
