"""Score a release's novels with one voice: in verification, in `mention` and in a second pass."""

import sys
from pathlib import Path

import polars as pl

from quoth.corpora.pdnc_releases import Release
from tasks import read_params
from tasks.release import CHANGES
from tasks.voices import attributes, make_voice, voice_entries


def main(
    name: str, source: Path, scored: Path, second_pass: Path, models: Path, target: Path
) -> None:
    release = Release.load(source / CHANGES)
    entry = voice_entries(read_params())[name]
    target.mkdir(parents=True)
    if not release.novels or (voice := make_voice(entry)) is None:
        return
    # With no release to score, the stage need not spend seconds on these imports.
    from tasks.release import voiced
    from tasks.tracking.scores import log_answers, log_aucs

    scores = pl.concat(voiced.verify(name, voice, scored, novel) for novel in release.novels)
    scores.write_csv(target / "verified.csv", float_precision=3)
    log_aucs(scores, name)
    if attributes(entry):
        saved = []
        for pair in release.novels.items():
            saved.append(voiced.rerank(name, voice, scored, second_pass, *pair))
            saved += voiced.predict_mention(name, voice, scored, models, *pair)
        rows = pl.concat(saved, how="diagonal")
        rows.write_parquet(target / "rows.parquet")
        log_answers(rows, release.speakers)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
