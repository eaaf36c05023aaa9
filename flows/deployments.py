"""Offer the flows in Prefect's UI, and run those that it starts or schedules."""

import sys

from prefect import serve
from prefect.client.schemas.objects import ConcurrencyLimitConfig, ConcurrencyLimitStrategy
from prefect.deployments.runner import RunnerDeployment
from prefect.types.entrypoint import EntrypointType

from flows.attribute_corpus import attribute_corpus
from flows.reproduce import reproduce
from flows.watch_pdnc import watch_pdnc


def main(cron: str, profile: str, repository: str) -> None:
    """The arguments are the schedule and the defaults of `watch-pdnc`."""
    by_module = EntrypointType.MODULE_PATH
    watched = {"profile": profile, "repository": repository}
    # A run that is due while the last is still going would only pile up behind it.
    alone = ConcurrencyLimitConfig(limit=1, collision_strategy=ConcurrencyLimitStrategy.CANCEL_NEW)
    serve(
        RunnerDeployment.from_flow(reproduce, "reproduce", entrypoint_type=by_module),
        RunnerDeployment.from_flow(
            watch_pdnc,
            "watch-pdnc",
            cron=cron,
            parameters=watched,
            concurrency_limit=alone,
            entrypoint_type=by_module,
        ),
        RunnerDeployment.from_flow(attribute_corpus, "attribute-corpus", entrypoint_type=by_module),
        print_starting_message=False,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
