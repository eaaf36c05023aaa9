"""Train UAR on segments of plays, with the other characters of a segment as the negatives."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

import numpy as np
import polars as pl
import torch

from quoth.evaluation.verification import mean_auc
from quoth.export.destination import replace_file
from quoth.neural.dropout import quicken_dropout
from quoth.neural.hardware import best_device, mixed_precision
from quoth.voices import Collection
from quoth.voices.collections import segments
from quoth.voices.contrast import contrastive_loss
from quoth.voices.uar import Uar
from quoth.voices.uar.network import UarNetwork

_SECONDS_BETWEEN_SAVES = 120


@dataclass(frozen=True)
class TrainingConfig:
    seed: int
    epochs: int
    max_steps: int | None
    batch_size: int  # segments
    utterances: int  # in each of a character's two samples
    frozen_layers: int
    learning_rate: float
    decays: bool  # warm the rate up, then lower it to nothing
    temperature: float
    pretrained_share: float = 0  # of the encoder's weights in the result, which curbs overfitting


@dataclass(frozen=True)
class Progress:
    step: int
    steps: int
    loss: float
    auc: float | None  # on the validation set, at the end of an epoch


def train(
    network: UarNetwork,
    collections: pl.DataFrame,
    validation: pl.DataFrame,
    config: TrainingConfig,
    checkpoint: Path,
    on_step: Callable[[Progress], None] = lambda progress: None,
) -> UarNetwork:
    """Return the network as it was after its best epoch. Resumes from `checkpoint` if it exists."""
    device = best_device()
    network.to(device).freeze(config.frozen_layers)
    quicken_dropout(network)
    if device.type == "cuda":
        network.transformer.gradient_checkpointing_enable({"use_reentrant": False})  # type: ignore[no-untyped-call]
    trained = {name: one for name, one in network.named_parameters() if one.requires_grad}
    pretrained = _copy(trained)
    optimiser = torch.optim.AdamW(trained.values(), fused=True)
    state: dict[str, Any] = {"step": 0, "auc": -1.0}
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device, weights_only=True)
        network.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])

    casts = [segment["utterances"].to_list() for segment in segments(collections)]
    per_epoch = math.ceil(len(casts) / config.batch_size)
    steps = min(config.epochs * per_epoch, config.max_steps or config.epochs * per_epoch)
    saved = monotonic()
    for step in range(state["step"], steps):
        # Every draw is seeded by its step, so a resumed run is the same as an unbroken one.
        epoch, place = divmod(step, per_epoch)
        order = np.random.default_rng([config.seed, epoch]).permutation(len(casts))
        batch = [
            casts[number] for number in order[place * config.batch_size :][: config.batch_size]
        ]
        done = (step + 0.5) / steps
        scale = min(done / 0.05, 1 - done) if config.decays else 1
        optimiser.param_groups[0]["lr"] = config.learning_rate * scale
        loss = _step(
            network, optimiser, batch, config, np.random.default_rng([config.seed, 1, step])
        )

        auc = None
        if place + 1 == per_epoch or step + 1 == steps:
            reached = _copy(trained)
            blended = reached | {
                name: one.lerp(pretrained[name], config.pretrained_share)
                for name, one in reached.items()
                if name.startswith("transformer.")
            }
            network.load_state_dict(blended, strict=False)
            if (auc := mean_auc(Uar(network), validation)) > state["auc"]:
                state |= {"auc": auc, "best": blended}
            network.load_state_dict(reached, strict=False)
        if auc is not None or monotonic() - saved > _SECONDS_BETWEEN_SAVES:
            state |= {"step": step + 1, "weights": trained, "optimiser": optimiser.state_dict()}
            _save(state, checkpoint)
            saved = monotonic()
        on_step(Progress(step + 1, steps, loss, auc))
    network.load_state_dict(state["best"], strict=False)
    return network.cpu().eval()


def _step(
    network: UarNetwork,
    optimiser: torch.optim.Optimizer,
    batch: Sequence[Sequence[Collection]],
    config: TrainingConfig,
    rng: np.random.Generator,
) -> float:
    torch.manual_seed(rng.integers(2**32))
    samples = [
        [said[number] for number in half.tolist()]
        for cast in batch
        for said in cast
        for half in rng.choice(len(said), (2, config.utterances), replace=False)
    ]
    with mixed_precision(network.linear.weight.device):
        vectors = network.train()(samples)
    by_segment = vectors.split([2 * len(cast) for cast in batch])
    loss = torch.stack([contrastive_loss(one, config.temperature) for one in by_segment]).sum()
    optimiser.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    optimiser.step()
    return loss.item() / len(batch)


def _copy(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {name: one.detach().clone() for name, one in weights.items()}


def _save(state: dict[str, Any], path: Path) -> None:
    torch.save(state, buffer := io.BytesIO())
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, [buffer.getvalue()])
