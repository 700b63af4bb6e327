"""The settings screen, the model offer, `threes download`, `threes doctor` and the flags that go with them."""

import asyncio
import json
import re
import threading

import pytest
from textual.widgets import Input, Select
from typer.testing import CliRunner

from companion.config.catalogue import STANDARD
from companion.config.providers import OPENAI
from companion.config.settings import load_settings, remember
from companion.llm.manager import ModelManager
from tests.support.commands import run
from tests.support.games import CAST, T, table
from tests.support.hubs import GGUF, as_the_hub, fake_runtime, hub_of
from tests.support.players import playing
from tests.support.servers import KEY, completion, failure, model_server
from tui.cli.commands import app

MODELS = {"/v1/models": {"data": [{"id": "big", "max_model_len": 8192}, {"id": "bigger"}, {"id": "text-embedding"}]}}
USAGE = {"prompt_tokens": 900, "completion_tokens": 100}
ASKS = completion("Why was the parrot wet?", usage=USAGE)


async def fill(players, speaker=None, **boxes):
    screen = players.app.screen
    if speaker:
        screen.query_one(Select).value = speaker
        await players.settle()
    for name, value in boxes.items():
        screen.query_one(f"#{name}", Input).value = value


async def click(players, button):
    await players.pilot.click(f"#{button}")
    await players.settle()


async def test_a_server_is_listed_tested_saved_and_played_with(home):
    with model_server(ASKS, pages=MODELS) as server:
        async with playing(table()) as players:
            await players.command("settings")
            await fill(players, "other", base_url=server.settings["base_url"], api_key=KEY, token_cap="50,000")
            await click(players, "list")
            assert "bigger" in players.screen
            assert "embedding" not in players.screen
            await players.press("1")
            await click(players, "test")
            assert "Why was the parrot wet?" in players.screen
            assert "8,192 tokens" in players.screen
            assert KEY not in players.screen
            await click(players, "save")
            await players.press("ctrl+n")
            assert players.view.story[-1].event.source == "model"
            assert "big · " in players.screen
    saved = load_settings()
    assert (saved.model, saved.token_cap, saved.api_key.get_secret_value()) == ("big", 50_000, KEY)
    assert server.requests[-1].headers["authorization"] == f"Bearer {KEY}"
    assert not [path for path in (home / "saves").iterdir() if KEY.encode() in path.read_bytes()]


async def test_a_preset_fills_its_address_and_a_mistake_is_named():
    async with playing() as players:
        await players.choose("Settings")
        await fill(players, "Ollama", cost_cap="lots")
        assert "http://localhost:11434/v1" in players.screen
        await click(players, "save")
        assert "Cost cap, $: Input should be a valid number" in players.screen
        await players.press("escape")
    assert load_settings().base_url is None


async def test_a_stored_key_is_not_sent_to_a_new_address_and_a_flag_is_not_stored(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    with model_server(failure(401)) as server:
        async with playing(base_url="http://old.invalid/v1", api_key=KEY, cost_cap=50) as players:
            await players.choose("Settings")
            await fill(players, timeout="9")
            await click(players, "save")
            assert (load_settings().timeout, load_settings().base_url, load_settings().cost_cap) == (9, None, None)
            await players.choose("Settings")
            await fill(players, base_url=server.settings["base_url"])
            await click(players, "test")
            assert "wants an API key" in players.screen
            await click(players, "save")
            assert load_settings().api_key is None
    assert {request.headers["authorization"] for request in server.requests} == {"Bearer none"}


@pytest.mark.parametrize(
    ("reply", "code", "says"),
    [
        (ASKS, 0, ["Why was the parrot wet?", "8,192 tokens, as the server says", "with a key", "and play"]),
        (failure(401, KEY), 1, ["refused the API key", "Mend"]),
        (failure(404), 1, ["no model big", "It offers: big, bigger"]),
    ],
)
def test_the_doctor_tries_the_configured_server(monkeypatch, reply, code, says):
    monkeypatch.setenv("THREES_API_KEY", KEY)
    with model_server(reply, pages=MODELS) as server:
        done = CliRunner().invoke(app, ["doctor", "--base-url", server.settings["base_url"]])
    assert done.exit_code == code
    assert [words for words in says if words not in done.output] == []
    assert KEY not in done.output


@pytest.mark.parametrize(
    ("config", "code", "says"),
    [
        ({}, 0, "`threes download`"),
        ({"embedded": "standard"}, 1, "threes download standard"),
        ({"embedded": "o/r:Q8_0"}, 1, "threes download o/r:Q8_0"),
        ({"embedded": "lost.gguf"}, 1, "There is no file"),
        ({"embedded": "ask"}, 0, "no longer offered"),
        ({"timeout": -1}, 1, "timeout"),
    ],
)
def test_the_doctor_says_what_to_do_with_no_server(config, code, says):
    remember(**config)
    done = CliRunner().invoke(app, ["doctor"])
    assert (done.exit_code, says in done.output) == (code, True)


def test_ask_takes_a_style_reports_usage_and_keeps_to_a_cap(home):
    rounds = [{"question": "Well?", "answers": [{"by": T, "text": "I washed a parrot."}]}]
    (home / "in.jsonl").write_text(f"{json.dumps({'crime': 'arson', 'suspects': CAST, 'rounds': rounds})}\n" * 2)
    with model_server(ASKS) as server:
        flags = f"--base-url {server.settings['base_url']} --model gpt-5.4-mini --token-cap 1200 --persona voss"
        done = CliRunner().invoke(
            app, ["--rating", "family", "ask", str(home / "in.jsonl"), "--avoid", "a,b", *flags.split()]
        )
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["usage"] == {**USAGE, "cost": 0.001125}
    assert (second["source"], "cap of 1,200" in second["notice"]) == ("deck", True)
    assert all(words in server.chats[0]["messages"][0]["content"] for words in ("Agent Voss", "children", ": a, b."))


@pytest.mark.parametrize(("choice", "address"), [("OpenAI", OPENAI.base_url), ("No download", None)])
async def test_a_key_in_the_environment_is_offered_in_the_first_game(monkeypatch, choice, address):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr(ModelManager, "start", lambda self, download: asyncio.sleep(0))  # so that nothing is sent
    monkeypatch.setattr(ModelManager, "wait_for_startup", lambda self: asyncio.sleep(0))
    async with playing(table(), timeout=5) as players:
        assert "charges for it" in players.screen
        await players.choose(choice)
        assert players.app.controller.models.settings.base_url == address
    assert (load_settings().base_url, load_settings().api_key) == (address, None)


async def test_the_screen_shows_that_ollama_is_loading_and_the_deck_plays_meanwhile():
    loaded = threading.Event()
    pages = {
        "/v1/models": {"data": [{"id": "big", "owned_by": "library"}]},
        "/api/generate": lambda body: loaded.wait(30) and (200, {}, {}),
    }
    with model_server(ASKS, pages=pages) as server:
        async with playing(table(), **server.settings | {"timeout": 3}) as players:
            assert ("loading the model" in players.screen, players.view.story[-1].event.source) == (True, "deck")
            loaded.set()
            await players.press("ctrl+n")
            assert ("loading the model" in players.screen, players.view.story[-1].event.source) == (False, "model")
    assert [request.path for request in server.requests].count("/api/generate") == 1


async def test_whoever_had_the_small_model_is_offered_the_standard_one_with_both_sizes():
    async with playing(table(), embedded="ask") as players:
        assert all(words in players.screen for words in ("no longer offered", "1.9 GB or 6.2 GB", "8.0", "No download"))


async def test_settings_gives_both_sizes_and_takes_a_file(monkeypatch, home):
    fake_runtime(monkeypatch, home)
    (home / "mine.gguf").write_bytes(GGUF)
    async with playing() as players:
        await players.choose("Settings")
        await fill(players, "standard")
        assert ("1.9" in players.screen, "6.2" in players.screen) == (True, True)
        await fill(players, "gguf", gguf=str(home / "lost.gguf"))
        await click(players, "save")
        assert "There is no file" in players.screen
        await fill(players, gguf=str(home / "mine.gguf"))
        await players.pilot.pause(0.3)  # a button ignores a second click straight after the first
        await click(players, "save")
        assert load_settings().embedded == str(home / "mine.gguf")
        await players.choose("Settings")
        assert players.app.screen.query_one("#gguf", Input).value == str(home / "mine.gguf")


@pytest.mark.parametrize(("source", "size"), [(0, "1.9 GB"), (1, "6.2 GB")])
def test_download_gives_the_size_of_the_source_that_it_uses(monkeypatch, source, size):
    sizes = {file.name: file.size for file in STANDARD.sources[source].files}

    def hub(request):
        name = request.path.rpartition("/")[2]
        offered = request.command == "HEAD" and name in sizes
        return (200, b"", {"content-length": sizes[name]}) if offered else failure(403)

    with as_the_hub(monkeypatch, hub):
        done = run("download", "standard")
    assert (done.returncode != 0, load_settings().embedded) == (True, None)
    assert re.findall("SmolLM3-3B: downloading (.*)…", done.stderr.decode()) == [size]


def test_download_chooses_a_file_where_it_is_or_a_hub_name(monkeypatch, home):
    monkeypatch.chdir(home)
    (home / "mine.gguf").write_bytes(GGUF)
    assert CliRunner().invoke(app, ["download", "./mine.gguf"]).exit_code == 0
    assert (load_settings().embedded, (home / "mine.gguf").read_bytes()) == (str(home / "mine.gguf"), GGUF)
    with hub_of(monkeypatch, {"o/r": {"m-Q4_0.gguf": GGUF}}):
        assert CliRunner().invoke(app, ["download", "o/r:Q4_0"]).exit_code == 0
    assert load_settings().embedded == "o/r:Q4_0"


@pytest.mark.parametrize(
    ("name", "says"),
    [("small", "removed.*threes download standard"), ("large", "not standard"), ("lost.gguf", "no file")],
)
def test_download_explains_a_name_that_it_cannot_use(name, says):
    done = run("download", name)
    assert (done.returncode != 0, load_settings().embedded) == (True, None)
    assert re.search(says, done.stderr.decode())
