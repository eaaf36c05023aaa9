"""The transformer that UAR starts from."""

import string
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer, BertConfig, BertModel, BertTokenizer


def copy_pretrained(model: str, revision: str | None, folder: Path) -> None:
    AutoModel.from_pretrained(model, revision=revision).save_pretrained(folder)
    AutoTokenizer.from_pretrained(model, revision=revision).save_pretrained(folder)


def build_tiny(folder: Path) -> None:
    """Make a random encoder that reads letter by letter, for runs with no download."""
    letters = [*string.ascii_lowercase, *string.punctuation]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase]
    BertTokenizer({piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
    )
    BertModel(config).save_pretrained(folder)
