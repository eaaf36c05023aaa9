"""Write the sets on which voices are chosen: the released ones, at equal size."""

import sys
from pathlib import Path

import polars as pl

from quoth.corpora.dramacv.released import FOLDERS, read_released
from quoth.voices.collections import of_equal_size
from tasks import read_params

if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    params = read_params()["verification"]
    target.mkdir(parents=True)
    for instance in FOLDERS:
        collections = read_released(source, instance, "val")
        kept = collections.filter(~pl.col("work").is_in(params["also_in_a_test_set"]))
        of_equal_size(kept, params["equal_size"]).write_parquet(target / f"{instance}.parquet")
