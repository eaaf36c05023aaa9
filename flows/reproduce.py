"""Run the pipeline, with a Prefect task for each DVC stage."""

import polars as pl
from prefect import flow, get_run_logger
from prefect.artifacts import create_table_artifact

from flows.running.graph import read_graph
from flows.running.stages import run_stages
from flows.running.workspace import Profile, held


@flow(flow_run_name="reproduce {profile}")
def reproduce(profile: Profile = Profile("cpu"), targets: list[str] = []) -> None:  # noqa: B006, B008
    """Bring the pipeline's outputs up to date, as `dvc repro` does, but in parallel.

    Args:
        profile: smoke takes minutes, cpu takes hours, and paper needs a GPU.
        targets: Stages such as train@0, or groups such as train. None means all.
    """
    with held(profile) as root:
        stages = read_graph(root, targets)
        ran = run_stages(root, stages)
        get_run_logger().info(
            "%d stages ran, and %d were cached.", len(ran), len(stages) - len(ran)
        )
        if "report" in stages:
            create_table_artifact(
                pl.read_csv(root / "reports/variants.csv").to_dicts(),
                key=f"results-{profile}",
                description="Accuracy on the spans that Michel et al. (2024) score, in percent.",
            )
