"""Write the word vectors of `words` in GloVe's text format."""

import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from huggingface_hub import hf_hub_download
from transformers import AutoModel, AutoTokenizer

from quoth.attributors.words.vectors import write_vectors
from quoth.language import lexicon
from tasks import read_params


def main(target: Path) -> None:
    params = read_params()["words"]["vectors"]
    model, revision = params["model"], params["revision"]
    target.parent.mkdir(parents=True, exist_ok=True)
    if params["archive"]:
        archive = ZipFile(hf_hub_download(model, params["archive"], revision=revision))
        with archive, archive.open(params["member"]) as member, target.open("wb") as file:
            shutil.copyfileobj(member, file)
    elif model:
        table = AutoModel.from_pretrained(model, revision=revision).get_input_embeddings().weight
        pieces = AutoTokenizer.from_pretrained(model, revision=revision).get_vocab()
        words = sorted(piece for piece in pieces if not piece.startswith(("##", "[")))
        write_vectors(target, ((word, table[pieces[word]].tolist()) for word in words))
    else:
        words = sorted(lexicon.FUNCTION_WORDS)
        vectors = np.random.default_rng(0).standard_normal((len(words), 8))
        write_vectors(target, zip(words, vectors, strict=True))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
