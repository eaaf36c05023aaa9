"""Read the validation and test sets that DramaCV's authors released."""

import json
from pathlib import Path

import polars as pl

from quoth.voices.collections import SCHEMA

FOLDERS = {"scene": "scene_data", "play": "full_data"}
SPLITS = ("val", "test")
_SIDES = {"query": "queries", "target": "targets"}


def read_released(source: Path, instance: str, split: str) -> pl.DataFrame:
    """Return the queries and targets of the `scene` or `play` instance's `val` or `test` set."""
    folder = source / FOLDERS[instance]
    index = json.loads((folder / f"{split}_play_index.json").read_bytes())
    titles = {number: title.replace("\t", ": ") for title, number in index.items()}
    rows = [
        (titles[entry["play_index"]], entry["act_index"], character, side, utterances)
        for side, name in _SIDES.items()
        for entry in json.loads((folder / f"{split}_{name}.json").read_bytes())
        for character, utterances in entry["data"].items()
    ]
    return pl.DataFrame(rows, SCHEMA, orient="row")
