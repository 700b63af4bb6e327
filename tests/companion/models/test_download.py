import hashlib

import pytest

from companion.models import embedded
from companion.models.catalogue import SMALL, STANDARD
from companion.models.voice import Voice
from companion.problems import Problem
from companion.settings import Settings
from tests.support.servers import failure, serving

DATA = bytes(range(256)) * 400
HEADERS = {"etag": hashlib.sha256(DATA).hexdigest(), "x-repo-commit": "0" * 40}


async def test_an_interrupted_download_carries_on_where_it_stopped(monkeypatch):
    starts = []

    def hub(request):
        if request.command == "HEAD":
            return 200, DATA, HEADERS
        starts.append(start := int(request.headers["range"][6:-1]))
        return 206, DATA[start : start + 25_000], {"content-length": len(DATA) - start}

    with serving(hub) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        with pytest.raises(Problem, match="could not be reached"):
            await embedded.download(STANDARD, lambda percent: None)
        assert not STANDARD.installed
        await embedded.download(STANDARD, lambda percent: None)
    assert starts == [0, 25_000, 50_000, 75_000, 100_000]
    assert STANDARD.path.read_bytes() == DATA


async def test_a_damaged_download_is_not_installed(monkeypatch):
    with serving(lambda request: (200, DATA[::-1], HEADERS)) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        with pytest.raises(Problem, match="damaged"):
            await embedded.download(STANDARD, lambda percent: None)
    assert not STANDARD.installed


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
