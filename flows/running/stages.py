"""Run DVC's stages as Prefect tasks. DVC stays the one cache."""

import subprocess
import sys
import threading
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from prefect import State, get_run_logger, task
from prefect.cache_policies import NO_CACHE
from prefect.futures import PrefectFuture
from prefect.states import Completed

from flows.running.capacity import Capacity
from flows.running.graph import Stage
from flows.running.lifeline import Lifeline
from quoth import QuothError
from tasks import PARAMS, read_params
from tasks.harness.inputs import Inputs
from tasks.profile import environment

RETRY_DELAYS: list[float] = [10, 30, 90]  # seconds, for what uses the network
_reading = threading.Lock()  # DVC's objects are not made for threads


class Outcome(StrEnum):
    UNCHANGED = "Its outputs are up to date."
    RESTORED = "Its outputs came from DVC's run cache."
    RAN = "It ran."


def run_stages(root: Path, stages: Mapping[str, Stage]) -> list[str]:
    """Run what is out of date, and return those that ran. A failure stops only what needs it."""
    order = TopologicalSorter({name: one.upstream & stages.keys() for name, one in stages.items()})
    order.prepare()
    capacity = cache(Capacity.of_machine)  # slow, and not needed if all is cached
    futures: dict[str, PrefectFuture[Any]] = {}
    states: dict[str, State[Any]] = {}
    ended: SimpleQueue[Stage] = SimpleQueue()
    waiting: list[Stage] = []
    asked: set[Stage] = set()
    with Lifeline(root / ".dvc/tmp/lock") as lifeline:
        while True:
            waiting += [stages[name] for name in order.get_ready()]
            for stage in sorted(waiting, key=lambda one: (-len(one.downstream), one.name)):
                upstream = sorted(stage.upstream & stages.keys())
                share = None
                if stage.is_stale or any(
                    states[up].message != Outcome.UNCHANGED for up in upstream
                ):
                    if (share := capacity().take(stage)) is None:
                        continue
                    asked.add(stage)
                waiting.remove(stage)
                future = _submit(root, stage, share, lifeline, [futures[up] for up in upstream])
                future.add_done_callback(lambda _, stage=stage: ended.put(stage))  # type: ignore[misc]
                futures[stage.name] = future
            if len(states) == len(futures):
                break
            if (stage := ended.get()) in asked:
                capacity().release(stage)
            futures[stage.name].wait()
            states[stage.name] = futures[stage.name].state
            if states[stage.name].is_completed():
                order.done(stage.name)
    if failed := [name for name, state in states.items() if not state.is_completed()]:
        raise QuothError(
            f"{', '.join(failed)} failed, and {len(stages) - len(states)} later stages were not "
            "started. The log says why. The next run carries on from here."
        )
    return [name for name, state in states.items() if state.message == Outcome.RAN]


def _submit(
    root: Path,
    stage: Stage,
    share: dict[str, str] | None,
    lifeline: Lifeline,
    upstream: list[PrefectFuture[Any]],
) -> PrefectFuture[Any]:
    """With no `share` of the machine, the stage is known to be up to date."""

    @task(
        name=stage.name.partition("@")[0],
        task_run_name=stage.name,
        cache_policy=NO_CACHE,
        retries=len(RETRY_DELAYS) * stage.network,
        retry_delay_seconds=RETRY_DELAYS,
        retry_condition_fn=lambda *_: not lifeline.is_cut,
    )
    def run() -> State[Any]:
        outcome = Outcome.UNCHANGED
        if share is not None:
            before = _inputs(root, stage)
            outcome = _repro(root, stage, share, lifeline)
            # The stage checks its inputs as it ends, but DVC reads them some seconds after that.
            while outcome == Outcome.RAN and before != (before := _inputs(root, stage)):
                get_run_logger().warning("Its inputs changed before DVC had filed its outputs.")
                outcome = _repro(root, stage, share, lifeline, "--force")
        return Completed(name="Completed" if outcome == Outcome.RAN else "Cached", message=outcome)

    return run.submit(return_state=False, wait_for=upstream)


def _inputs(root: Path, stage: Stage) -> Inputs:
    with _reading:
        return Inputs.of(root, stage.name, read_params(root / PARAMS))


def _repro(
    root: Path, stage: Stage, share: dict[str, str], lifeline: Lifeline, *options: str
) -> Outcome:
    command = [sys.executable, "-m", "dvc", "--wait-for-lock", "repro", "-s", stage.name, *options]
    own = environment(root) | share | {"PYTHONUNBUFFERED": "1"}
    outcome = Outcome.RESTORED
    with lifeline.start(
        command, cwd=root, env=own, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as dvc:
        for line in filter(None, map(str.rstrip, dvc.stdout or ())):
            get_run_logger().info("%s", line)
            if line.startswith(f"Running stage '{stage.name}'"):
                outcome = Outcome.RAN
            elif line.startswith(f"Stage '{stage.name}' didn't change"):
                outcome = Outcome.UNCHANGED
    if dvc.returncode:
        raise QuothError(f"{stage.name} failed. Its log says why.")
    return outcome
