"""Who is asked, and which key goes with the request."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

import pytest

from companion.config.providers import OPENAI
from companion.config.settings import load_settings, remember
from companion.llm.keys import key_for
from companion.llm.manager import ModelManager
from companion.threes.interrogator.interrogator import Interrogator
from tests.support.cases import case
from tests.support.commands import run_process
from tests.support.games import T
from tests.support.servers import completion, failure, model_server, serving

GOOD = "Why was the harpoon wet?"
ROUTER, OTHER, OPENAIS = "https://router.invalid/v1", "https://other.invalid/v1", OPENAI.base_url
OURS, EXPORTED = {"THREES_API_KEY": "ours"}, {"OPENAI_BASE_URL": ROUTER}
STORED = {"base_url": ROUTER, "api_key": "stored"}


async def question(**flags):
    models = ModelManager(load_settings(**flags))
    await models.connect(download=False)
    asked = await Interrogator(models).question(case((T, "I polished my harpoon.")))
    await models.close()
    return asked, models.startup_error


@pytest.mark.parametrize(
    ("config", "environment", "flags", "address", "key"),
    [
        ({}, {}, {}, None, None),
        ({"embedded": "standard"}, {}, {}, None, None),
        ({"embedded": "none"}, EXPORTED, {}, None, None),
        ({"api_key": "stored", "prefer_embedded": True}, {}, {}, None, None),
        ({}, {}, {"model": "gpt-5.4"}, OPENAIS, "openais"),
        ({"model": "gpt-5.4", "embedded": "standard"}, {}, {}, OPENAIS, "openais"),
        ({"base_url": OPENAIS}, OURS, {}, OPENAIS, "openais"),
        ({"api_key": "stored"}, {"OPENAI_API_KEY": ""}, {}, OPENAIS, "stored"),
        ({}, {}, {"base_url": "https://eu.api.openai.com/v1"}, "https://eu.api.openai.com/v1", "openais"),
        ({}, EXPORTED, {}, ROUTER, "openais"),
        ({"embedded": "standard"}, EXPORTED, {"model": "big"}, ROUTER, "openais"),
        ({}, EXPORTED, {"base_url": OTHER}, OTHER, None),
        ({}, {}, {"base_url": OTHER}, OTHER, None),
        ({}, {}, {"base_url": "http://api.openai.com/v1"}, "http://api.openai.com/v1", None),
        ({}, {}, {"base_url": "https://api.openai.com.invalid"}, "https://api.openai.com.invalid", None),
        ({}, OURS, {"base_url": OTHER}, OTHER, "ours"),
        ({"base_url": OTHER}, {}, {}, OTHER, None),
        ({}, OURS | EXPORTED | {"OPENAI_API_KEY": ""}, {}, ROUTER, "ours"),
        ({"base_url": OTHER}, OURS | EXPORTED | {"OPENAI_API_KEY": ""}, {}, ROUTER, None),
        (STORED, OURS, {}, ROUTER, "stored"),
        (STORED, {}, {"base_url": "https://ROUTER.invalid:443/v2"}, "https://ROUTER.invalid:443/v2", "stored"),
        (STORED, {}, {"base_url": "http://router.invalid/v1"}, "http://router.invalid/v1", None),
        (STORED, {}, {"base_url": OTHER}, OTHER, None),
        (STORED, {"OPENAI_BASE_URL": OTHER}, {}, OTHER, "openais"),
        ({"api_key": "stored"}, {"OPENAI_API_KEY": ""}, {"base_url": OTHER}, OTHER, None),
        ({"api_key": "stored"}, {"OPENAI_API_KEY": "", **EXPORTED}, {}, ROUTER, None),
    ],
)
def test_a_server_is_used_only_when_chosen_and_gets_only_its_own_key(
    monkeypatch, config, environment, flags, address, key
):
    remember(**config)
    for name, value in {"OPENAI_API_KEY": "openais", **environment}.items():
        monkeypatch.setenv(name, value)
    settings = load_settings(**flags)
    sent = settings.base_url and key_for(settings.base_url, settings)
    assert (settings.base_url, settings.uses_embedded, sent and sent.secret) == (address, not address, key)


def test_a_stored_key_is_kept_for_its_server_and_dropped_for_another():
    remember(api_key="stored")
    remember(base_url=OPENAIS, model="gpt-5.4")
    assert load_settings().api_key.get_secret_value() == "stored"
    remember(base_url=OTHER)
    assert load_settings().api_key is None


@pytest.fixture
def openais_variables(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret-team\nUser-Agent: secret\nauthorization: secret")


async def test_none_of_openais_headers_go_to_another_server(openais_variables):
    with model_server(completion(GOOD)) as server:
        assert (await question(base_url=server.settings["base_url"]))[0].text == GOOD
    assert not [request.headers for request in server.requests if "secret" in str(request.headers)]


async def test_they_go_to_an_address_that_is_exported_beside_them_and_not_past_it(openais_variables, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret-team")
    seen = []
    with model_server(completion(GOOD)) as further:
        moved = 307, b"", {"location": f"{further.settings['base_url']}/chat/completions"}
        with serving(lambda request: seen.append(request.headers) or moved) as url:
            monkeypatch.setenv("OPENAI_BASE_URL", url)
            assert (await question())[0].text == GOOD
    sent = [seen[-1][name] for name in ("authorization", "openai-organization", "x-team")]
    assert sent == ["Bearer secret-API_KEY", "secret-ORG_ID", "secret-team"]
    assert not [request for request in further.requests if "secret" in str(request.headers)]


@pytest.mark.parametrize("command", [("judge", "I won."), ("simulate", "--length", "short"), ("doctor",)])
def test_a_key_that_is_merely_in_the_environment_sends_nothing(monkeypatch, command):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        assert run_process(*command, "--timeout", 1).returncode == 0
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


@contextmanager
def socks_proxy(port):
    """Takes every connection to that port on this machine."""

    def relay(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            for reply in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
                self.request.recv(300)
                self.request.sendall(reply)
            with socket.create_connection(("127.0.0.1", port)) as server:
                threading.Thread(target=relay, args=(self.request, server), daemon=True).start()
                relay(server, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield f"socks5://127.0.0.1:{proxy.server_address[1]}"
        proxy.shutdown()


async def test_a_socks_proxy_works_or_is_named(monkeypatch):
    with (
        serving(lambda request: completion(GOOD) if request.body else failure(404)) as url,
        socks_proxy(int(url.rpartition(":")[2])) as proxy,
    ):
        monkeypatch.setenv("all_proxy", proxy)
        assert (await question(base_url="http://model.invalid/v1"))[0].text == GOOD
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("all_proxy", f"socks5://me:hunter2@127.0.0.1:{closed.getsockname()[1]}")
        assert "through the SOCKS proxy in ALL_PROXY" in (await question(base_url=OTHER))[0].notice
    monkeypatch.setenv("all_proxy", "socks4://me:hunter2@127.0.0.1:9")
    asked, trouble = await question(base_url=OTHER)
    assert (asked.source, "SOCKS proxy in ALL_PROXY" in trouble, "hunter2" in trouble) == ("deck", True, False)
