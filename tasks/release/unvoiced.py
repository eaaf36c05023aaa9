"""Take one novel of a release through the steps that the pinned novels take in their stages."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from quoth.attributors.dialogue import model
from quoth.attributors.mention.architecture import Architecture
from quoth.attributors.mention.attributor import MentionAttributor, assemble
from quoth.attributors.mention.contexts import save_contexts
from quoth.attributors.mention.experiment import Experiment
from quoth.corpora.pdnc import read_book, read_gold, read_novel
from quoth.corpora.pdnc_releases import Changed
from quoth.evaluation.predictions import predict_raw
from quoth.evaluation.rows import LATER, NEW, of_run
from tasks import predict as dialogue
from tasks import predict_untrained, read_params
from tasks.mention import contexts, cross_validate
from tasks.verification_sets import novel_tests

CONTEXTS, LABELS, TESTS = "contexts", "labels", "tests"


def predict(folder: Path, novel: Changed, models: Path) -> Iterator[pl.DataFrame]:
    attributor = model.load(models / "dialogue" / novel.model / "onnx")
    yield dialogue.predict_novel(attributor, folder, novel.fold)[0]
    words = predict_untrained.load_words(models / "words/vectors.txt")
    yield from predict_untrained.predict(words, read_novel(folder), read_gold(folder), novel.fold)


def predict_mention(
    folder: Path, novel: Changed, mentions: Path, models: Path, target: Path
) -> Iterator[pl.DataFrame]:
    attributor = _mention_model(models / "mention", novel.model)
    if novel.fold in (LATER, NEW):
        rows, _ = predict_raw(attributor, read_book(folder), read_gold(folder))
        yield of_run(rows, "mention", "none", "raw", novel.fold)
    released = contexts.released_mentions(mentions).get(folder.name) if novel.keeps_text else None
    cut, prepared = contexts.cut(folder, released, novel.speakers, attributor.encoder)
    if not cut:
        return
    experiment = Experiment(target / CONTEXTS, target / LABELS, None)
    for made in (experiment.contexts, experiment.labels):
        made.mkdir(exist_ok=True)
    save_contexts(attributor.read(cut), experiment.contexts / f"{folder.name}.safetensors")
    prepared.save(experiment.labels, folder.name)
    tested = [(novel.fold, folder.name)]
    yield cross_validate.predict(experiment, attributor.network, "none", tested)


def write_tests(folder: Path, novel: Changed, target: Path) -> None:
    papers = json.loads(Path(read_params()["verification"]["chapters"]).read_bytes())
    starts = papers.get(folder.name) if novel.keeps_text else None
    own = [chapter.start for chapter in read_book(folder).chapters]
    target.mkdir(parents=True)
    for test, collections in novel_tests({folder: starts or own}).items():
        collections.write_parquet(target / f"{test}.parquet")


def _mention_model(models: Path, name: str) -> MentionAttributor:
    params = read_params()["mention"]
    weights = [models / "layer" / name, models / "scorer/none" / name]
    with TemporaryDirectory() as folder:
        architecture = Architecture(**params["architecture"])
        assemble(architecture, params["window"], models / "encoder", weights, Path(folder))
        return MentionAttributor.load(Path(folder))
