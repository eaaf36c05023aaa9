"""The stages of `dvc.yaml`, as DVC reads them."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import networkx
from dvc.exceptions import DvcException
from dvc.repo import Repo, lock_repo

from quoth import QuothError


@dataclass(frozen=True)
class Stage:
    name: str
    upstream: frozenset[str]  # the stages whose outputs it reads
    downstream: frozenset[str]  # all that follow from it
    is_stale: bool  # in itself; one that is not may still have to follow its upstream
    # These three are the stage's `meta`.
    memory: float = 2  # GB
    gpu: bool = False
    network: bool = False


def read_graph(root: Path, targets: Iterable[str] = ()) -> dict[str, Stage]:
    """Return `targets` and all that they need, or every stage."""
    try:
        with Repo(str(root), _wait_for_lock=True) as repo:
            graph = repo.index.graph  # an edge leads from a stage to one that it needs
            named = {stage.name: stage for stage in graph}
            chosen = {named[name] for target in targets for name in _matches(target, named)}
            needed = chosen.union(*(networkx.descendants(graph, stage) for stage in chosen))
            # `repo.status` would read the pipeline again for each target.
            with lock_repo(repo):
                stale = {stage for stage in needed or graph if stage.status(check_updates=True)}
    except DvcException as error:
        raise QuothError(f"DVC cannot read the pipeline: {error}") from error
    return {
        stage.name: Stage(
            stage.name,
            frozenset(one.name for one in graph.successors(stage)),
            frozenset(one.name for one in networkx.ancestors(graph, stage)),
            stage in stale,
            **stage.meta or {},
        )
        for stage in graph
        if stage in needed or not chosen
    }


def _matches(target: str, names: Iterable[str]) -> list[str]:
    """A target is a stage, such as `train@0`, or a group, such as `train`."""
    target = target.strip()
    if matches := [name for name in names if target in (name, name.partition("@")[0])]:
        return matches
    known = {*names, *(name.partition("@")[0] for name in names)}
    close = "".join(f" Did you mean {name}?" for name in get_close_matches(target, known, 1))
    raise QuothError(f"There is no stage {target!r}.{close} `dvc stage list` names them.")
