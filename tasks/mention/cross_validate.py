"""Train one model's scorer with one voice, and save its answers on the model's folds.

With the voice `none`, the scorer is kept too, and the nearest mention is scored beside it.
"""

import sys
from pathlib import Path

import polars as pl
import torch
from safetensors.torch import save_model

from quoth.attributors.mention.architecture import SCORER, Architecture
from quoth.attributors.mention.experiment import GOLD, Experiment
from quoth.attributors.mention.training import TrainingConfig
from quoth.evaluation.folds import training_novels
from quoth.evaluation.rows import of_run
from tasks import read_params
from tasks.mention import print_epoch


def main(
    voice: str, model: str, contexts: Path, labels: Path, encoder: Path, target: Path, own: Path
) -> None:
    """`own` is the folder of the voice's vectors or, for `none`, the one to keep the scorer in."""
    params = read_params()
    experiment = Experiment(contexts, labels, None if voice == "none" else own)
    target.mkdir(parents=True)
    if experiment.voices and not any(own.iterdir()):
        return
    torch.set_num_threads(1)
    network = experiment.train(
        training_novels(params["folds"], model),
        Architecture(**params["mention"]["architecture"]),
        encoder,
        TrainingConfig(**params["mention"]["training"]),
        print_epoch,
    )
    tested = [
        (name, novel)
        for name, fold in params["folds"].items()
        if fold["model"] == model
        for novel in fold["novels"]
    ]
    rows = [
        of_run(experiment.predict(network, novel, setting), "mention", voice, setting, fold)
        for fold, novel in tested
        for setting in experiment.settings
    ]
    if not experiment.voices:
        rows += [
            of_run(experiment.predict_nearest(novel), "nearest", voice, GOLD, fold)
            for fold, novel in tested
        ]
        own.mkdir(parents=True)
        save_model(network, str(own / SCORER))
    pl.concat(rows).drop("text", "span").write_parquet(target / "rows.parquet")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], *map(Path, sys.argv[3:]))
