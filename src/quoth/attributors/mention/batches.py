"""What the network is asked, one quotation at a time and in batches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from quoth.attributors.mention.contexts import Context
from quoth.neural.hardware import best_device


class Question(NamedTuple):
    """Who speaks one quotation? Without a voice, both sorts of vector have no width."""

    context: Context
    characters: Tensor = torch.empty(0, 0)  # (cast, voice width): v in equation 3
    quote: Tensor = torch.empty(0)  # (voice width): u


class Batch(NamedTuple):
    inputs: Tensor  # (questions, length, ...)
    lengths: Tensor  # (questions)
    quotes: Tensor  # (questions)
    mentions: Tensor  # (questions, candidates, 2)
    characters: Tensor  # (questions, candidates), padded with -1
    character_voices: Tensor  # (questions, candidates, voice width)
    quote_voices: Tensor  # (questions, voice width)


def stack(questions: Sequence[Question]) -> Batch:
    contexts = [question.context for question in questions]
    inputs, quotes, mentions, characters = zip(*contexts, strict=True)
    voices = [
        table[context.characters] if len(table) else torch.empty(len(context.characters), 0)
        for context, table, _ in questions
    ]
    columns = (
        pad_sequence(list(inputs), batch_first=True),
        torch.tensor([len(one) for one in inputs]),
        torch.tensor(quotes),
        pad_sequence(list(mentions), batch_first=True),
        pad_sequence(list(characters), batch_first=True, padding_value=-1),
        pad_sequence(voices, batch_first=True),
        torch.stack([question.quote for question in questions]),
    )
    return Batch(*(column.to(best_device()) for column in columns))


def batches(questions: Sequence[Question], size: int) -> Iterator[tuple[Sequence[Question], Batch]]:
    for start in range(0, len(questions), size):
        part = questions[start : start + size]
        yield part, stack(part)
