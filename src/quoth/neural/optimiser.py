"""Muon (Jordan et al. 2024) for the hidden matrices, and AdamW for the rest.

Torch's own Muon always computes in bfloat16, which most processors can only emulate, slowly.
"""

import torch
from torch import Tensor, nn

from quoth.neural.hardware import mixed_precision

_MOMENTUM = 0.95
_NEWTON_SCHULZ = 3.4445, -4.775, 2.0315
_NARROWEST = 16
_WARM_UP = 0.05  # the share of training in which the learning rate rises


class Optimiser:
    def __init__(self, network: nn.Module, weight_decay: float) -> None:
        self.network, self.weight_decay = network, weight_decay
        hidden = dict.fromkeys(
            weight
            for layer in network.modules()
            if isinstance(layer, nn.Linear | nn.LSTM)
            for weight in layer.parameters()
            if weight.ndim == 2 and min(weight.shape) >= _NARROWEST
        )
        # The matrices are small, so those of one shape are worked on together.
        shapes = dict.fromkeys(weight.shape for weight in hidden)
        self.groups = [[weight for weight in hidden if weight.shape == one] for one in shapes]
        self.momenta = [torch.zeros_like(torch.stack([*group])) for group in self.groups]
        rest = [weight for weight in network.parameters() if weight not in hidden]
        self.adam = torch.optim.AdamW(
            rest, weight_decay=weight_decay, betas=(0.9, 0.98), fused=True
        )

    def descend(self, loss: Tensor, peak_rate: float, done: float) -> None:
        """Take one step. The rate falls to zero as the share of training that is `done` nears 1."""
        self.network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self.network.parameters(), 1)
        with mixed_precision(loss.device):
            self._step(peak_rate * min(done / _WARM_UP, 1 - done))

    @torch.no_grad()
    def _step(self, learning_rate: float) -> None:
        self.adam.param_groups[0]["lr"] = learning_rate
        self.adam.step()
        for group, momenta in zip(self.groups, self.momenta, strict=True):
            gradients = torch.stack([weight.grad for weight in group if weight.grad is not None])
            momenta.lerp_(gradients, 1 - _MOMENTUM)
            changes = _orthogonalised(gradients.lerp(momenta, _MOMENTUM))
            for weight, change in zip(group, changes, strict=True):
                weight.mul_(1 - learning_rate * self.weight_decay)
                # At this scale the change is as large as AdamW's, so one rate serves both.
                weight.sub_(change, alpha=learning_rate * 0.2 * max(weight.shape) ** 0.5)


def _orthogonalised(matrices: Tensor) -> Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalised(matrices.mT).mT
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        factor = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=linear)
    return matrices
