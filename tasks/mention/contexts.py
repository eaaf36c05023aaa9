"""Cut the context of each span that the paper scores, and keep its gold row apart."""

import json
import sys
from pathlib import Path

import polars as pl

from quoth.attributors.mention.contexts import Context, cut_contexts, save_contexts
from quoth.attributors.mention.encoder import Encoder
from quoth.attributors.mention.prepared import Prepared
from quoth.cast.coreference import find_references, place_references
from quoth.corpora.paper_mentions import read_mentions
from quoth.corpora.pdnc import read_gold, read_novel, read_rows
from quoth.evaluation.rows import gold_rows
from quoth.language.parsed_book import ParsedBook
from quoth.voices.utterances import utterances
from tasks import read_params


def released_mentions(folder: Path) -> dict[str, Path]:
    rows = read_rows(Path(read_params()["mentions"]["manifest"]))
    return {row["novel"]: folder / row["source"] / f"{row['name']}.csv" for row in rows}


def cut(
    folder: Path, mentions: Path | None, speakers: list[str], encoder: Encoder
) -> tuple[list[Context], Prepared]:
    """Without a file of the paper's `mentions`, the candidates are quoth's own."""
    novel = read_novel(folder)
    parsed = ParsedBook.parse(novel.book, novel.spans)
    if mentions:
        references = place_references(parsed.tokens, read_mentions(mentions, folder, novel.cast))
    else:
        references = find_references(parsed, novel.cast)
    rows = (
        gold_rows(read_gold(folder), folder.name)
        .with_columns(text=pl.Series(utterances(novel.book, novel.spans)))
        .with_row_index("span")
        .filter(pl.col("written_speaker").is_in(speakers))
    )
    window = read_params()["mention"]["window"]
    contexts = cut_contexts(parsed.tokens, references, rows["span"], encoder.wordpieces, window)
    return list(contexts), Prepared(rows, novel.cast)


def main(corpus: Path, mentions: Path, encoder_folder: Path, target: Path, labels: Path) -> None:
    params = read_params()
    encoder = Encoder.load(encoder_folder)
    speakers = json.loads(Path(params["paper_speakers"]).read_bytes())
    released = released_mentions(mentions)
    target.mkdir(parents=True)
    labels.mkdir(parents=True)
    for name in (name for fold in params["folds"].values() for name in fold["novels"]):
        contexts, prepared = cut(corpus / name, released.get(name), speakers[name], encoder)
        save_contexts(contexts, target / f"{name}.safetensors")
        prepared.save(labels, name)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
