import os

import pytest

from medjudge import Client

from support import Relay, Server


@pytest.fixture(scope="session", autouse=True)
def _no_ambient_settings():
    for name in [name for name in os.environ if name.startswith("MEDJUDGE_")]:
        del os.environ[name]


@pytest.fixture(scope="session")
def server(_no_ambient_settings):
    with Server() as running:
        yield running


@pytest.fixture
def relay(server):
    with Relay(server.url) as running:
        yield running


@pytest.fixture
def client(relay):
    with Client(relay.url) as opened:
        yield opened
