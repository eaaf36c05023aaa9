"""Train quoth's own voice, and export it."""

import sys
from pathlib import Path

import polars as pl
import torch

from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.voices.idiolect.distillation import FeatureVectors
from quoth.voices.idiolect.export import export
from quoth.voices.idiolect.training import TrainingConfig, train
from tasks import read_params

if __name__ == "__main__":
    shippable, distilled, word_vectors, target = map(Path, sys.argv[1:])
    corpora = {
        one: pl.read_parquet(shippable / f"{one}.parquet") for one in ("scene", "play", "novel")
    }
    manner, topics = FeatureVectors.load(distilled), WordVectors.load(word_vectors)
    config = TrainingConfig(**read_params()["idiolect"]["training"])
    torch.set_num_threads(1)
    export(*train(corpora, manner, topics, config), target)
