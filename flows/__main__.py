"""`python -m flows`. A flow is imported only once its server is known, since Prefect reads that."""

import signal
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from flows.running import server
from flows.running.lifeline import Lifeline
from quoth import QuothError, garbage
from tasks.profile import CPU, OVERRIDES, PROJECT

app = typer.Typer(
    help="Run quoth's Prefect flows.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
_PROFILES = [CPU, *OVERRIDES]


def _known(profile: str) -> str:
    if profile not in _PROFILES:
        raise QuothError(f"There is no profile {profile!r}. Choose {', '.join(_PROFILES)}.")
    return profile


ProfileOption = Annotated[str, typer.Option(help=", ".join(_PROFILES), callback=_known)]
Repository = Annotated[
    str, typer.Option(help="A git address or folder to watch.", show_default="pdnc.repository")
]


@app.command()
def reproduce(
    targets: Annotated[
        list[str] | None, typer.Argument(help="Stages, such as train@0.", show_default="all")
    ] = None,
    profile: ProfileOption = CPU,
) -> None:
    """Bring the pipeline's outputs up to date."""
    with server.any_server():
        from flows.reproduce import reproduce

        reproduce(profile, targets or [])


@app.command()
def watch_pdnc(profile: ProfileOption = CPU, repository: Repository = "") -> None:
    """Score PDNC's newest release, if there is a new one."""
    with server.any_server():
        from flows.watch_pdnc import watch_pdnc

        watch_pdnc(profile, repository)


@app.command()
def attribute_corpus(
    books: Annotated[list[Path], typer.Argument(help="Books, or folders of them.", readable=False)],
    out: Annotated[Path, typer.Argument(help="The data set's folder.")],
    address: Annotated[
        str, typer.Option(help="A running Dask scheduler.", show_default="a local cluster")
    ] = "",
    workers: Annotated[
        int | None, typer.Option(help="In the local cluster.", min=1, show_default="one a core")
    ] = None,
) -> None:
    """Attribute many books on Dask, into a Parquet data set."""
    with server.any_server():
        from flows.attribute_corpus import attribute_corpus

        attribute_corpus(list(map(str, books)), str(out), address, workers)


@app.command()
def serve(
    port: int = 4200,
    cron: Annotated[str, typer.Option(help="When to run watch-pdnc, in UTC.")] = "0 6 * * *",
    profile: ProfileOption = CPU,
    repository: Repository = "",
) -> None:
    """Serve Prefect's UI and the flows. --profile and --repository are for watch-pdnc."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    command = [sys.executable, "-m", "flows.deployments", cron, profile, repository]
    with server.with_ui(port), Lifeline() as lifeline:
        runner = lifeline.start(command, cwd=PROJECT)
        typer.echo(f"Prefect is at http://{server.HOST}:{port}. Ctrl+C stops it.", err=True)
        try:
            raise typer.Exit(runner.wait())
        finally:
            server.stop(runner)


@app.command()
def cluster(port: int = 8786) -> None:
    """Serve a Dask scheduler, with a worker for each core."""
    from flows.running.cluster import local_cluster

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with local_cluster(port=server.free_port(port)) as local:
        typer.echo(f"Dask is at {local.scheduler_address}. Ctrl+C stops it.", err=True)
        threading.Event().wait()


if __name__ == "__main__":
    garbage.collect_seldom()
    try:
        app(prog_name="python -m flows")
    except QuothError as error:
        sys.exit(f"quoth: {error}")
