"""Quick dropout. Torch's own masks take a fifth of a training step on a CPU."""

import torch
from torch import Tensor, nn


class Dropout(nn.Dropout):
    """Draw one random byte a value. The share dropped is rounded to 256ths."""

    def forward(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        bits = torch.empty(states.numel() // 8 + 1, dtype=torch.int64, device=states.device)
        draws = bits.random_(-(2**63), None).view(torch.uint8)[: states.numel()]
        dropped = round(256 * self.p)
        kept = draws.view(states.shape).ge_(dropped).to(states.dtype)
        return states * kept.mul_(256 / (256 - dropped))


def quicken_dropout(network: nn.Module) -> None:
    """Put `Dropout` in place of torch's own, throughout a network that another library built."""
    for name, module in list(network.named_modules()):
        if type(module) is nn.Dropout:
            network.set_submodule(name, Dropout(module.p))
