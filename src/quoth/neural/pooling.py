"""Max-pool states by group."""

from torch import Tensor


def pool(states: Tensor, groups: Tensor, count: int) -> Tensor:
    """Max-pool (items, width) into (count, width). Nothing comes out below zero."""
    empty = states.new_zeros(count, states.shape[1])
    return empty.scatter_reduce(0, groups[:, None].expand_as(states), states, "amax")
