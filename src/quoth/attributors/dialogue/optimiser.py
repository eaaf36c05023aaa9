"""Muon (Jordan et al. 2024) for the hidden matrices, and AdamW for the rest.

Torch's own Muon always computes in bfloat16, which most processors can only emulate, slowly.
"""

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_NEWTON_SCHULZ = 3.4445, -4.775, 2.0315
_NARROWEST = 16


class Optimiser:
    def __init__(self, network: nn.Module, weight_decay: float) -> None:
        self.weight_decay = weight_decay
        self.momenta = {
            weight: torch.zeros_like(weight)
            for layer in network.modules()
            if isinstance(layer, nn.Linear | nn.LSTM)
            for weight in layer.parameters()
            if weight.ndim == 2 and min(weight.shape) >= _NARROWEST
        }
        rest = [weight for weight in network.parameters() if weight not in self.momenta]
        self.adam = torch.optim.AdamW(
            rest, weight_decay=weight_decay, betas=(0.9, 0.98), fused=True
        )

    @torch.no_grad()
    def step(self, learning_rate: float) -> None:
        self.adam.param_groups[0]["lr"] = learning_rate
        self.adam.step()
        for weight, momentum in self.momenta.items():
            if (gradient := weight.grad) is not None:
                momentum.lerp_(gradient, 1 - _MOMENTUM)
                change = _orthogonalised(gradient.lerp(momentum, _MOMENTUM))
                weight.mul_(1 - learning_rate * self.weight_decay)
                # At this scale the change is as large as AdamW's, so one rate serves both.
                weight.sub_(change, alpha=learning_rate * 0.2 * max(weight.shape) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, factor, matrix, beta=linear)
    return matrix
