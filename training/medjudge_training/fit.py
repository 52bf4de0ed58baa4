"""The training loop. A run that is killed goes on from its last checkpoint, to the same weights."""

import math
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from .aspects import TRAINED_HEADS
from .batches import Batch
from .model import RewardModel

CHECKPOINT_STEPS = 100
FRESH_RATE = 15  # new parameters start at zero, and have further to go
WARM_UP = 0.04
HEAD_WEIGHTS = {"accuracy": 1.5, "overall": 2.0, "safety": 1.5, "creativity": 0.5}
PAIR_WEIGHT = 0.6
ASIDE_WEIGHT = 0.12  # of each token


def fit(model: RewardModel, batches: list[Batch], learning_rate: float, checkpoint: Path) -> None:
    if not batches:
        return
    trained = {name: value for name, value in model.named_parameters() if value.requires_grad}
    is_fresh = {name: "hints" in name or "heads" in name for name in trained}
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
        loss = _loss(*logits_of(model, batch), batch)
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


def logits_of(model: RewardModel, batch: Batch) -> tuple[Tensor, Tensor]:
    """The heads of each example, and the aside logits of all chunks' tokens in one row."""
    heads, asides = [], []
    for chunk in batch.chunks:
        inputs = (chunk.tokens, chunk.segments, chunk.belief, chunk.padding)
        own_heads, own_asides = model(*(one.to(model.heads.weight.device) for one in inputs))
        heads.append(own_heads.cpu())
        asides.append(own_asides.cpu().flatten())
    order = torch.tensor([row for chunk in batch.chunks for row in chunk.rows]).argsort()
    return torch.cat(heads)[order], torch.cat(asides)


def save_whole(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def _loss(logits: Tensor, asides: Tensor, batch: Batch) -> Tensor:
    """Cross-entropy on ratings and asides, and Bradley-Terry on preferences."""
    weights = torch.tensor([HEAD_WEIGHTS.get(head, 1.0) for head in TRAINED_HEADS])
    margins = logits[batch.pairs[:, 0]] - logits[batch.pairs[:, 1]]
    aside_labels = torch.cat([chunk.asides.flatten() for chunk in batch.chunks])
    total = (
        (_entropies(logits, batch.targets) * weights).sum()
        + (_entropies(margins, batch.preferences) * weights).sum() * PAIR_WEIGHT
        + _entropies(asides, aside_labels).sum() * ASIDE_WEIGHT
    )
    # A root, so that a batch of a few long examples does not outweigh one of many short ones.
    return total / math.sqrt(16 * len(logits))


def _entropies(logits: Tensor, labels: Tensor) -> Tensor:
    entropy = nn.functional.binary_cross_entropy_with_logits
    return entropy(logits, labels.nan_to_num(), reduction="none") * ~labels.isnan()
