import asyncio
from types import SimpleNamespace

import pytest
from slime.rollout import rm_hub
from slime.utils.types import Sample

from exchanges import EXCHANGES, expected, tokenizer


@pytest.mark.parametrize("form", ["prompt", "chat"])
def test_remote_rm_gets_the_rewards(server, form):
    args = SimpleNamespace(rm_type="remote_rm", rm_url=f"{server.url}/slime", custom_rm_path=None)
    samples = [
        Sample(
            prompt=getattr(each, form), response=tokenizer().decode(each.tokens), label=each.label
        )
        for each in EXCHANGES
    ]

    async def rewards():
        async with rm_hub._get_shared_session():
            return await rm_hub.batched_async_rm(args, samples)

    assert asyncio.run(rewards()) == expected(server)
