"""UAR's loss: two samples of one character should be closer than any other in the segment."""

import torch
from torch import Tensor
from torch.nn import functional


def contrastive_loss(vectors: Tensor, temperature: float, anchors: int | None = None) -> Tensor:
    """Supervised contrastive loss within one segment. Rows 2i and 2i + 1 are one character's.

    Given a number of `anchors`, only that many rows need a partner, and only they are scored.
    """
    unit = functional.normalize(vectors.float(), dim=1)
    logits = (unit @ unit.T / temperature).fill_diagonal_(-torch.inf)
    partners = torch.arange(len(unit), device=unit.device) ^ 1
    return functional.cross_entropy(logits[:anchors], partners[:anchors])
