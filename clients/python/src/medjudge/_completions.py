"""The text that a policy wrote, from the forms in which trainers hand it over."""

from __future__ import annotations

from typing import Any


def response_text(completion: Any) -> str:
    """Of a string or a list of messages. With tool calls, the last assistant turn is the answer."""
    if isinstance(completion, str):
        return completion
    turns = [each for each in completion if each.get("role") == "assistant"]
    turn = turns[-1] if turns else {}
    content = turn.get("content") or ""
    if not isinstance(content, str):
        content = "\n".join(part["text"] for part in content if part.get("type") == "text")
    # TRL parses reasoning out of the content for some templates, and `format` needs to see it.
    reasoning = turn.get("reasoning_content") or turn.get("thinking")
    if not reasoning:
        return content
    return f"<think>{reasoning}</think>{content}" if content else f"<think>{reasoning}"
