"""Parquet: a row for each span of speech, with quoth's version and model in the metadata."""

import io
from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from quoth.results import Attribution

_VERSION, _MODEL = "quoth.version", "quoth.model"


def render(result: Attribution, metadata: Mapping[str, str] | None = None) -> Iterator[bytes]:
    credits = {_VERSION: result.version, _MODEL: result.model}
    yield _file(result.to_polars(), {**credits, **(metadata or {})})


def combine(files: Iterable[bytes]) -> Iterator[bytes]:
    """The files are of one run, so the first one's version and model stand for all."""
    parts = list(files)
    metadata = pl.read_parquet_metadata(parts[0])
    yield _file(pl.read_parquet(parts), {key: metadata[key] for key in (_VERSION, _MODEL)})


def _file(rows: pl.DataFrame, metadata: dict[str, str]) -> bytes:
    rows.write_parquet(file := io.BytesIO(), metadata=metadata)
    return file.getvalue()
