"""Train the dialogue networks."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.exercises import IGNORED, Exercise, TrainingConfig, epochs
from quoth.attributors.dialogue.habits import guess
from quoth.attributors.dialogue.network import DialogueNetwork, NetworkConfig
from quoth.attributors.dialogue.windows import Batch, stack
from quoth.neural.hardware import best_device, mixed_precision
from quoth.neural.optimiser import Optimiser

_ADDRESSEE_WEIGHT = 0.3
_READER_WEIGHT = 0.5


def untrained(vectors: Tensor, config: NetworkConfig, seed: int) -> DialogueNetwork:
    torch.manual_seed(seed)
    return DialogueNetwork(vectors, config)


def train(
    network: DialogueNetwork,
    annotated: Sequence[Example],
    taught: Sequence[Example],
    config: TrainingConfig,
) -> Iterator[float]:
    """Train in place, and yield each epoch's mean loss. The network ends on the CPU."""
    torch.manual_seed(config.seed)
    rng = np.random.default_rng(config.seed)
    device = best_device()
    network.to(device).train()
    optimiser = Optimiser(network, config.weight_decay)
    for epoch, exercises in enumerate(epochs(annotated, taught, config, rng)):
        losses = []
        for start in range(0, len(exercises), config.batch_size):
            done = (epoch + (start + 0.5) / len(exercises)) / config.epochs
            with mixed_precision(device):
                loss = _attempt(network, exercises[start : start + config.batch_size], device)
            optimiser.descend(loss, config.learning_rate, done)
            losses.append(loss.item())
        yield float(np.mean(losses))
    network.cpu().eval()


def _attempt(network: DialogueNetwork, batch: Sequence[Exercise], device: torch.device) -> Tensor:
    """Return the loss, and note the reader's guesses."""
    arrays = stack([exercise.window for exercise in batch])
    inputs = Batch(*(torch.from_numpy(array).to(device) for array in arrays))
    habits = torch.from_numpy(np.stack([exercise.habits for exercise in batch])).to(device)
    answers = torch.from_numpy(np.concatenate([exercise.answers for exercise in batch])).to(device)
    speakers, addressees = answers.unbind(1)

    first, read, cells = network.reader(*inputs)
    revised = network.reviser(cells, habits, inputs.absent, inputs.spans[:, 0])
    _note_guesses(batch, torch.stack([first, read[-1, ..., 1]], -1).detach())
    roles = torch.cat([read[1:], revised])
    return (
        _cross_entropy((first - read[-1, ..., 0] + revised[-1, ..., 0])[None], speakers)
        + _cross_entropy(first[None], speakers) * _READER_WEIGHT
        + _cross_entropy(roles[..., 0], speakers)
        + _cross_entropy(roles[..., 1], addressees) * _ADDRESSEE_WEIGHT
    )


def _cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    """Average over (rounds, spans, columns)."""
    targets = targets.repeat(len(logits))
    total = functional.cross_entropy(
        logits.flatten(0, 1), targets, ignore_index=IGNORED, reduction="sum"
    )
    return total / len(targets)


def _note_guesses(batch: Sequence[Exercise], logits: Tensor) -> None:
    by_window = torch.split(logits.float().softmax(1).cpu(), [len(one.answers) for one in batch])
    for exercise, chances in zip(batch, by_window, strict=True):
        exercise.guesses[:] = guess(exercise.window.characters, chances.numpy())
