"""Train UAR on DramaCV's Scene or Play instance."""

import sys
from pathlib import Path

import polars as pl
import torch
from tqdm import tqdm

from quoth.voices import uar
from quoth.voices.uar import checkpoint
from quoth.voices.uar.training import Progress, TrainingConfig, train
from tasks import read_params
from tasks.resuming import resume_file
from tasks.tracking.stage_run import log_metrics


def main(instance: str, collections: Path, validation: Path, encoder: Path, target: Path) -> None:
    params = read_params()["uar"]
    config = TrainingConfig(**params["training"] | params["instances"][instance])
    code = sorted(Path(uar.__file__).parent.glob("*.py"))
    inputs = [collections, validation, *sorted(encoder.iterdir()), *code]
    resume = resume_file([vars(config), params["network"]], inputs)
    torch.set_num_threads(params["threads"] or torch.get_num_threads())

    with tqdm(unit="step", mininterval=1 if sys.stderr.isatty() else 60) as bar:

        def show(progress: Progress) -> None:
            bar.total = progress.steps
            bar.set_postfix(loss=f"{progress.loss:.2f}", refresh=False)
            bar.update(progress.step - bar.n)
            log_metrics({"loss": progress.loss}, progress.step)
            if progress.auc is not None:
                log_metrics({"validation.auc": progress.auc}, progress.step)
                bar.write(f"step {progress.step}: validation AUC {progress.auc:.1f}", sys.stderr)

        network = checkpoint.untrained(str(encoder), **params["network"], seed=config.seed)
        trained, validated = pl.read_parquet(collections), pl.read_parquet(validation)
        checkpoint.save(train(network, trained, validated, config, resume, show), target)
    resume.unlink()


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
