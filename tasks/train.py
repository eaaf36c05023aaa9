"""Train the dialogue network without one fold's novels, or on all of them."""

import sys
from pathlib import Path

import torch

from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.network import NetworkConfig
from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.attributors.dialogue.training import TrainingConfig, train
from quoth.evaluation.folds import training_novels
from tasks import read_params
from tasks.tracking.stage_run import log_metrics


def log_epoch(epoch: int, loss: float) -> None:
    print(f"epoch {epoch}: loss {loss:.3f}", flush=True)
    log_metrics({"loss": loss}, epoch)


def main(model: str, prepared: Path, word_vectors: Path, target: Path) -> None:
    params = read_params()
    novels = training_novels(params["folds"], model)
    vocabulary, vectors = WordVectors.load(word_vectors)
    config = NetworkConfig(**params["dialogue"]["network"])
    # One thread gives the same weights on any number of cores, and lets folds run side by side.
    torch.set_num_threads(1)
    network = train(
        [Example.load(prepared / f"{novel}.parquet") for novel in novels],
        vectors,
        config,
        TrainingConfig(**params["dialogue"]["training"]),
        on_epoch=log_epoch,
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    Checkpoint(vocabulary, config, network).save(target)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
