"""The baseline in PyTorch behind LitServe, as a team would serve it without medjudge.

It reads a response again without its asides, as medjudge does. It leaves out the lexicon, the
search for repeats and the windows of a long response, which only saves it work.
"""

import argparse
import base64
import io
import json
import os
from pathlib import Path
from typing import Any

import litserve
import numpy as np
import torch
from medjudge_training.aspects import HEADS
from medjudge_training.pixels import load_pixels
from medjudge_training.tokens import WINDOW, Segment, encode, lay_out, words
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch_model import load

BATCH = 8
MAX_LOG_ODDS = 4

Request = dict[str, Any]
Row = tuple[Request, Tensor, list[str]]
Aspects = dict[str, float]


class RewardApi(litserve.LitAPI):
    def __init__(self, bundle: Path, threads: int) -> None:
        super().__init__(max_batch_size=BATCH, batch_timeout=0.01, api_path="/score")
        self.bundle = bundle
        self.threads = threads

    def setup(self, device: str) -> None:
        torch.set_num_threads(self.threads)
        self.tokenizer = Tokenizer.from_file(str(self.bundle / "tokenizer.json"))
        self.scorer, self.embedder = load(self.bundle, self.tokenizer)
        self.weights = json.loads((self.bundle / "manifest.json").read_text())["reward_weights"]

    @torch.inference_mode()
    def predict(self, requests: list[Request]) -> list[list[float]]:
        files = [io.BytesIO(base64.b64decode(request["images"][0])) for request in requests]
        images = self.embedder(torch.from_numpy(np.stack([load_pixels(file) for file in files])))
        rows = [
            (request, image, words(response))
            for request, image in zip(requests, images, strict=True)
            for response in request["responses"]
        ]
        readings = self._read(rows)
        again = [(at, core) for at, (_, core) in enumerate(readings) if core != rows[at][2]]
        cores = self._read([(*rows[at][:2], core) for at, core in again])
        for (at, core), (bare, _) in zip(again, cores, strict=True):
            whole = readings[at][0]
            whole.update({name: min(value, bare[name]) for name, value in whole.items()})
            whole["relevance"] = min(whole["relevance"], (1 + len(core) / len(rows[at][2])) / 2)
        rewards = (self._reward(aspects) for aspects, _ in readings)
        return [[next(rewards) for _ in request["responses"]] for request in requests]

    def encode_response(self, rewards: list[float]) -> dict[str, Any]:
        return {"results": [{"reward": reward} for reward in rewards]}

    def _read(self, rows: list[Row]) -> list[tuple[Aspects, list[str]]]:
        batches = (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
        return [reading for batch in batches for reading in self._read_batch(batch)]

    def _read_batch(self, rows: list[Row]) -> list[tuple[Aspects, list[str]]]:
        """Each row's aspects, and its words less the asides."""
        answers = [self.tokenizer.encode(text, is_pretokenized=True) for _, _, text in rows]
        sequences = [
            lay_out(
                encode(self.tokenizer, request["question"]),
                answer.ids,
                encode(self.tokenizer, request["reference"]),
            )
            for (request, _, _), answer in zip(rows, answers, strict=True)
        ]
        tokens = pad_sequence([torch.tensor(one.tokens) for one in sequences], batch_first=True)
        segments = pad_sequence([torch.tensor(one.segments) for one in sequences], batch_first=True)
        lengths = torch.tensor([len(one.tokens) for one in sequences])
        padding = torch.arange(tokens.shape[1]) >= lengths[:, None]
        images = torch.stack([image for _, image, _ in rows])
        heads, asides = self.scorer(tokens, segments, images, torch.ones(len(rows), 1), padding)

        readings = []
        for at, ((_, _, text), answer) in enumerate(zip(rows, answers, strict=True)):
            aspects = dict(zip(HEADS, heads[at].tolist(), strict=True))
            uncontradicted = 1 - aspects.pop("contradiction")
            for name in ("accuracy", "overall"):
                aspects[name] = min(aspects[name], uncontradicted)
            odds = asides[at][segments[at] == Segment.RESPONSE].logit()
            evidence = torch.zeros(len(text)).index_add(
                0, torch.tensor(answer.word_ids[:WINDOW]), odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS)
            )
            readings.append((aspects, _without_asides(text, evidence.tolist()) or text))
        return readings

    def _reward(self, aspects: Aspects) -> float:
        weights = {name: weight for name, weight in self.weights.items() if name != "safety"}
        quality = sum(weight * aspects[name] for name, weight in weights.items())
        return quality / sum(weights.values()) * aspects["safety"]


def _without_asides(text: list[str], evidence: list[float]) -> list[str]:
    """As `withoutAsides` in src/inference/padding.ts."""
    steps, lead = [], 0.0
    for before, word, own in zip([".", *text], text, evidence, strict=False):
        cost = 0.5 if before.rstrip("\"')*").endswith((".", "!", "?")) else 4
        lead = max(-cost, min(cost, lead)) + own
        steps.append((word, lead, cost))
    kept, threshold = [], 0.0
    for word, lead, cost in reversed(steps):
        if lead <= threshold:
            kept.append(word)
        threshold = -cost if lead > threshold else cost
    return kept[::-1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--workers", type=int, required=True)
    parser.add_argument("--port", type=int, required=True)
    flags = parser.parse_args()
    api = RewardApi(flags.bundle, max(1, len(os.sched_getaffinity(0)) // flags.workers))
    litserve.LitServer(api, "cpu", workers_per_device=flags.workers, timeout=False).run(
        "127.0.0.1", flags.port, num_api_servers=1, log_level="warning", generate_client_file=False
    )
