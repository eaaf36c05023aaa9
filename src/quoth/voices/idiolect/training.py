"""Train the idiolect network with UAR's loss."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
import torch

from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.voices.collections import segments
from quoth.voices.contrast import contrastive_loss
from quoth.voices.idiolect.distillation import FeatureVectors
from quoth.voices.idiolect.episodes import SHAPES, Character, Episode
from quoth.voices.idiolect.features import Integers, find_features, tally
from quoth.voices.idiolect.inputs import make_inputs
from quoth.voices.idiolect.network import IdiolectNetwork
from quoth.voices.idiolect.vocabulary import build_vocabulary

_MOST_CHARACTERS = 12


@dataclass(frozen=True)
class TrainingConfig:
    seed: int
    steps: int
    fewest_works: int
    features: int
    learning_rate: float
    own_learning_rate: float
    weight_decay: float
    temperature: float
    episodes: Mapping[str, Mapping[str, float]]  # the weight of each shape on each corpus


def train(
    corpora: Mapping[str, pl.DataFrame],
    manner: FeatureVectors,
    topics: WordVectors,
    config: TrainingConfig,
    on_step: Callable[[float], None] = lambda loss: None,
) -> tuple[Integers, IdiolectNetwork]:
    """Return the vocabulary and the network. `corpora` are `scene`, `play` and `novel`."""
    torch.manual_seed(config.seed)
    rng = np.random.default_rng(config.seed)
    casts = {
        name: [[*map(_features, segment["utterances"].to_list())] for segment in segments(corpus)]
        for name, corpus in corpora.items()
    }
    whole = casts["play"] + casts["novel"]
    works = [np.concatenate([line for said in cast for line in said]) for cast in whole]
    vocabulary, tables = build_vocabulary(
        works, manner, topics, config.fewest_works, config.features
    )
    network = IdiolectNetwork(tables)
    shared = [one for one in network.parameters() if one is not network.own_weights]
    optimiser = torch.optim.AdamW(
        [
            {"params": [network.own_weights], "lr": config.own_learning_rate},
            {"params": shared, "lr": config.learning_rate, "weight_decay": 0},
        ],
        weight_decay=config.weight_decay,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, config.steps)

    choices = [
        (shape, corpus, weight)
        for shape, weights in config.episodes.items()
        for corpus, weight in weights.items()
        if casts[corpus]
    ]
    odds = np.array([weight for *_, weight in choices])
    for choice in rng.choice(len(choices), config.steps, p=odds / odds.sum()):
        shape, corpus, _ = choices[choice]
        cast = casts[corpus][rng.integers(len(casts[corpus]))]
        some = [cast[number] for number in rng.permutation(len(cast))[:_MOST_CHARACTERS]]
        episode = SHAPES[shape](some, rng, corpus == "novel")
        optimiser.zero_grad()
        loss = _loss(network, vocabulary, episode, config.temperature)
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        on_step(loss.item())
    return vocabulary, network.eval()


def _features(utterances: list[str]) -> Character:
    owners, hashes = find_features(utterances)
    return np.split(hashes[owners.argsort(kind="stable")], np.bincount(owners).cumsum()[:-1])


def _loss(
    network: IdiolectNetwork, vocabulary: Integers, episode: Episode, temperature: float
) -> torch.Tensor:
    lines = [line for sample in episode.samples for line in sample]
    owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    counts = tally([len(sample) for sample in episode.samples], owners, np.concatenate(lines))
    inputs = make_inputs(counts, vocabulary)
    vectors = network(*map(torch.from_numpy, inputs))
    # An episode with one anchor says little, so it must not move the weights as far.
    return contrastive_loss(vectors, temperature, episode.anchors) * math.sqrt(episode.anchors)
