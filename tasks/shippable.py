"""Gather what the shipped voice may learn from: plays whose terms allow it, and tagged novels."""

import sys
from pathlib import Path

import polars as pl

from tasks import read_params

if __name__ == "__main__":
    dramacv, novels, target = map(Path, sys.argv[1:])
    source = pl.col("work").str.split("/").list.first()
    corpora = {
        instance: pl.read_parquet(dramacv / f"{instance}-train.parquet").filter(
            source.is_in(read_params()["idiolect"]["sources"])
        )
        for instance in ("scene", "play")
    } | {"novel": pl.read_parquet(novels)}
    corpora["works"] = pl.concat([corpora["play"], corpora["novel"]])
    target.mkdir(parents=True)
    for name, collections in corpora.items():
        collections.write_parquet(target / f"{name}.parquet")
