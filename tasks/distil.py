"""Distil the teacher into a vector for each common feature."""

import sys
from pathlib import Path

import polars as pl
import torch

from quoth.voices.idiolect.distillation import distil
from quoth.voices.uar import Uar
from tasks import read_params
from tasks.tracking.stage_run import log_metrics

if __name__ == "__main__":
    works, teacher, target = map(Path, sys.argv[1:])
    torch.set_num_threads(1)
    utterances = pl.read_parquet(works)["utterances"].explode().unique(maintain_order=True)
    voice = Uar.load(str(teacher), cache=".cache/encodings")
    distilled = distil(voice, utterances.to_list(), **read_params()["idiolect"]["distillation"])
    distilled.save(target)
    log_metrics({"utterances": len(utterances), "features": len(distilled.hashes)})
