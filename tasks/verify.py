"""Score one voice, and its centred form, on the tests of voices."""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from quoth.evaluation.verification import SCORES, TESTS, verify
from quoth.voices import centre
from tasks import read_params
from tasks.voices import make_voice


def main(group: str, name: str, tests: Path, target: Path) -> None:
    entry = read_params()["voices"][group][name]
    target.parent.mkdir(parents=True, exist_ok=True)
    if (voice := make_voice(entry)) is None:
        SCORES.to_frame().write_csv(target)
        return
    forms = {name: np.asarray} | ({f"{name}-centred": centre} if entry.get("centre", True) else {})
    scores = []
    for test in entry.get("tests", TESTS):
        by_work = verify(voice, pl.read_parquet(tests / f"{test}.parquet"), forms)
        scores.append(by_work.with_columns(voice="form", test=pl.lit(test)).select(*SCORES))
        print(f"{name}: {test} done", file=sys.stderr)
    pl.concat(scores).write_csv(target, float_precision=3)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], *map(Path, sys.argv[3:]))
