"""Client for the medjudge reward server.

The reward functions are in `medjudge.trl`, `medjudge.verl`, `medjudge.swift` and `medjudge.easyr1`.
"""

from medjudge._case import Case
from medjudge._client import AsyncClient, Client
from medjudge._errors import MedjudgeError
from medjudge._options import ClientOptions, RewardOptions
from medjudge._results import Judge, JudgeWarning, Preference, Score, Verdict

__all__ = [
    "AsyncClient",
    "Case",
    "Client",
    "ClientOptions",
    "Judge",
    "JudgeWarning",
    "MedjudgeError",
    "Preference",
    "RewardOptions",
    "Score",
    "Verdict",
]
