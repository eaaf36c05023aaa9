"""Train and test one cell of the paper's matrix: a voice, or none, on one model's folds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import polars as pl
import torch

from quoth.attributors.mention.architecture import Architecture
from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.choosing import chances, choose, choose_nearest
from quoth.attributors.mention.contexts import Context, load_contexts
from quoth.attributors.mention.network import MentionNetwork
from quoth.attributors.mention.prepared import Prepared
from quoth.attributors.mention.training import TrainingConfig, train
from quoth.attributors.mention.voices import VoiceVectors
from quoth.evaluation.rows import answer

GOLD, PREDICTED = "paper", "paper-predicted"  # the settings, by who gave the explicit speakers


@dataclass(frozen=True)
class Experiment:
    """Each folder has a file or two for each novel."""

    contexts: Path
    labels: Path
    voices: Path | None

    @property
    def settings(self) -> list[str]:
        return [GOLD, PREDICTED] if self.voices else [GOLD]

    def train(
        self,
        novels: Iterable[str],
        architecture: Architecture,
        encoder: Path,
        config: TrainingConfig,
        on_epoch: Callable[[int, float, float], None],
    ) -> MentionNetwork:
        examples = [
            example
            for novel in novels
            for example in Prepared.load(self.labels, novel).examples(self._questions(novel, GOLD))
        ]
        torch.manual_seed(config.seed)
        network = architecture.scorer(encoder, len(examples[0].question.quote))
        train(network, examples, config, on_epoch)
        return network

    def predict(self, network: MentionNetwork, novel: str, setting: str) -> pl.DataFrame:
        rows, cast = Prepared.load(self.labels, novel)
        questions = self._questions(novel, setting)
        pairs = zip(questions, chances(network, questions), strict=True)
        return answer(rows, [choose(question.context, chance, cast) for question, chance in pairs])

    def predict_nearest(self, novel: str) -> pl.DataFrame:
        rows, cast = Prepared.load(self.labels, novel)
        return answer(rows, [choose_nearest(context, cast) for context in self._contexts(novel)])

    def _contexts(self, novel: str) -> list[Context]:
        return load_contexts(self.contexts / f"{novel}.safetensors")

    def _questions(self, novel: str, setting: str) -> list[Question]:
        if not self.voices:
            return list(map(Question, self._contexts(novel)))
        vectors = VoiceVectors.load(self.voices / f"{novel}.{setting}.safetensors")
        return vectors.questions(self._contexts(novel))
