"""What the stages that train the dialogue networks share."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import torch

from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.exercises import TrainingConfig
from quoth.attributors.dialogue.network import DialogueNetwork
from quoth.attributors.dialogue.training import train
from tasks import read_params
from tasks.tracking.stage_run import log_metrics

_epochs = count(1)


def run_phase(
    network: DialogueNetwork,
    settings: dict[str, Any],
    annotated: Sequence[Example] = (),
    taught: Sequence[Example] = (),
) -> None:
    """Train in place. `settings` replace those of `dialogue.training`."""
    # One thread gives the same weights on any number of cores, and lets stages run side by side.
    torch.set_num_threads(1)
    config = TrainingConfig(**read_params()["dialogue"]["training"] | settings)
    for loss in train(network, annotated, taught, config):
        print(f"epoch {(epoch := next(_epochs))}: loss {loss:.3f}", flush=True)
        log_metrics({"loss": loss}, epoch)
