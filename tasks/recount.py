"""Bring the reports up to date with `dialogue`, in a checkout that has not trained `mention`.

That takes hours, and no change to `dialogue` alters it, so its committed counts are kept.
"""

import sys
from pathlib import Path

import polars as pl

from tasks.report import write_reports

if __name__ == "__main__":
    data, reports = map(Path, sys.argv[1:])
    earlier = pl.read_csv(reports / "attribution.csv", schema_overrides={"fold": pl.String})
    write_reports(data, reports, earlier)
