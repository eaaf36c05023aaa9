"""Score one voice, and its centred form, on the tests of voices."""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from quoth import QuothError
from quoth.evaluation.aucs import SCORES, TESTS
from quoth.evaluation.verification import verify
from quoth.voices import Voice, centre
from tasks import read_params
from tasks.tracking.scores import log_aucs
from tasks.voices import make_voice, voice_entries


def score(name: str, voice: Voice, tests: Path) -> pl.DataFrame:
    """Take those of the voice's tests that the folder `tests` has."""
    entry = voice_entries(read_params())[name]
    forms = {name: np.asarray} | ({f"{name}-centred": centre} if entry.get("centre", True) else {})
    scores = [SCORES.to_frame()]
    for test in entry.get("tests", TESTS):
        if test not in TESTS:
            raise QuothError(f"{name} names the test {test!r}. Choose from {', '.join(TESTS)}.")
        if (file := tests / f"{test}.parquet").exists():
            by_work = verify(voice, pl.read_parquet(file), forms)
            named = by_work.with_columns(voice="form", test=pl.lit(test))
            scores.append(named.select(*SCORES).cast(SCORES))
            print(f"{name}: {test} done", file=sys.stderr)
    return pl.concat(scores)


def main(name: str, tests: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if (voice := make_voice(voice_entries(read_params())[name])) is None:
        SCORES.to_frame().write_csv(target)
        return
    (scores := score(name, voice, tests)).write_csv(target, float_precision=3)
    log_aucs(scores, name)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
