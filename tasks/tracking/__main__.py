"""Fill MLflow from the committed reports: `python -m tasks.tracking`."""

from tasks.harness.inputs import Inputs
from tasks.profile import PROJECT
from tasks.tracking.comparison import publish

if __name__ == "__main__":
    added = publish(PROJECT, Inputs.locked(PROJECT, "report"), imported=True)
    print(f"MLflow matches reports/. Imported {added} variants.")
