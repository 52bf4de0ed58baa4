"""What to train on, and how: the recipe file."""

import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError


class InputError(Exception):
    """A fault in the user's recipe or data; the message names the place and the cause."""

    @classmethod
    def at(cls, place: str, error: ValidationError) -> "InputError":
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"])
        return cls(": ".join(filter(None, [place, field, first["msg"]])))


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid")

    shape: Literal["qa", "rated", "pair"]
    path: Path
    patient_share: float = Field(default=1, gt=0, le=1)
    draws: int | None = Field(default=None, ge=0)
    passes: int = Field(default=3, ge=1)
    scale: tuple[float, float] = (0, 2)
    responses: list[Path] = []
    rates: dict[str, list[str]] = {}
    prior_weight: float = Field(default=1, gt=0)
    exclude_groups_of: Path | None = None
    exclude_flag: str | None = None
    exclude_id: str | None = None


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1]
    seed: int = 17
    text_encoder: str = "cross-encoder/nli-deberta-v3-xsmall"
    image_encoder: str = "facebook/dinov2-small"
    sources: list[Source] = Field(min_length=1)
    start_from: Path | None = None
    pretrained_share: float = Field(default=0.2, ge=0, lt=1)
    validation_share: float = Field(default=0.1, gt=0, lt=1)
    safety_pairs: int = Field(default=900, ge=0)
    dose_pairs: int = Field(default=250, ge=0)
    knowledge_pairs: int = Field(default=900, ge=0)
    cheats: int = Field(default=3000, ge=0)
    vocabulary: int = Field(default=48_000, ge=1000)
    frozen_layers: int = Field(default=5, ge=0)
    batch_tokens: int = Field(default=900, ge=1)
    learning_rate: float = Field(default=9e-5, gt=0)
    prior_epochs: int = Field(default=10, ge=1)


def read_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        raise InputError.at(str(path), error) from error
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{path}: {error}") from error
