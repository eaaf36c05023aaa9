"""Prefect flows: run the DVC graph, watch for releases of PDNC, attribute a corpus on Dask."""

import logging
import os

from quoth import QuothError
from tasks.profile import PROJECT

# Prefect reads these when it is first imported.
os.environ.setdefault("PREFECT_HOME", str(PROJECT / ".prefect"))
os.environ.update(
    DO_NOT_TRACK="1",
    DVC_NO_ANALYTICS="1",
    PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY="false",
    PREFECT_SERVER_ANALYTICS_ENABLED="false",
    PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT="false",
)


def _without_traceback(record: logging.LogRecord) -> bool:
    """A `QuothError` is one line of cause and remedy, which a traceback would bury."""
    if record.exc_info and isinstance(record.exc_info[1], QuothError):
        record.exc_info = None
    return True


for _name in ("prefect.flow_runs", "prefect.task_runs"):
    logging.getLogger(_name).addFilter(_without_traceback)
