"""Learn where dashed speech stops, from novels whose quotation marks have been taken out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from quoth.book import Book, Span
from quoth.book.dashes import tagger
from quoth.book.dashes.encoding import Batch, stack
from quoth.book.dashes.lessons import Lesson, epoch, make_lessons
from quoth.book.dashes.network import DashNetwork
from quoth.neural.optimiser import Optimiser
from quoth.neural.tracing import save_quantised, trace

_PADDING = -1
_CRUDE_WEIGHT = 0.3
_TOKENS, _CLAUSES = {0: "tokens", 1: "paragraphs"}, {0: "clauses", 1: "paragraphs"}


@dataclass(frozen=True)
class DashesConfig:
    seed: int
    words: int
    word_width: int
    width: int
    dropout: float
    forgotten_words: float
    epochs: int
    batch_tokens: int
    learning_rate: float
    weight_decay: float


def train(
    books: Iterable[tuple[Book, Sequence[Span]]], config: DashesConfig, folder: Path
) -> list[float]:
    """Fit on books in a dash convention, each with its true spans, and write what `Tagger` reads.

    Returns each epoch's mean loss.
    """
    torch.manual_seed(config.seed)
    rng = np.random.default_rng(config.seed)
    words, lessons = make_lessons(books, config.words)
    network = DashNetwork(len(words) + 1, config.word_width, config.width, config.dropout)
    optimiser, means = Optimiser(network, config.weight_decay), []
    for number in range(config.epochs):
        batches, losses = epoch(lessons, config.batch_tokens, rng), []
        for step, batch in enumerate(batches):
            loss = _loss(network, batch, config.forgotten_words) / config.batch_tokens
            optimiser.descend(
                loss, config.learning_rate, (number + (step + 0.5) / len(batches)) / config.epochs
            )
            losses.append(loss.item())
        means.append(float(np.mean(losses)))
    _export(network.eval(), words, lessons[0], folder)
    return means


def _inputs(batch: Sequence[Lesson]) -> Batch[Tensor]:
    return Batch(*map(torch.from_numpy, stack([lesson.paragraph for lesson in batch])))


def _loss(network: DashNetwork, batch: Sequence[Lesson], forgotten_words: float) -> Tensor:
    inputs = _inputs(batch)
    inputs.symbols[..., 0] *= torch.rand(inputs.owners.shape) >= forgotten_words
    states = pad_sequence(
        [torch.from_numpy(lesson.is_speech).float() for lesson in batch], padding_value=_PADDING
    )
    breaks, crude = network(*inputs)
    given_the_last = torch.where(states[:-1] == 1, breaks[..., 1], breaks[..., 0])
    return _errors(given_the_last, states[1:]) + _CRUDE_WEIGHT * _errors(crude, states)


def _errors(logits: Tensor, states: Tensor) -> Tensor:
    real = states != _PADDING
    return binary_cross_entropy_with_logits(logits[real], states[real], reduction="sum")


def _export(network: DashNetwork, words: Sequence[str], example: Lesson, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / tagger.VOCABULARY).write_text("\n".join(words) + "\n", encoding="utf-8")
    model = trace(
        network,
        _inputs([example]),
        inputs=Batch(_TOKENS, _TOKENS, _TOKENS, _CLAUSES)._asdict(),
        outputs={"breaks": _CLAUSES | {0: "breaks"}, "crude": _CLAUSES},
    )
    save_quantised(model, folder / tagger.NETWORK, embeddings=True)
