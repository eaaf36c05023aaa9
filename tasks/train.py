"""Train the dialogue networks on a teacher's labels, and on all annotated novels but one fold."""

import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import torch

from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.exercises import TrainingConfig
from quoth.attributors.dialogue.network import NetworkConfig
from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.attributors.dialogue.training import train, untrained
from quoth.evaluation.folds import training_novels
from tasks import read_params
from tasks.tracking.stage_run import log_metrics


def trained(
    model: str,
    prepared: Path,
    word_vectors: Path,
    phases: Iterable[dict[str, Any]],
    taught: Iterable[Path] = (),
) -> Checkpoint:
    """Train through each phase in turn. A phase's settings replace those of `dialogue.training`."""
    params = read_params()
    novels = training_novels(params["folds"], model)
    annotated = [Example.load(prepared / f"{novel}.parquet") for novel in novels]
    labelled = list(map(Example.load, taught))
    vocabulary, vectors = WordVectors.load(word_vectors)
    config, shared = NetworkConfig(**params["dialogue"]["network"]), params["dialogue"]["training"]
    # One thread gives the same weights on any number of cores, and lets folds run side by side.
    torch.set_num_threads(1)
    network = untrained(vectors, config, shared["seed"])
    runs = (train(network, annotated, labelled, TrainingConfig(**shared | one)) for one in phases)
    for epoch, loss in enumerate(chain.from_iterable(runs), 1):
        print(f"epoch {epoch}: loss {loss:.3f}", flush=True)
        log_metrics({"loss": loss}, epoch)
    return Checkpoint(vocabulary, config, network)


def main(model: str, prepared: Path, word_vectors: Path, taught: Path, target: Path) -> None:
    phases: list[dict[str, Any]] = [{}, read_params()["dialogue"]["finish"]]
    target.parent.mkdir(parents=True, exist_ok=True)
    trained(model, prepared, word_vectors, phases, sorted(taught.iterdir())).save(target)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
