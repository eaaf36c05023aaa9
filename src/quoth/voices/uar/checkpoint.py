"""UAR's weights on disk, in the layout of the published checkpoints."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, AutoTokenizer

from quoth.errors import QuothError
from quoth.voices.uar.network import UarNetwork

_WEIGHTS = "model.safetensors"
_OLDER_WEIGHTS = "pytorch_model.bin"


def untrained(
    encoder: str, width: int, max_tokens: int, seed: int = 0, **options: Any
) -> UarNetwork:
    """Return a pretrained encoder under a random linear layer. `options` change its config."""
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    return UarNetwork(AutoModel.from_pretrained(encoder, **options), tokenizer, width, max_tokens)


def save(network: UarNetwork, folder: Path) -> None:
    network.transformer.config.save_pretrained(folder)
    network.tokenizer.save_pretrained(folder)
    save_file(network.state_dict(), folder / _WEIGHTS)


def load(model: str, encoder: str | None, max_tokens: int) -> UarNetwork:
    """Load a folder or a model on the Hugging Face Hub, without running any code of its own.

    The published checkpoints do not describe their transformer, so `encoder` names it.
    """
    patterns = [_WEIGHTS, _OLDER_WEIGHTS]
    folder = Path(
        model if Path(model).is_dir() else snapshot_download(model, allow_patterns=patterns)
    )
    if (folder / _WEIGHTS).exists():
        weights = load_file(folder / _WEIGHTS)
    else:
        weights = torch.load(folder / _OLDER_WEIGHTS, map_location="cpu", weights_only=True)
    transformer = AutoModel.from_config(AutoConfig.from_pretrained(encoder or model))  # type: ignore[no-untyped-call]
    tokenizer = AutoTokenizer.from_pretrained(encoder or model)
    needed = [f"transformer.{name}" for name in transformer.state_dict() if "pooler" not in name]
    if absent := [
        name for name in ["linear.weight", "linear.bias", *needed] if name not in weights
    ]:
        raise QuothError(f"{model} has no {absent[0]}. Name a UAR checkpoint, and its encoder.")
    network = UarNetwork(transformer, tokenizer, len(weights["linear.bias"]), max_tokens)
    network.load_state_dict(weights, strict=False)
    return network
