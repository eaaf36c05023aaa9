"""Train a mention network to give its probability to the mentions of the true speaker."""

import copy
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch

from quoth.attributors.mention.batches import Question, stack
from quoth.attributors.mention.choosing import chances
from quoth.attributors.mention.network import MentionNetwork
from quoth.neural.hardware import best_device, mixed_precision


@dataclass(frozen=True)
class TrainingConfig:
    seed: int
    validation_share: float
    candidates: int  # the nearest, in training
    batch_size: int
    learning_rate: float
    decays: bool  # whether the rate falls to nothing over the epochs
    epochs: int
    patience: int
    max_steps: int | None  # of an epoch


class Example(NamedTuple):
    question: Question
    speaker: int  # a place in the cast, or none of them
    is_explicit: bool


def train(
    network: MentionNetwork,
    examples: Sequence[Example],
    config: TrainingConfig,
    on_epoch: Callable[[int, float, float], None],
) -> None:
    """Leave `network` at its best epoch, by accuracy on non-explicit validation rows.

    `on_epoch` gets the epoch, its mean loss and that accuracy.
    """
    chance = random.Random(config.seed)
    shuffled = chance.sample(examples, len(examples))
    held_out = round(len(examples) * config.validation_share)
    validation = [example for example in shuffled[:held_out] if not example.is_explicit]
    training = _teachable(shuffled[held_out:], config.candidates)
    starts = range(0, len(training), config.batch_size)[: config.max_steps]

    network.to(device := best_device())
    optimiser = torch.optim.AdamW(network.parameters(), config.learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(
        optimiser, 1, 0 if config.decays else 1, len(starts) * config.epochs
    )
    best_accuracy, best_epoch, best_weights = -1.0, 0, network.state_dict()
    for epoch in range(config.epochs):
        network.train()
        chance.shuffle(training)
        total = 0.0
        for start in starts:
            questions, speakers, _ = zip(*training[start : start + config.batch_size], strict=True)
            batch = stack(questions)
            with mixed_precision(device):
                log_chances = network(batch)
            is_wrong = batch.characters != torch.tensor(speakers, device=device)[:, None]
            loss = -log_chances.masked_fill(is_wrong, -torch.inf).logsumexp(1).mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        accuracy = _accuracy(network, validation)
        on_epoch(epoch, total / len(starts), accuracy)
        if accuracy >= best_accuracy:
            best_accuracy, best_epoch = accuracy, epoch
            best_weights = copy.deepcopy(network.state_dict())
        elif epoch - best_epoch >= config.patience:
            break
    network.load_state_dict(best_weights)


def _teachable(examples: Sequence[Example], candidates: int) -> list[Example]:
    """Keep the nearest candidates, and the rows whose speaker is among them."""
    return [
        example._replace(question=example.question._replace(context=context))
        for example in examples
        if example.speaker in (context := example.question.context.nearest(candidates)).characters
    ]


def _accuracy(network: MentionNetwork, examples: Sequence[Example]) -> float:
    found = chances(network, [example.question for example in examples])
    right = sum(
        int(question.context.characters[chance.argmax()]) == speaker
        for (question, speaker, _), chance in zip(examples, found, strict=True)
        if len(chance)
    )
    return right / max(len(examples), 1)
