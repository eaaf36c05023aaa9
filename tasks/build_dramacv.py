"""Build our Scene and Play instances, without any play of the released sets."""

import sys
from pathlib import Path

from quoth.corpora.dramacv import instances, released, works
from quoth.corpora.parsed_plays import read_parsed
from tasks import read_params


def main(parsed: Path, released_files: Path, target: Path, report: Path) -> None:
    params = read_params()["dramacv"]
    plays = read_parsed(parsed)
    held_out = [
        released.read_released(released_files, instance, split)
        for instance in released.FOLDERS
        for split in released.SPLITS
    ]
    assigned = works.assign(plays, held_out, params["seed"])
    assigned.write_csv(report, float_precision=2)
    target.mkdir(parents=True)
    for instance in released.FOLDERS:
        for split in ("train", "val", "test"):
            chosen = {work: plays[work] for work in assigned.filter(split=split)["work"]}
            whole = instances.whole_collections(chosen, instance)
            collections = (
                instances.for_training(whole, params["fewest_utterances"])
                if split == "train"
                else instances.for_testing(whole, params["seed"])
            )
            collections.write_parquet(target / f"{instance}-{split}.parquet")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
