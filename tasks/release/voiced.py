"""Take one novel of a release, as `score` left it, through the steps that need a voice."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from safetensors.torch import load_model

from quoth.attributors.mention.architecture import SCORER, Architecture
from quoth.attributors.mention.experiment import Experiment
from quoth.corpora.pdnc_releases import Changed
from quoth.evaluation.reranking import revise
from quoth.voices import Voice
from tasks import read_params
from tasks.mention import cross_validate
from tasks.mention.embed import embed_novel
from tasks.release.unvoiced import CONTEXTS, LABELS, TESTS
from tasks.verify import score


def verify(name: str, voice: Voice, scored: Path, novel: str) -> pl.DataFrame:
    return score(name, voice, scored / TESTS / novel)


def rerank(
    name: str, voice: Voice, scored: Path, second_pass: Path, title: str, novel: Changed
) -> pl.DataFrame:
    """The weight is the one that the novel's model chose on its training novels."""
    weight = pl.read_parquet(second_pass / "rows.parquet").filter(fold=novel.model)["weight"][0]
    first = _rows(scored, title).filter(attributor="dialogue", setting="all")
    return revise(voice, first, weight).with_columns(voice=pl.lit(name))


def predict_mention(
    name: str, voice: Voice, scored: Path, models: Path, title: str, novel: Changed
) -> Iterator[pl.DataFrame]:
    unvoiced = _rows(scored, title).filter(setting="paper")
    if unvoiced.is_empty():
        return
    params = read_params()["mention"]
    network = Architecture(**params["architecture"]).scorer(
        models / "encoder", params["voice_width"]
    )
    load_model(network, models / "scorer" / name / novel.model / SCORER)
    with TemporaryDirectory() as vectors:
        embed_novel(voice, scored / LABELS, title, unvoiced, Path(vectors))
        experiment = Experiment(scored / CONTEXTS, scored / LABELS, Path(vectors))
        yield cross_validate.predict(experiment, network, name, [(novel.fold, title)])


def _rows(scored: Path, title: str) -> pl.DataFrame:
    return pl.read_parquet(scored / "rows.parquet").filter(novel=title)
