import sys

import pytest

from companion.config.settings import Settings
from companion.headless.simulate import Simulation
from companion.judge import encoder
from companion.llm.manager import ModelManager
from tests.support.games import table
from tests.support.players import playing


@pytest.fixture(autouse=True)
def no_wheels(monkeypatch):
    encoder._load.cache_clear()
    for name in ("xllamacpp", "onnxruntime"):
        monkeypatch.setitem(sys.modules, name, None)


async def test_nothing_is_offered_or_downloaded_that_could_not_run(home):
    assert not ModelManager(Settings()).needs_choice
    models = ModelManager(Settings(embedded="standard"))
    await models.connect(download=True)
    assert (models.client, "xllamacpp" in models.startup_error, (home / "models").exists()) == (None, True, False)


async def test_a_whole_game_is_played_from_the_deck():
    async with playing(table("233245", length="short"), embedded="standard") as players:
        await players.play_to_the_end()
        await players.reveal()
        assert "tortoise" in players.screen


async def test_a_simulated_game_ends_and_says_why_nobody_laughed():
    notices = []
    assert (await Simulation(1, on_notice=notices.append).threes())["ending"]
    assert "onnxruntime" in notices[0]
