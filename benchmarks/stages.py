"""Report how long each stage of the `cpu` profile took, from the stages' own records."""

import platform
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from dvc.repo import Repo

from quoth.evaluation.markdown import table
from tasks.harness import cost
from tasks.profile import PROJECT

_PAGE = """\
# Time of each stage

`python -m benchmarks.stages reports/stages.md` wrote this page, on {machine}. A stage's time is
the processor time of its last run, without DVC's own. One that resumed counts only that run.

{stages}

In all, {minutes:.0f} minutes of one core.{untimed}
"""
_UNTIMED = " Some or all of these have no record: {}."


def main(report: Path) -> None:
    seconds = cost.recorded(PROJECT)
    groups, untimed = defaultdict(list), set()
    with Repo(str(PROJECT)) as repo:
        stages = [stage.name for stage in repo.index.stages]
    for stage in stages:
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
        machine=platform.machine(),
        stages=table(["Stage", "Count", "Median seconds", "Minutes in all"], rows),
        minutes=sum(map(sum, groups.values())) / 60,
        untimed=_UNTIMED.format(", ".join(sorted(untimed))) if untimed else "",
    )
    report.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
