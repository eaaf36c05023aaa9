"""Train quoth's own voice, and export it."""

import sys
from pathlib import Path

import numpy as np
import polars as pl
import torch

from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.voices.idiolect.distillation import FeatureVectors
from quoth.voices.idiolect.export import export
from quoth.voices.idiolect.training import TrainingConfig, train
from tasks import read_params
from tasks.tracking.stage_run import log_metrics

_POINTS = 30  # of the curve. One step's loss says little, since episodes differ in shape.

if __name__ == "__main__":
    shippable, distilled, word_vectors, target = map(Path, sys.argv[1:])
    corpora = {
        one: pl.read_parquet(shippable / f"{one}.parquet") for one in ("scene", "play", "novel")
    }
    manner, topics = FeatureVectors.load(distilled), WordVectors.load(word_vectors)
    config = TrainingConfig(**read_params()["idiolect"]["training"])
    torch.set_num_threads(1)
    losses: list[float] = []
    export(*train(corpora, manner, topics, config, losses.append), target)
    for steps in np.array_split(np.arange(len(losses)), min(_POINTS, len(losses))):
        log_metrics({"loss": float(np.take(losses, steps).mean())}, int(steps[-1]) + 1)
