"""Train the pretrained dialogue networks on all annotated novels but one fold."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.export import export
from quoth.attributors.dialogue.teaching import labelled
from quoth.evaluation.folds import training_novels
from tasks import read_params
from tasks.phases import run_phase


def self_labelled(checkpoint: Checkpoint, novels: Path, sure: float) -> list[Example]:
    with TemporaryDirectory() as folder:
        export(checkpoint, Path(folder))
        networks = model.load(Path(folder)).networks
    return [labelled(Example.load(file).grid, networks, sure) for file in sorted(novels.iterdir())]


def main(name: str, prepared: Path, unlabelled: Path, pretrained: Path, target: Path) -> None:
    params = read_params()["dialogue"]
    novels = training_novels(read_params()["folds"], name)
    annotated = [Example.load(prepared / f"{novel}.parquet") for novel in novels]
    checkpoint = Checkpoint.load(pretrained)
    run_phase(checkpoint.network, params["tuning"], annotated)
    taught = self_labelled(checkpoint, unlabelled, params["sure"])
    run_phase(checkpoint.network, params["teaching"], annotated, taught)
    run_phase(checkpoint.network, params["finish"], annotated)
    checkpoint.save(target)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
