"""Which embedded model plays, and how it starts."""

import httpx2
import pytest

from companion.config.catalogue import QWEN_FILE, STANDARD
from companion.config.embedded_model import as_typed, model_for
from companion.config.settings import Settings, load_settings
from companion.llm.embedded import Server
from companion.llm.manager import ModelManager
from tests.support.hubs import GGUF, fake_runtime, hub_of


async def woken(settings):
    """The name of the model that would speak, and any trouble."""
    models = ModelManager(settings)
    await models.connect(download=True)
    name = models.client and models.client.name
    await models.close()
    return name, models.startup_error


@pytest.mark.parametrize(
    ("typed", "setting"),
    [
        ("standard", "standard"),
        ("o/r", "o/r"),
        ("o/r/m.gguf", "o/r/m.gguf"),
        ("hf.co/o/r:Q4_K_M", "o/r:Q4_K_M"),
        ("https://huggingface.co/o/r/resolve/main/m.gguf?download=true", "o/r/m.gguf"),
        ("m.gguf", "{home}/m.gguf"),
        ("o/m.gguf", "{home}/o/m.gguf"),
        ("'./my m.GGUF'", "{home}/my m.GGUF"),
        ("~/m.gguf", "{home}/m.gguf"),
        ("is/here/m.gguf", "{home}/is/here/m.gguf"),
    ],
)
def test_a_path_is_told_from_a_hub_name(monkeypatch, home, typed, setting):
    monkeypatch.chdir(home)
    monkeypatch.setenv("HOME", str(home))
    (home / "is" / "here").mkdir(parents=True)
    (home / "is" / "here" / "m.gguf").touch()
    assert as_typed(typed) == setting.format(home=home)


async def test_the_server_answers_as_soon_as_it_has_started(monkeypatch, home):
    fake_runtime(monkeypatch, home)
    (home / "mine.gguf").write_bytes(GGUF)
    server = await Server.start(model_for("mine.gguf"))  # beside config.toml
    try:
        assert httpx2.get(f"{server.base_url}/models", trust_env=False).status_code == 200
    finally:
        await server.stop()


@pytest.mark.parametrize(("data", "says"), [(None, "no file"), (b"text", "not a GGUF"), (GGUF, "would not start")])
async def test_a_users_own_file_that_cannot_play_is_left_alone(home, data, says):
    path = home / "mine.gguf"
    if data:
        path.write_bytes(data)
    name, trouble = await woken(Settings(embedded=str(path)))
    assert (name, says in trouble, "delete" in trouble) == (None, True, False)
    assert data is None or path.read_bytes() == data


async def test_a_standard_model_that_will_not_start_leaves_the_deck():
    STANDARD.path.parent.mkdir()
    STANDARD.path.write_bytes(GGUF)
    name, trouble = await woken(Settings(embedded="standard"))
    assert name is None
    assert trouble.endswith(f"delete {STANDARD.path} and retry. Falling back on the written deck.")


async def test_a_hub_name_in_the_settings_is_downloaded_once_and_played(monkeypatch, home):
    fake_runtime(monkeypatch, home)
    with hub_of(monkeypatch, {"o/r": {"m.gguf": GGUF}}) as fetched:
        for _ in range(2):
            assert await woken(Settings(embedded="o/r/m.gguf")) == ("m", None)
    assert fetched == ["m.gguf"]


@pytest.mark.parametrize("config", ["", 'version = 4\nembedded = "standard"', 'version = 5\nembedded = "standard"'])
async def test_qwen_plays_with_no_download_until_the_standard_model_is_installed(monkeypatch, home, config):
    fake_runtime(monkeypatch, home)
    (home / "config.toml").write_text(config)
    (home / "models").mkdir()
    (home / "models" / QWEN_FILE).write_bytes(GGUF)
    with hub_of(monkeypatch, {}):
        assert not ModelManager(load_settings()).needs_choice
        assert await woken(load_settings()) == ("Qwen3-4B-Instruct-2507", None)
        STANDARD.path.write_bytes(GGUF)
        assert await woken(load_settings()) == ("SmolLM3-3B", None)


@pytest.mark.parametrize(("chosen", "has"), [("small", "other.gguf"), ("small", QWEN_FILE), ("standard", "other.gguf")])
async def test_whoever_played_on_the_small_model_is_asked_and_nothing_is_fetched(monkeypatch, home, chosen, has):
    (home / "config.toml").write_text(f'version = 4\nembedded = "{chosen}"')
    (home / "models").mkdir()
    (home / "models" / has).write_bytes(GGUF)
    with hub_of(monkeypatch, {}):
        assert await woken(load_settings()) == (None, None)
    assert ModelManager(load_settings()).needs_choice
