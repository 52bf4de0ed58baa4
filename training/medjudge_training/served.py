"""How far a server's scores lie from PyTorch's, on a file of rated responses."""

import json
from base64 import b64encode
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean
from urllib.request import Request, urlopen

from pydantic import BaseModel
from tqdm import tqdm

from .aspects import ASPECTS, capped, reward
from .graphs import ImageGraph, ScoreGraph
from .recipe import Source
from .rows import RatedRow, read_source
from .tokens import WINDOW, encode, lay_out
from .train import Run


class _Result(BaseModel):
    reward: float
    aspects: dict[str, float]
    judged: str = ""


def served_gaps(run: Run, url: str, path: Path, every: int) -> dict[str, dict[str, float]]:
    """Mean and largest gaps, with and without the reference, over responses of one window."""
    scorer, embed = ScoreGraph(run), cache(ImageGraph(run).embed)
    rows = read_source(Source(shape="rated", path=path), Path())[::every]
    gaps = defaultdict(list)
    for row in tqdm([row for row in rows if isinstance(row, RatedRow)], desc="served"):
        for reference in dict.fromkeys([row.reference or "", ""]):
            served = _ask(url, row, reference)
            texts = (row.question, served.judged, reference)
            question, response, truth = (encode(run.tokenizer, text) for text in texts)
            if 0 < len(response) <= WINDOW:
                image = embed(row.image) if row.image else None
                heads = scorer.score(lay_out(question, response, truth), image)
                gaps["reward"].append(abs(served.reward - reward(heads)))
                for aspect in ASPECTS:
                    gaps[aspect].append(abs(served.aspects[aspect] - capped(heads)[aspect]))
    return {
        name: {"mean": round(fmean(values), 4), "largest": round(max(values), 3), "n": len(values)}
        for name, values in gaps.items()
    }


def _ask(url: str, row: RatedRow, reference: str) -> _Result:
    body = {
        "question": row.question,
        "reference": reference,
        "images": [b64encode(row.image.read_bytes()).decode()] if row.image else [],
        "responses": [row.response],
        "explain": True,
    }
    headers = {"content-type": "application/json"}
    with urlopen(Request(f"{url.rstrip('/')}/score", json.dumps(body).encode(), headers)) as reply:
        return _Result.model_validate(json.load(reply)["results"][0])
