"""Train one model's narrow layer with no voice, and run it over the novels that the model needs."""

import sys
from pathlib import Path

import torch
from safetensors.torch import save_model

from quoth.attributors.mention.architecture import LAYER, Architecture
from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.contexts import load_contexts, save_contexts
from quoth.attributors.mention.encoder import Encoder
from quoth.attributors.mention.frozen import narrow
from quoth.attributors.mention.marks import add_marks
from quoth.attributors.mention.prepared import Prepared
from quoth.attributors.mention.training import TrainingConfig, train
from quoth.evaluation.folds import training_novels
from tasks import read_params
from tasks.mention import log_epoch


def main(model: str, data: Path, encoder_folder: Path, weights: Path, target: Path) -> None:
    params = read_params()
    architecture = Architecture(**params["mention"]["architecture"])
    training = training_novels(params["folds"], model)
    contexts = {
        novel: load_contexts(data / "states" / name / f"{novel}.safetensors")
        for name, fold in params["folds"].items()
        for novel in fold["novels"]
        if novel in training or fold["model"] == model
    }
    weights.mkdir(parents=True)
    target.mkdir(parents=True)
    if architecture.frozen:
        encoder = Encoder.load(encoder_folder)
        for novel, states in contexts.items():
            pieces = load_contexts(data / f"contexts/{novel}.safetensors")
            contexts[novel] = list(add_marks(states, pieces, encoder.wordpieces))
        config = TrainingConfig(**params["mention"]["training"] | params["mention"]["layer"])
        torch.manual_seed(config.seed)
        torch.set_num_threads(1)
        layer = architecture.layer(encoder.width)
        examples = [
            example
            for novel in training
            for example in Prepared.load(data / "labels", novel).examples(
                [*map(Question, contexts[novel])]
            )
        ]
        train(architecture.over(layer), examples, config, log_epoch)
        save_model(layer, str(weights / LAYER))
        contexts = {novel: narrow(layer, own) for novel, own in contexts.items()}
    for novel, own in contexts.items():
        save_contexts(own, target / f"{novel}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
