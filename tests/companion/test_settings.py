import shutil
from pathlib import Path

import pytest

from companion.config.providers import OPENAI
from companion.config.settings import load_settings, remember
from companion.problems import Problem


def test_a_version_1_config_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "config-v1.toml", home / "config.toml")
    assert load_settings().embedded == "ask"


def test_a_version_2_config_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "config-v2.toml", home / "config.toml")
    settings = load_settings()
    assert (settings.model, settings.token_cap, settings.cost_cap) == ("SmolLM2-360M-Instruct.gguf", 200_000, 0.5)


def test_a_version_3_config_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "config-v3.toml", home / "config.toml")
    assert load_settings().judge == "local"


def test_a_version_4_config_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "config-v4.toml", home / "config.toml")
    assert load_settings().model_dump(include={"embedded", "voice"}, exclude_unset=True) == {
        "embedded": "ask",
        "voice": False,
    }


def test_a_version_5_config_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "config-v5.toml", home / "config.toml")
    assert load_settings().base_url == OPENAI.base_url


def test_version_4s_placeholder_key_is_dropped_and_the_comments_stay(home):
    (home / "config.toml").write_text('version = 4\n# Mine\nbase_url = "http://router/v1"\napi_key = "none"\n')
    assert load_settings().api_key is None
    remember(voice=True)
    assert (home / "config.toml").read_text() == 'version = 5\n# Mine\nbase_url = "http://router/v1"\nvoice = true\n'


@pytest.mark.parametrize("chosen", ["small", "standard"])
def test_whoever_is_asked_again_does_not_fall_to_an_exported_server(home, monkeypatch, chosen):
    (home / "config.toml").write_text(f'version = 4\nembedded = "{chosen}"\n')
    monkeypatch.setenv("OPENAI_BASE_URL", "http://env/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    assert (load_settings().embedded, load_settings().base_url) == ("ask", None)
    remember(voice=True)
    assert (load_settings().embedded, load_settings().base_url) == ("ask", None)


@pytest.mark.parametrize(
    ("config", "environment", "address"),
    [
        ({}, {}, None),
        ({"api_key": "stored"}, {"OPENAI_API_KEY": "key"}, None),
        ({"embedded": "none"}, {"OPENAI_BASE_URL": "http://env/v1"}, None),
        ({}, {"OPENAI_BASE_URL": "http://env/v1"}, "http://env/v1"),
        ({"base_url": "http://file/v1"}, {}, "http://file/v1"),
    ],
)
def test_a_gguf_given_as_the_model_runs_here_unless_a_server_is_chosen(home, monkeypatch, config, environment, address):
    remember(**config)
    monkeypatch.chdir(home)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    settings = load_settings(model="my.gguf")
    assert settings.base_url == address
    assert (settings.model, settings.embedded) == (("my.gguf", None) if address else (None, str(home / "my.gguf")))


def test_flags_outrank_the_environment_which_outranks_the_file(home, monkeypatch):
    (home / "config.toml").write_text('base_url = "http://file/v1"\nmodel = "m"')
    assert load_settings().base_url == "http://file/v1"
    monkeypatch.setenv("OPENAI_BASE_URL", "http://env/v1")
    assert load_settings().base_url == "http://env/v1"
    settings = load_settings(base_url="http://flag/v1")
    assert (settings.base_url, settings.model) == ("http://flag/v1", "m")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_config_from_notepad_loads_and_keeps_its_comments(home, encoding):
    (home / "config.toml").write_bytes('# Zoë\r\nmodel = "café"\r\nrating = "Family"\r\n'.encode(encoding))
    remember(theme="threes-light")
    assert (load_settings().model, load_settings().theme) == ("café", "threes-light")
    assert load_settings().rating == "family"
    assert "# Zoë" in (home / "config.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("timeout = -1", "timeout"),
        ("modle = 'x'", "modle"),
        ("rating = 'PG'", "family"),
        ("api_key = 'sk-…'", "paste it again"),
        ("a b", "line 1"),
        ("version = 6", "Update"),
        ("base_url = 'x'", "http"),
        ("embedded = 'large'", "standard, none, the path"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(home, text, says):
    (home / "config.toml").write_text(text)
    with pytest.raises(Problem, match=rf"config\.toml.*{says}"):
        load_settings()
