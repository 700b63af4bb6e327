import hashlib
import json
from dataclasses import replace
from types import SimpleNamespace

import gguf
import pytest

from companion.config.catalogue import STANDARD, VOICES, WHISPER, DownloadSource, File
from companion.config.embedded_model import model_for
from companion.config.settings import Settings
from companion.llm import download, embedded
from companion.llm.manager import ModelManager
from companion.problems import Problem
from tests.support.hubs import GGUF, as_the_hub, headers_of, hub_of


def tiny_weights():
    config = dict.fromkeys(["num_attention_heads", "num_key_value_heads", "num_hidden_layers"], 1)
    config |= dict.fromkeys(["hidden_size", "intermediate_size", "max_position_embeddings"], 32)
    tokenizer = {"model": {"vocab": {"a": 0, "aa": 1}, "merges": ["a a"]}, "added_tokens": []}
    tensor = {"dtype": "BF16", "shape": [32_768, 32], "data_offsets": [0, 2**21]}
    header = json.dumps({"model.embed_tokens.weight": tensor}).encode()
    return {
        "config.json": json.dumps(config | {"rms_norm_eps": 1e-6, "rope_theta": 1e4}).encode(),
        "chat_template.jinja": b"{{ messages }}",
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": b'{"eos_token": "a"}',
        "model.safetensors": len(header).to_bytes(8, "little") + header + bytes(2**21),
    }


def source(repo, files, converted_size=0):
    pinned = (File(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return DownloadSource(repo, "main", tuple(pinned), converted_size)


PUBLISHED, WEIGHTS = {"tiny.gguf": GGUF}, tiny_weights()
TINY = replace(STANDARD, sources=(source("us/gguf", PUBLISHED), source("maker/weights", WEIGHTS, 3_000_000)))


def install(model=TINY):
    """Returns what it said that it was doing."""
    said = []
    download.install(model, lambda doing, percent: said.append(doing))
    return list(dict.fromkeys(said))


def test_the_published_gguf_comes_first(monkeypatch):
    with hub_of(monkeypatch, {"us/gguf": PUBLISHED, "maker/weights": WEIGHTS}) as fetched:
        assert install() == ["downloading 0 MB"]
    assert (fetched, STANDARD.path.read_bytes()) == (["tiny.gguf"], GGUF)


@pytest.mark.parametrize("offered", [{}, {"tiny.gguf": b"Access denied"}, {"tiny.gguf": GGUF[::-1]}])
def test_else_the_weights_are_converted_and_deleted(monkeypatch, home, offered):
    with hub_of(monkeypatch, {"us/gguf": offered, "maker/weights": WEIGHTS}) as fetched:
        assert install() == ["downloading 2 MB", "converting the model"]
    assert fetched == list(WEIGHTS)
    assert gguf.GGUFReader(STANDARD.path).fields["tokenizer.chat_template"].contents() == "{{ messages }}"
    assert [path for path in (home / "models").iterdir() if path.suffix != ".lock"] == [STANDARD.path]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_hub_does_not_lead_to_the_larger_download(monkeypatch, status):
    with hub_of(monkeypatch, {"maker/weights": WEIGHTS}, status) as fetched, pytest.raises(Problem, match=str(status)):
        install()
    assert not fetched


def test_there_must_be_room_for_the_conversion_before_the_first_byte(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=4_000_000))
    with hub_of(monkeypatch, {"maker/weights": WEIGHTS}) as fetched, pytest.raises(Problem, match="needs 5 MB free"):
        install()
    assert not fetched


def test_after_an_interrupted_conversion_nothing_is_fetched_again(monkeypatch):
    def interrupted(folder, target):
        target.write_bytes(b"GG")
        raise KeyboardInterrupt

    with hub_of(monkeypatch, {"maker/weights": WEIGHTS}), monkeypatch.context() as patch:
        patch.setattr(download, "convert", interrupted)
        with pytest.raises(KeyboardInterrupt):
            install()
    assert not STANDARD.installed
    with hub_of(monkeypatch, {"us/gguf": PUBLISHED, "maker/weights": WEIGHTS}) as fetched:
        install()
    assert (fetched, STANDARD.installed) == ([], True)


def test_an_interrupted_download_carries_on_where_it_stopped(monkeypatch):
    starts = []

    def hub(request):
        if request.command == "HEAD":
            return 200, GGUF, headers_of(GGUF)
        starts.append(start := int(request.headers["range"][6:-1]))
        return 206, GGUF[start : start + 25_000], {"content-length": len(GGUF) - start}

    with as_the_hub(monkeypatch, hub):
        with pytest.raises(Problem, match="could not be reached"):
            install()
        assert not STANDARD.installed
        install()
    assert starts == [0, 25_000, 50_000, 75_000, 100_000]
    assert STANDARD.path.read_bytes() == GGUF


@pytest.mark.parametrize("name", ["standard", "us/gguf/tiny.gguf"])
def test_other_bytes_are_not_installed(monkeypatch, name):
    model = TINY if name == "standard" else model_for(name)
    with (
        as_the_hub(monkeypatch, lambda request: (200, GGUF[:-1] + b"!", headers_of(GGUF))),
        pytest.raises(Problem, match="damaged"),
    ):
        install(model)
    assert not model.installed


@pytest.mark.parametrize("model", [STANDARD, VOICES, WHISPER], ids=lambda model: model.key)
async def test_a_file_of_another_size_is_not_installed(monkeypatch, model):
    with (
        as_the_hub(monkeypatch, lambda request: (200, b"Access denied", headers_of(b"Access denied"))),
        pytest.raises(Problem, match="offers 13 bytes"),
    ):
        await embedded.download(model, lambda doing, percent: None)
    assert not model.installed


async def test_a_proxy_that_cannot_be_used_is_named(monkeypatch):
    with hub_of(monkeypatch, {}):
        monkeypatch.setenv("all_proxy", "socks4://127.0.0.1:9")
        with pytest.raises(Problem, match="SOCKS proxy in ALL_PROXY"):
            await embedded.download(STANDARD, lambda doing, percent: None)


async def test_a_download_that_fails_leaves_the_deck(monkeypatch):
    models = ModelManager(Settings(embedded="standard"))
    with hub_of(monkeypatch, {}):
        await models.connect(download=True)
    assert models.client is None
    assert models.startup_error.endswith("answered 403. Falling back on the written deck.")


REPOS = {
    "o/one": {"README.md": b"", "only.gguf": GGUF, "mmproj-F16.gguf": GGUF},
    "o/many": dict.fromkeys(["m-Q4_K_M.gguf", "m-Q4_K.gguf", "m-IQ4_K.gguf", "big/m-Q8_0.gguf"], GGUF),
    "o/split": dict.fromkeys(["m-Q8_0-00001-of-00002.gguf", "m-Q8_0-00002-of-00002.gguf"], GGUF),
    "o/weights": {"model.safetensors": b""},
    "o/fake": {"page.gguf": b"<html>"},
}


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("o/one", "only.gguf"),
        ("o/many:q4_k_m", "m-Q4_K_M.gguf"),
        ("o/many:Q4_K", "m-Q4_K.gguf"),
        ("o/many/big/m-Q8_0.gguf", "big/m-Q8_0.gguf"),
    ],
)
def test_a_gguf_is_found_by_its_hub_name(monkeypatch, home, name, file):
    with hub_of(monkeypatch, REPOS) as fetched:
        install(model := model_for(name))
    assert (fetched, model.path.parent, model.path.read_bytes()) == ([file], home / "models", GGUF)


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("o/many", "several GGUF files. Name one as o/many/FILE, from: big/m-Q8_0.gguf, m-IQ4_K.gguf"),
        ("o/many:Q2_K", "no Q2_K file.*m-Q4_K_M.gguf"),
        ("o/many/other.gguf", "not a file here, nor public"),
        ("o/nothing", "not a file here, nor public"),
        ("o/weights", "no GGUF file"),
        ("o/split:Q8_0", "split into several files"),
        ("o/fake", "page.gguf is not a GGUF"),
    ],
)
def test_a_hub_name_that_gives_no_one_gguf_is_explained(monkeypatch, name, says):
    with hub_of(monkeypatch, REPOS), pytest.raises(Problem, match=says):
        install(model_for(name))
    assert not model_for(name).installed
