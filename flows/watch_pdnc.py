"""Score each new release of PDNC with the models that exist."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from prefect import State, flow, get_run_logger, task
from prefect.artifacts import create_markdown_artifact
from prefect.cache_policies import NO_CACHE
from prefect.states import Completed

from flows.running.graph import Stage, read_graph
from flows.running.stages import RETRY_DELAYS, run_stages
from flows.running.workspace import Profile, held
from quoth import QuothError
from quoth.corpora.sources import newest_commit
from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import listed
from tasks import PARAMS, read_params
from tasks.profile import RELEASE, dvc, params_of, root_of
from tasks.release import pin
from tasks.release.fetch import BrokenReleaseError, fetched

_FIRST_STAGE = "fetch_release"
_HEADING = (
    "# The release of PDNC to score beside the pinned one. The watch-pdnc flow writes this file.\n"
)


@flow(name="watch-pdnc", flow_run_name="watch PDNC for {profile}")
def watch_pdnc(profile: Profile = Profile("cpu"), repository: str = "") -> State[Any]:  # noqa: B008
    """Ask for PDNC's newest commit. If there is a new one, check it and score it. Nothing trains.

    Args:
        profile: Whose models score the release. It must be up to date.
        repository: A git address or folder. By default it is pdnc.repository in the params.
    """
    params = params_of(profile)
    repository = _address(repository or params["pdnc"]["repository"])
    commit = ask_upstream(repository)
    up_to_date: State[Any] = Completed(
        name="NoRelease", message=f"The results are those of {commit[:7]}."
    )
    if commit == _scored_commit(root_of(profile), params):
        return up_to_date
    with held(profile) as root:
        params = read_params(root / PARAMS)
        if commit == _scored_commit(root, params):  # by a run that this one waited for
            return up_to_date
        source = {"repository": repository, "commit": commit, "pin": pin(params)}
        affected = _stages_to_rerun(root, profile)
        check_release(root, source)
        before = _read(root, "metrics")
        with _undone_on_failure(root, affected):
            (root / RELEASE).write_text(_HEADING + yaml.safe_dump(source), encoding="utf-8")
            run_stages(root, _stages_to_rerun(root, profile))
        changes = describe(commit, _read(root, "release"), before, _read(root, "metrics"))
    get_run_logger().info("%s", changes)
    create_markdown_artifact(changes, f"pdnc-release-{profile}", f"What {commit[:7]} changed")
    return Completed(message=f"Scored {commit[:7]}.")


@task(
    task_run_name="ask upstream",
    retries=1,
    retry_delay_seconds=RETRY_DELAYS[0],
    cache_policy=NO_CACHE,
)
def ask_upstream(repository: str) -> str:
    return newest_commit(repository)


@task(
    task_run_name="check the release",
    retries=len(RETRY_DELAYS),
    retry_delay_seconds=RETRY_DELAYS,
    retry_condition_fn=lambda _, __, state: not isinstance(state.data, BrokenReleaseError),
    cache_policy=NO_CACHE,
)
def check_release(root: Path, source: dict[str, str]) -> None:
    """DVC deletes a stage's outputs first, so the data is checked before DVC hears of it."""
    with fetched(source, root / "data/pdnc", root, read_params(root / PARAMS)) as (release, _):
        get_run_logger().info("%d novels are new or corrected.", len(release.novels))


def describe(
    commit: str, release: dict[str, Any], before: dict[str, float], after: dict[str, float]
) -> str:
    rows = [
        [f"`{name}`", before.get(name, "–"), after.get(name, "–")]
        for name in sorted(before | after)
        if before.get(name) != after.get(name)
    ]
    novels = (
        f"- {kind.title()}: {listed(release[kind])}" for kind in ("new", "corrected", "removed")
    )
    return "\n".join(
        [
            f"# PDNC {commit[:7]}\n\nNovels, against the pinned release:\n",
            *novels,
            f"\n{len(rows)} of {len(before | after)} figures changed.\n",
            table(["Figure", "Before", "After"], rows) if rows else "",
        ]
    )


def _address(repository: str | None) -> str:
    if not repository:
        raise QuothError("This profile reads PDNC from a folder. Give a repository to watch.")
    if (url := urlsplit(repository)).password or (url.username and url.scheme.startswith("http")):
        raise QuothError(f"{RELEASE} would keep those credentials. Use git's credential helper.")
    return (
        str(folder.resolve()) if (folder := Path(repository).expanduser()).is_dir() else repository
    )


def _scored_commit(root: Path, params: dict[str, Any]) -> str | None:
    """Go by the reports, which are written last, so that a killed run is taken up again."""
    scored = _read(root, "release")
    commit: str | None = scored["commit"] if scored.get("pin") == pin(params) else None
    return commit or params["pdnc"]["commit"]


def _stages_to_rerun(root: Path, profile: str) -> dict[str, Stage]:
    stages = read_graph(root, ["report"])
    own = {_FIRST_STAGE, *stages[_FIRST_STAGE].downstream}
    if stale := [name for name, stage in stages.items() if stage.is_stale and name not in own]:
        raise QuothError(
            f"{len(stale)} stages, such as {stale[0]}, are out of date, so a change could not be "
            f"put down to the release. First run: python -m flows reproduce --profile {profile}"
        )
    return {name: stage for name, stage in stages.items() if name in own}


@contextmanager
def _undone_on_failure(root: Path, stages: Iterable[str]) -> Iterator[None]:
    files = [root / RELEASE, root / "dvc.lock", *(root / "reports").glob("*.*")]
    last_good = {file: file.read_bytes() for file in files}
    try:
        yield
    except BaseException:
        for file, content in last_good.items():
            if not file.exists() or file.read_bytes() != content:
                file.write_bytes(content)
        dvc(root, "--wait-for-lock", "checkout", "--force", "--quiet", *stages)
        raise


def _read(root: Path, report: str) -> dict[str, Any]:
    file = root / f"reports/{report}.json"
    return dict(json.loads(file.read_bytes())) if file.exists() else {}
