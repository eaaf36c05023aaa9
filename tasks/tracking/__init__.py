"""Logging to MLflow, in three experiments.

`stages` has a run for each training or evaluation stage and set of inputs (`stage_run`).
`attribution` and `verification` compare the variants in the present reports (`comparison`).
"""

import os

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
