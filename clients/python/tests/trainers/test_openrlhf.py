import asyncio
from types import SimpleNamespace

from openrlhf.utils.agent import SingleTurnAgentExecutor

from exchanges import EXCHANGES, expected, tokenizer


class ScriptedEngine:
    """In place of vLLM, which needs a GPU."""

    def __init__(self, tokens):
        self._output = SimpleNamespace(token_ids=tokens, finish_reason="stop", logprobs=None)

    async def generate(self, *_, **__):
        return SimpleNamespace(outputs=[self._output])


def test_the_executor_gets_the_rewards(server):
    executor = SingleTurnAgentExecutor([f"{server.url}/openrlhf"])
    sampling = SimpleNamespace(max_tokens=64, logprobs=None)
    outputs = [
        asyncio.run(
            executor.execute(
                each.prompt, each.label, sampling, 512, tokenizer(), ScriptedEngine(each.tokens)
            )
        )
        for each in EXCHANGES
    ]
    assert [output["reward"][0] for output in outputs] == expected(server)
    assert [output["scores"][0] for output in outputs] == expected(server)
