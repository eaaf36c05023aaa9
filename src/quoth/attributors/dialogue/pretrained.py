"""The network's frozen word vectors."""

import re
from pathlib import Path
from typing import NamedTuple, Self

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file

from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.language import lexicon

_USABLE = re.compile(r"[a-z]+|##[a-z]{1,5}|[.,;:!?()—…]")
_FILE = "vectors.safetensors"


class WordVectors(NamedTuple):
    vocabulary: Vocabulary
    table: torch.Tensor  # (words and NO_WORD, width)

    @classmethod
    def pretrained(cls, model: str, revision: str, width: int) -> Self:
        """Take a BERT-style model's input embeddings, cut to `width` dimensions by PCA."""
        listing = Path(hf_hub_download(model, "vocab.txt", revision=revision))
        pieces = listing.read_text(encoding="utf-8").split("\n")
        weights = load_file(hf_hub_download(model, "model.safetensors", revision=revision))
        kept = [number for number, piece in enumerate(pieces) if _USABLE.fullmatch(piece)]
        vectors = weights["embeddings.word_embeddings.weight"][kept].double()
        vectors -= vectors.mean(0)
        directions = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -width:]
        return cls(Vocabulary([pieces[number] for number in kept]), _table(vectors @ directions))

    @classmethod
    def random(cls, width: int) -> Self:
        """Give a few common words random vectors, for runs that must download nothing."""
        words = sorted({*lexicon.PRONOUNS, *lexicon.SPEECH_VERBS, *lexicon.FUNCTION_WORDS})
        vectors = torch.randn(len(words), width, generator=torch.Generator().manual_seed(0))
        return cls(Vocabulary(words), _table(vectors))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.vocabulary.save(folder)
        save_file({"table": self.table}, folder / _FILE)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Vocabulary.load(folder), load_file(folder / _FILE)["table"])


def _table(vectors: torch.Tensor) -> torch.Tensor:
    """Put `NO_WORD` first, and halve the precision to keep the package small."""
    scaled = torch.nn.functional.layer_norm(vectors, vectors.shape[1:])
    return torch.cat([torch.zeros_like(scaled[:1]), scaled]).half()
