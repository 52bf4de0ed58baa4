"""The training loop. A run that is killed goes on from its last checkpoint, to the same weights."""

import math
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from .aspects import HEADS
from .batches import Batch
from .model import RewardModel

CHECKPOINT_STEPS = 100
FRESH_RATE = 15  # new parameters start at zero, and have further to go
WARM_UP = 0.04
HEAD_WEIGHTS = {"accuracy": 1.5, "overall": 2.0, "comprehensiveness": 0.5, "creativity": 0.5}


def fit(model: RewardModel, batches: list[Batch], learning_rate: float, checkpoint: Path) -> None:
    if not batches:
        return
    trained = {name: value for name, value in model.named_parameters() if value.requires_grad}
    is_fresh = {name: "hints" in name or name.startswith("heads") for name in trained}
    groups = [
        {"params": [trained[name] for name in trained if is_fresh[name] == fresh], "lr": rate}
        for fresh, rate in ((False, learning_rate), (True, learning_rate * FRESH_RATE))
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(1, (step + 1) / (WARM_UP * steps), 1.4 * (1 - step / steps))
    )
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        model.load_state_dict(saved["model"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        schedule.load_state_dict(saved["schedule"])

    model.eval()  # no dropout: each example is seen about once
    done = schedule.last_epoch
    progress = tqdm(batches[done:], desc="reward model", initial=done, total=steps, smoothing=0.02)
    mean_loss = None
    for step, batch in enumerate(progress, done + 1):
        loss = _loss(logits_of(model, batch), batch)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(trained.values(), 1, error_if_nonfinite=True)
        optimizer.step()
        schedule.step()
        mean_loss = loss.item() if mean_loss is None else 0.98 * mean_loss + 0.02 * loss.item()
        progress.set_postfix(loss=f"{mean_loss:.3f}", refresh=False)
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            states = {"optimizer": optimizer.state_dict(), "schedule": schedule.state_dict()}
            save_whole({"model": trained, **states}, checkpoint)


def logits_of(model: RewardModel, batch: Batch) -> Tensor:
    inputs = (batch.tokens, batch.segments, batch.belief, batch.padding)
    logits: Tensor = model(*(tensor.to(model.heads.weight.device) for tensor in inputs))
    return logits.cpu()


def save_whole(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def _loss(logits: Tensor, batch: Batch) -> Tensor:
    """Cross-entropy on ratings, and Bradley-Terry on preferences."""
    margins = logits[batch.pairs] - logits[[first + 1 for first in batch.pairs]]
    labels = torch.cat([batch.targets, batch.preferences])
    losses = nn.functional.binary_cross_entropy_with_logits(
        torch.cat([logits, margins]), labels.nan_to_num(), reduction="none"
    )
    weights = torch.tensor([HEAD_WEIGHTS.get(head, 1.0) for head in HEADS])
    # A root, so that a batch of a few long examples does not outweigh one of many short ones.
    return (losses * weights * ~labels.isnan()).sum() / math.sqrt(16 * len(logits))
