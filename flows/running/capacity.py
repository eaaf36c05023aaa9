"""How many stages the machine can run at once."""

import os
from dataclasses import dataclass, field
from typing import Self

from flows.running.graph import Stage

_USABLE_MEMORY = 0.85  # the rest is for the servers, DVC and the user


@dataclass
class Capacity:
    """A stage takes one core and its memory and, if it uses a GPU and there are any, one GPU."""

    cores: int
    memory: float  # GB
    gpus: list[str]
    _running: dict[Stage, str | None] = field(default_factory=dict)

    @classmethod
    def of_machine(cls) -> Self:
        """A container's limits count, where they are lower than the machine's."""
        import torch
        from dask.system import CPU_COUNT
        from distributed.system import MEMORY_LIMIT

        count = torch.cuda.device_count()
        visible = os.environ.get("CUDA_VISIBLE_DEVICES") or ",".join(map(str, range(count)))
        return cls(CPU_COUNT, _USABLE_MEMORY * MEMORY_LIMIT / 1e9, visible.split(",")[:count])

    def take(self, stage: Stage) -> dict[str, str] | None:
        """Return the environment that keeps a stage to its share, or None if it must wait."""
        memory = stage.memory + sum(one.memory for one in self._running)
        free = [gpu for gpu in self.gpus if gpu not in self._running.values()]
        wants_gpu = stage.gpu and bool(self.gpus)
        fits = len(self._running) < self.cores and memory <= self.memory
        if self._running and not (fits and (free or not wants_gpu)):  # alone, any stage may try
            return None
        self._running[stage] = gpu = free[0] if wants_gpu else None
        return {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": gpu or ""}

    def release(self, stage: Stage) -> None:
        self._running.pop(stage, None)
