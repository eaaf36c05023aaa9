"""Report how long each stage of the `cpu` profile took, from Prefect's record of the flow."""

import os
import platform
import statistics
import sys
from collections import defaultdict
from itertools import count
from pathlib import Path

from flows.running import server
from flows.running.graph import read_graph
from quoth.evaluation.markdown import table
from tasks.profile import CPU, PROJECT

_PAGE = """\
# Time of each stage

`python -m benchmarks.stages reports/stages.md` wrote this page from Prefect's record of the
`reproduce` flow, on {cores} cores ({machine}). Each stage has one core, and others run beside it.
Its time is that of its last run, with the seconds that DVC takes before and after.

{stages}

In all, {minutes:.0f} minutes of one core.{untimed}
"""
_RUNS_A_REQUEST = 200


def recorded_seconds() -> dict[str, float]:
    from prefect import get_client
    from prefect.client.schemas.filters import FlowRunFilter
    from prefect.client.schemas.sorting import TaskRunSort

    flows = FlowRunFilter.model_validate({"name": {"any_": [f"reproduce {CPU}"]}})
    seconds: dict[str, float] = {}
    with get_client(sync_client=True) as client:
        for offset in count(0, _RUNS_A_REQUEST):
            runs = client.read_task_runs(
                flow_run_filter=flows,
                sort=TaskRunSort.EXPECTED_START_TIME_ASC,
                limit=_RUNS_A_REQUEST,
                offset=offset,
            )
            if not runs:
                break
            ran = (run for run in runs if run.state_name == "Completed")  # and not "Cached"
            seconds |= {run.name: run.total_run_time.total_seconds() for run in ran}
    return seconds


def main(report: Path) -> None:
    with server.any_server():
        seconds = recorded_seconds()
    groups, untimed = defaultdict(list), set()
    for stage in read_graph(PROJECT):
        group = f"`{stage.partition('@')[0]}`"
        if stage in seconds:
            groups[group].append(seconds[stage])
        else:
            untimed.add(group)
    rows = [
        [group, str(len(times)), f"{statistics.median(times):.0f}", f"{sum(times) / 60:.1f}"]
        for group, times in sorted(groups.items(), key=lambda item: -sum(item[1]))
    ]
    page = _PAGE.format(
        cores=os.cpu_count(),
        machine=platform.machine(),
        stages=table(["Stage", "Count", "Median seconds", "Minutes in all"], rows),
        minutes=sum(map(sum, groups.values())) / 60,
        untimed=f" Not run by the flow: {', '.join(sorted(untimed))}." if untimed else "",
    )
    report.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
