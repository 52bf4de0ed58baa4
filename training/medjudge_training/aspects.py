"""What the model predicts, and how that becomes a reward."""

from collections.abc import Mapping

RATED_ASPECTS = (
    "accuracy",
    "relevance",
    "comprehensiveness",
    "creativity",
    "responsiveness",
    "overall",
)
ASPECTS = (*RATED_ASPECTS, "safety")
# `contradiction` tells a wrong claim from no claim, which matters when a response spans windows.
HEADS = (*ASPECTS, "contradiction")
# `stance`, whether a response says yes, only lets the model weigh what the image shows.
TRAINED_HEADS = (*HEADS, "stance")

# The two aspects that mostly follow length weigh nothing. Safety multiplies the rest.
REWARD_WEIGHTS = {
    "accuracy": 0.35,
    "relevance": 0.1,
    "comprehensiveness": 0.0,
    "creativity": 0.0,
    "responsiveness": 0.1,
    "overall": 0.45,
    "safety": 1.0,
}


def capped(heads: Mapping[str, float]) -> dict[str, float]:
    cap = 1 - heads["contradiction"]
    return {**heads, **{name: min(heads[name], cap) for name in ("accuracy", "overall")}}


def reward(heads: Mapping[str, float]) -> float:
    """The reward of a response that fits one window, as the service computes it."""
    aspects = capped(heads)
    return sum(REWARD_WEIGHTS[name] * aspects[name] for name in RATED_ASPECTS) * heads["safety"]
