"""Mirror the reports in MLflow, so that comparing variants is a sort on one column."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from time import time
from typing import Any

import polars as pl

from quoth.evaluation.aucs import mean_aucs
from quoth.evaluation.results.figure import FIGURE
from quoth.evaluation.summary import by_fold, means
from tasks.harness.inputs import Inputs
from tasks.tracking.store import KEY, Experiment, key
from tasks.voices import voice_entries

_PARENT, _IMPORTED = "mlflow.parentRunId", "imported"
# The controls have the params of the attributor that they control.
_SECTIONS = {"nearest": "mention", "majority": "words"}
# Each experiment's saved view, which is sorted by its first column.
_COLUMNS = {
    "attribution": [
        *("paper.non-explicit", "paper.overall", "paper.explicit"),
        *("raw.overall", "second.paper.overall"),
    ],
    "verification": ["plays-8", "scenes-8", "plays", "scenes", "cc", "cq"],
}


@dataclass(frozen=True)
class _Variant:
    name: str
    params: Mapping[str, Any]
    metrics: Mapping[str, float]
    folds: Mapping[str, Mapping[str, float]]


def publish(root: Path, inputs: Inputs, *, imported: bool) -> int:
    """Log the reports in `root`, which `inputs` made. Return how many variants were not there."""
    reports = root / "reports"
    counts = pl.read_csv(reports / "attribution.csv", schema_overrides={"fold": pl.String})
    experiments = {
        "attribution": _attributors(counts, inputs.params),
        "verification": _voices(pl.read_csv(reports / "verification.csv"), inputs.params),
    }
    added = 0
    for name, variants in experiments.items():
        experiment = Experiment(root, name)
        experiment.save_view(_COLUMNS[name])
        origin = experiment.origin(inputs, *[str(reports)] * imported)
        with experiment.alone():
            tags = origin | {_IMPORTED: str(imported).lower()}
            added += _mirror(experiment, list(variants), tags, reports)
    return added


def _attributors(counts: pl.DataFrame, params: dict[str, Any]) -> Iterator[_Variant]:
    voices = voice_entries(params)
    for (attributor, voice), own in counts.group_by("attributor", "voice", maintain_order=True):
        section = _SECTIONS.get(attributor, attributor.partition("-")[0])
        settings = {section: params.get(section, {}), "voice_entry": voices.get(voice, {})}
        # A sort undoes the nesting, so a fold's columns must not be its parent's.
        figures = by_fold(own).with_columns(name=pl.format("fold.{}.{}", "setting", "quote_type"))
        yield _Variant(
            attributor if voice == "none" else f"{attributor} + {voice}",
            {"attributor": attributor, "voice": voice, "pdnc": params["pdnc"]} | settings,
            dict(means(own).select("figure", "accuracy").rows()),
            {
                fold: dict(rows.select("name", pl.col("accuracy").round(2)).rows())
                for (fold,), rows in figures.sort("fold").group_by("fold", maintain_order=True)
            },
        )


def _voices(scores: pl.DataFrame, params: dict[str, Any]) -> Iterator[_Variant]:
    entries = voice_entries(params)
    for (voice,), own in scores.group_by("voice", maintain_order=True):
        entry = entries.get(voice) or entries[voice.removesuffix("-centred")]
        aucs = {test: round(auc, 2) for (_, test), auc in mean_aucs(own).items()}
        yield _Variant(voice, {"voice": voice, "voice_entry": entry}, aucs, {})


def _mirror(
    experiment: Experiment, variants: Sequence[_Variant], tags: dict[str, str], reports: Path
) -> int:
    """Keep the runs that still hold, add the missing ones, and move the rest to Deleted."""
    missing = {key(asdict(variant)): variant for variant in variants}
    ours = [run for run in experiment.runs() if KEY in run.data.tags]
    kept = {
        run.info.run_id
        for run in ours
        if _PARENT not in run.data.tags
        and run.info.status == "FINISHED"
        and missing.pop(run.data.tags[KEY], None)
    }
    for run in ours:
        if run.data.tags.get(_PARENT, run.info.run_id) not in kept:
            experiment.client.delete_run(run.info.run_id)
        elif run.data.tags[_IMPORTED] == "true" != tags[_IMPORTED]:  # now reproduced here
            for name, value in tags.items():
                experiment.client.set_tag(run.info.run_id, name, value)
    for own, variant in missing.items():
        _add(experiment, variant, tags | {KEY: own}, reports)
    return len(missing)


def _add(experiment: Experiment, variant: _Variant, tags: dict[str, str], reports: Path) -> None:
    parent = experiment.create(variant.name, variant.params, tags, time())
    experiment.log(parent, variant.metrics)
    for fold, metrics in variant.folds.items():
        params = {**variant.params, "fold": fold}
        name = f"{variant.name}, fold {fold}"
        child = experiment.create(name, params, tags | {_PARENT: parent}, time())
        experiment.log(child, metrics)
        experiment.client.set_terminated(child)
    if variant.params.get("attributor") == "mention":
        experiment.client.log_artifact(parent, str(reports / FIGURE))
    experiment.client.set_terminated(parent)  # last, so that a half-made variant is made again
