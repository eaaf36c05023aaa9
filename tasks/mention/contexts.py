"""Cut the context of each span that the paper scores, and keep its gold row apart."""

import json
import sys
from pathlib import Path

import polars as pl

from quoth.attributors.mention.contexts import cut_contexts, save_contexts
from quoth.attributors.mention.encoder import Encoder
from quoth.attributors.mention.prepared import Prepared
from quoth.cast.coreference import find_references, place_references
from quoth.corpora.paper_mentions import read_mentions
from quoth.corpora.pdnc import read_gold, read_novel, read_rows
from quoth.evaluation.rows import gold_rows
from quoth.language.parsed_book import ParsedBook
from quoth.voices.utterances import utterances
from tasks import read_params


def main(corpus: Path, mentions: Path, encoder: Path, target: Path, labels: Path) -> None:
    params = read_params()
    wordpieces = Encoder.load(encoder).wordpieces
    speakers = json.loads(Path(params["paper_speakers"]).read_bytes())
    released = {
        row["novel"]: mentions / row["source"] / f"{row['name']}.csv"
        for row in read_rows(Path(params["mentions"]["manifest"]))
    }
    target.mkdir(parents=True)
    labels.mkdir(parents=True)
    for name in (name for fold in params["folds"].values() for name in fold["novels"]):
        novel = read_novel(corpus / name)
        parsed = ParsedBook.parse(novel.book, novel.spans)
        if name in released:
            found = read_mentions(released[name], corpus / name, novel.cast)
            references = place_references(parsed.tokens, found)
        else:
            references = find_references(parsed, novel.cast)
        rows = (
            gold_rows(read_gold(corpus / name), name)
            .with_columns(text=pl.Series(utterances(novel.book, novel.spans)))
            .with_row_index("span")
            .filter(pl.col("written_speaker").is_in(speakers[name]))
        )
        window = params["mention"]["window"]
        contexts = cut_contexts(parsed.tokens, references, rows["span"], wordpieces, window)
        save_contexts(list(contexts), target / f"{name}.safetensors")
        Prepared(rows, novel.cast).save(labels, name)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
