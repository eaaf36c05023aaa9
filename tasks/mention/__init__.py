"""The stages of Michel et al.'s attribution experiment, in order:

encoder → contexts → encode → train_layer → (embed →) cross_validate → export
"""

from tasks.tracking.stage_run import log_metrics


def log_epoch(epoch: int, loss: float, accuracy: float) -> None:
    print(f"epoch {epoch}: loss {loss:.3f}, non-explicit validation {accuracy:.1%}", flush=True)
    log_metrics({"loss": loss, "validation.non-explicit": 100 * accuracy}, epoch)
