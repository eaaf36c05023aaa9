"""Train the dialogue network."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from quoth.attributors.dialogue import augmentation
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.grid import NOBODY, Integers
from quoth.attributors.dialogue.network import DialogueNetwork, NetworkConfig
from quoth.attributors.dialogue.windows import Window, Windows, stack
from quoth.hardware import best_device, mixed_precision

_ADDRESSEE_WEIGHT = 0.3
_IGNORED = -100


@dataclass(frozen=True)
class TrainingConfig:
    seed: int
    epochs: int
    rows: int
    columns: int
    batch_size: int
    learning_rate: float
    weight_decay: float
    pronominalised_tags: float
    dropped_narration: float
    forgotten_words: float


def train(
    examples: Sequence[Example],
    vectors: Tensor,
    network_config: NetworkConfig,
    config: TrainingConfig,
    on_epoch: Callable[[int, float], None] = lambda epoch, loss: None,
) -> DialogueNetwork:
    """Return a trained network on the CPU. `on_epoch` gets each epoch's number and mean loss."""
    torch.manual_seed(config.seed)
    rng = np.random.default_rng(config.seed)
    device = best_device()
    network = DialogueNetwork(vectors, network_config).to(device)
    optimiser = torch.optim.AdamW(
        network.parameters(), weight_decay=config.weight_decay, betas=(0.9, 0.98), fused=True
    )
    for epoch in range(config.epochs):
        batches = list(_batches(examples, config, rng))
        losses = []
        for step, batch in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / config.epochs
            optimiser.param_groups[0]["lr"] = config.learning_rate * min(done / 0.05, 1 - done)
            with mixed_precision(device):
                loss = _loss(network, batch, device)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            losses.append(loss.item())
        on_epoch(epoch + 1, float(np.mean(losses)))
    return network.cpu().eval()


def _batches(
    examples: Sequence[Example], config: TrainingConfig, rng: np.random.Generator
) -> Iterator[list[tuple[Window, Example]]]:
    """Yield one epoch: every novel, made harder afresh and cut at a random offset."""
    length = min(config.rows, *(example.grid.rows for example in examples))
    cut = []
    for example in examples:
        grid = augmentation.pronominalise_tags(example.grid, config.pronominalised_tags, rng)
        grid = augmentation.drop_narration(grid, config.dropped_narration, rng)
        windows = Windows(augmentation.forget(grid, config.forgotten_words, rng))
        starts = np.arange(-rng.integers(length), grid.rows, length).clip(0, grid.rows - length)
        for start in starts.tolist():
            if windows.has_speech(rows := range(start, start + length)):
                cut.append((windows.cut(rows, config.columns), example))
    order = rng.permutation(len(cut)).tolist()
    for start in range(0, len(order), config.batch_size):
        yield [cut[number] for number in order[start : start + config.batch_size]]


def _loss(
    network: DialogueNetwork, batch: Sequence[tuple[Window, Example]], device: torch.device
) -> Tensor:
    def columns(answers: Callable[[Example], Integers]) -> Tensor:
        found = [_columns(window, answers(example)[window.spans]) for window, example in batch]
        return torch.from_numpy(np.concatenate(found)).to(device)

    def cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
        total = functional.cross_entropy(logits, targets, ignore_index=_IGNORED, reduction="sum")
        return total / len(targets)

    inputs = stack([window for window, _ in batch])
    span_logits, by_round = network(*(torch.from_numpy(array).to(device) for array in inputs))
    speakers = columns(lambda example: example.speakers)
    addressees = columns(lambda example: example.addressees)
    roles = by_round.flatten(0, 1)
    return (
        cross_entropy(span_logits, speakers)
        + cross_entropy(roles[..., 0], speakers.repeat(len(by_round)))
        + cross_entropy(roles[..., 1], addressees.repeat(len(by_round))) * _ADDRESSEE_WEIGHT
    )


def _columns(window: Window, characters: Integers) -> Integers:
    """Return each character's column. One who has none teaches nothing."""
    found = (characters[:, None] == window.characters) & (characters[:, None] != NOBODY)
    return np.where(found.any(1), found.argmax(1), _IGNORED)
