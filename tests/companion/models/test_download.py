import hashlib
from dataclasses import replace

import pytest

from companion.models import download, embedded
from companion.models.catalogue import SMALL, STANDARD, VOICES, WHISPER, File
from companion.models.voice import Voice
from companion.problems import Problem
from companion.settings import Settings
from tests.support.servers import failure, serving

DATA = bytes(range(256)) * 400
HEADERS = {"etag": hashlib.sha256(DATA).hexdigest(), "x-repo-commit": "0" * 40}


@pytest.fixture
def tiny(monkeypatch):
    """The standard model, shrunk to DATA. It returns a function that installs it from a hub."""

    def install_from(hub, sha256=None):
        model = replace(STANDARD, files=(File("tiny.gguf", len(DATA), sha256),))
        with serving(hub) as url:
            monkeypatch.setattr(download, "hf_hub_url", lambda repo, name, revision: f"{url}/{name}")
            download.install(model, lambda share: None)

    return install_from


def test_an_interrupted_download_carries_on_where_it_stopped(tiny):
    starts = []

    def hub(request):
        if request.command == "HEAD":
            return 200, DATA, HEADERS
        starts.append(start := int(request.headers["range"][6:-1]))
        return 206, DATA[start : start + 25_000], {"content-length": len(DATA) - start}

    with pytest.raises(Problem, match="could not be reached"):
        tiny(hub)
    assert not STANDARD.installed
    tiny(hub, HEADERS["etag"])
    assert starts == [0, 25_000, 50_000, 75_000, 100_000]
    assert STANDARD.path.read_bytes() == DATA


@pytest.mark.parametrize("vouched_for", [False, True])
def test_other_bytes_are_not_installed_whatever_the_hub_says_of_them(tiny, vouched_for):
    wrong = DATA[::-1]
    headers = HEADERS | {"etag": hashlib.sha256(wrong).hexdigest()} if vouched_for else HEADERS
    with pytest.raises(Problem, match="damaged"):
        tiny(lambda request: (200, wrong, headers), HEADERS["etag"] if vouched_for else None)
    assert not STANDARD.installed


@pytest.mark.parametrize("model", [STANDARD, SMALL, VOICES, WHISPER], ids=lambda model: model.key)
async def test_a_file_of_another_size_is_not_installed(monkeypatch, model):
    headers = HEADERS | {"etag": hashlib.sha256(b"Access denied").hexdigest()}
    with serving(lambda request: (200, b"Access denied", headers)) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        with pytest.raises(Problem, match="offers 13 bytes"):
            await embedded.download(model, lambda percent: None)
    assert not model.installed


async def test_a_proxy_that_cannot_be_used_is_named(monkeypatch):
    monkeypatch.setenv("all_proxy", "socks4://127.0.0.1:9")
    with pytest.raises(Problem, match="SOCKS proxy in ALL_PROXY"):
        await embedded.download(SMALL, lambda percent: None)


async def test_a_model_that_will_not_start_falls_back_on_the_small_one_and_then_the_deck(monkeypatch):
    STANDARD.path.parent.mkdir()
    STANDARD.path.write_bytes(DATA)
    notices = []
    voice = Voice(Settings(embedded="standard"), on_notice=notices.append)
    with serving(lambda request: failure(403)) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        await voice.wake(download=True)
    assert voice.client is None
    assert [notice.rpartition("Falling back on ")[2] for notice in notices] == [f"{SMALL.name}.", "the written deck."]
