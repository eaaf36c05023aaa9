"""Score the saved predictions and write the reports."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import polars as pl

from quoth.corpora.pdnc_releases import Release
from quoth.evaluation import quoteli_scores, summary
from quoth.evaluation.results import figure, render
from quoth.evaluation.results.cells import Results
from quoth.evaluation.rows import QUOTELI
from quoth.evaluation.scores import KEYS, count, judge
from quoth.evaluation.significance import significance
from tasks import read_params
from tasks.release import CHANGES, followed, pin
from tasks.tracking import stage_run
from tasks.tracking.comparison import publish
from tasks.voices import attributes, voice_entries


def saved_rows(
    params: dict[str, Any], voices: list[str], release: Release, data: Path
) -> pl.DataFrame:
    """Read what today's graph wrote. A corrected novel's rows replace those of its pinned form."""
    pinned = [
        *(f"predictions/{fold}" for fold in params["folds"]),
        *(f"predictions/{QUOTELI}/{novel}" for novel in params["quoteli"]),
        *("experiments/untrained", "experiments/mention-raw"),
        *(f"experiments/second-pass/{voice}" for voice in voices),
        *(
            f"experiments/mention/{voice}/{model}"
            for voice in ("none", *voices)
            for model in params["mention"]["models"]
        ),
    ]
    rescored = ["rescored/unvoiced", *(f"rescored/voices/{voice}" for voice in voices)]
    is_outdated = pl.col("novel").is_in(list(release.novels)) & (pl.col("fold") != QUOTELI)
    tables = [*(rows.remove(is_outdated) for rows in _read(data, pinned)), *_read(data, rescored)]
    return pl.concat(tables, how="diagonal")


def _read(data: Path, folders: Iterable[str]) -> Iterator[pl.DataFrame]:
    """A stage that had nothing to score, or no voice to score it with, left its folder empty."""
    for file in (file for folder in folders for file in (data / folder).glob("rows.parquet")):
        yield pl.read_parquet(file).drop("text", "candidates", "chances", strict=False)


def describe_encoder(params: dict[str, Any]) -> str:
    encoder, architecture = params["encoder"], params["architecture"]
    name = f"`{encoder['model']}`" if encoder["model"] else "a tiny random encoder"
    if encoder["layers"]:
        name = f"the lowest {encoder['layers']} layers of {name}"
    if not architecture["frozen"]:
        return f"`mention` fine-tunes {name} for each voice and fold."
    return (
        f"The paper fine-tunes SpanBERT-large for each voice and fold. Here `mention` has {name}, "
        f"**frozen**. A narrow LSTM layer, of width {architecture['layer_width']}, is trained "
        "over its states once a fold, with no voice, and then a scorer for each voice."
    )


def describe_vectors(params: dict[str, Any]) -> str:
    if params["archive"]:
        return f"The word vectors are `{params['member']}`."
    name = f"the input embeddings of `{params['model']}`" if params["model"] else "random"
    return f"The paper uses GloVe. Here the word vectors are {name}."


def write_reports(data: Path, reports: Path, earlier: pl.DataFrame | None = None) -> Results:
    """`earlier` has counts to keep, for the attributors that have no predictions in `data`."""
    params = read_params()
    voices = [name for name, entry in voice_entries(params).items() if attributes(entry)]
    speakers = json.loads(Path(params["paper_speakers"]).read_bytes())
    release = Release.load(data / "release" / CHANGES)
    judged = judge(saved_rows(params, voices, release, data), speakers | release.speakers)
    counts = count(judged)
    if earlier is not None:
        kept = earlier.join(counts, on="attributor", how="anti").cast(counts.schema)
        counts = pl.concat([counts, kept]).sort(KEYS)
    published = (data / "protocol/published").glob("*.csv")
    results = Results(
        counts,
        significance(counts),
        quoteli_scores.score(judged),
        pl.read_csv(reports / "verification.csv"),
        pl.read_csv(reports / "corpus.csv"),
        {file.stem: pl.read_csv(file, infer_schema=False) for file in published},
        voices,
    )
    counts.write_csv(reports / "attribution.csv")
    results.tests.write_csv(reports / "significance.csv", float_precision=5)
    results.quoteli.write_csv(reports / "quoteli.csv", float_precision=2)
    figure.draw(counts, ["none", *results.voices_of("mention")], reports / figure.FIGURE)
    encoder, vectors = params["mention"], params["words"]["vectors"]
    page = render(results, describe_encoder(encoder), describe_vectors(vectors), release)
    (reports / "results.md").write_text(page, encoding="utf-8")
    summary.variants(counts).write_csv(reports / "variants.csv")
    _write_json(summary.metrics(counts, results.verification), reports / "metrics.json")
    commit = (followed(Path(), params) or {}).get("commit")
    _write_json({"pin": pin(params), "commit": commit} | release.listed(), reports / "release.json")
    return results


def main(data: Path, reports: Path) -> None:
    results = write_reports(data, reports)
    stage_run.log_metrics(summary.metrics(results.counts, results.verification))
    stage_run.log_files(reports / figure.FIGURE, reports / "results.md")
    publish(Path(), stage_run.inputs(), imported=False)


def _write_json(value: object, file: Path) -> None:
    file.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
