"""The MLflow run of the stage that this process is. It is made when the stage first logs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from time import time

from tasks.harness.inputs import Inputs


class _Run:
    """A stage that is retried, resumed or forced on the same inputs carries on in the same run."""

    def __init__(self, inputs: Inputs, start: float) -> None:
        from tasks.tracking.store import KEY, Experiment, key  # takes seconds to import

        self.experiment = experiment = Experiment(Path(), "stages")
        self.client = client = experiment.client
        own = key(asdict(inputs))
        earlier = experiment.runs(f"tags.stage = '{inputs.stage}'")
        for run in earlier:
            if run.info.status == "RUNNING":
                client.set_terminated(run.info.run_id, "KILLED")
        self.logged: set[tuple[str, int, float]] = set()
        if same := next((run for run in earlier if run.data.tags.get(KEY) == own), None):
            self.id: str = same.info.run_id
            client.update_run(self.id, "RUNNING")
            for name in same.data.metrics:
                history = client.get_metric_history(self.id, name)
                self.logged |= {(name, point.step, point.value) for point in history}
        else:
            tags = experiment.origin(inputs) | {KEY: own}
            self.id = experiment.create(inputs.stage, inputs.params, tags, start)


_stage: tuple[Inputs, float]
_run: _Run | None = None


@contextmanager
def tracked(inputs: Inputs) -> Iterator[None]:
    global _stage
    _stage, status = (inputs, time()), "FAILED"
    try:
        yield
        status = "FINISHED"
    finally:
        if _run:
            _run.client.set_terminated(_run.id, status)


def inputs() -> Inputs:
    return _stage[0]


def log_metrics(metrics: Mapping[str, float], step: int = 0) -> None:
    run = _opened()
    new = {name: value for name, value in metrics.items() if (name, step, value) not in run.logged}
    run.experiment.log(run.id, new, step)


def log_files(*files: Path) -> None:
    run = _opened()
    for file in files:
        run.client.log_artifact(run.id, str(file))


def _opened() -> _Run:
    global _run
    _run = _run or _Run(*_stage)
    return _run
