"""Train one model's scorer with one voice, and save it with its answers on the model's folds.

With the voice `none`, the nearest mention is scored beside it.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import polars as pl
import torch
from safetensors.torch import save_model

from quoth.attributors.mention.architecture import SCORER, Architecture
from quoth.attributors.mention.experiment import GOLD, Experiment
from quoth.attributors.mention.network import MentionNetwork
from quoth.attributors.mention.training import TrainingConfig
from quoth.evaluation.folds import training_novels
from quoth.evaluation.rows import of_run
from tasks import read_params
from tasks.mention import log_epoch
from tasks.tracking.scores import log_answers


def predict(
    experiment: Experiment, network: MentionNetwork, voice: str, tested: Sequence[tuple[str, str]]
) -> pl.DataFrame:
    """`tested` holds each novel's fold and name."""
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
    return pl.concat(rows).drop("text", "span")


def main(
    voice: str,
    model: str,
    contexts: Path,
    labels: Path,
    encoder: Path,
    target: Path,
    weights: Path,
    vectors: Path | None = None,
) -> None:
    params = read_params()
    target.mkdir(parents=True)
    weights.mkdir(parents=True)
    if vectors and not any(vectors.iterdir()):
        return
    torch.set_num_threads(1)
    experiment = Experiment(contexts, labels, vectors)
    network = experiment.train(
        training_novels(params["folds"], model),
        Architecture(**params["mention"]["architecture"]),
        encoder,
        TrainingConfig(**params["mention"]["training"]),
        log_epoch,
    )
    save_model(network, str(weights / SCORER))
    tested = [
        (name, novel)
        for name, fold in params["folds"].items()
        if fold["model"] == model
        for novel in fold["novels"]
    ]
    (rows := predict(experiment, network, voice, tested)).write_parquet(target / "rows.parquet")
    log_answers(rows.filter(attributor="mention"))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], *map(Path, sys.argv[3:]))
