"""Three people play the real app against the real model: from cassettes, and live."""

import asyncio
import json
import os
import secrets
from collections import Counter
from contextlib import asynccontextmanager
from functools import lru_cache, partial
from pathlib import Path

import pytest
import vcr

from companion.config.catalogue import STANDARD
from companion.config.settings import Settings
from companion.config.style import Style
from companion.games import read_save
from companion.headless.coach import coach
from companion.judge.check import JudgeCheck
from companion.leather.cast import background_reader
from companion.llm.client import Client
from companion.llm.embedded import Server
from companion.llm.manager import ModelManager
from companion.packs.finding import load_pack
from companion.packs.writing import path_for, write_pack
from companion.story import reader
from companion.threes import ai_suspects as partners
from companion.threes import pack_drafting as drafting
from companion.threes.coach.ways_in import ways_in, weakest_line
from companion.threes.interrogator import interrogator
from engine.terms import Role
from engine.threes.events import Answered, Asked
from prompts.load import prompt
from tests.support.games import CAST, CRIME, ask, say, solo, table
from tests.support.players import playing
from tests.support.runs import TEAM, run_table

CASSETTES = Path(__file__).parents[2] / "cassettes"
RECORDING = bool(os.environ.get("THREES_RECORD"))
RECORDED_URL = "http://localhost:9/v1"  # never reached; a local model is prepared for differently
INSTALLED = STANDARD.path  # before the tests move THREES_HOME


@pytest.fixture
def standard_model():
    assert INSTALLED.is_file(), "Run `threes download standard` first."
    STANDARD.path.parent.mkdir()
    STANDARD.path.symlink_to(INSTALLED)


@lru_cache(maxsize=1024)
def words_in(body):
    return Counter(" ".join(message["content"] for message in json.loads(body or "{}").get("messages", ())).split())


def nearly_the_same(sent, recorded):
    """A prompt may differ by a few words, or a tenth of them. Those that match are played in the order recorded."""
    ours, theirs = words_in(sent.body), words_in(recorded.body)
    assert max((ours - theirs).total(), (theirs - ours).total()) <= max(3, theirs.total() // 10)


@pytest.fixture
def cassette(request, monkeypatch):
    def scrub_request(sent):
        sent.uri, sent.headers = RECORDED_URL + sent.path.removeprefix("/v1"), {}
        return sent

    def scrub_response(received):
        received["headers"] = {
            name: value for name, value in received["headers"].items() if name.lower() == "content-type"
        }
        return received

    monkeypatch.setattr(JudgeCheck, "is_due", lambda self: asyncio.sleep(0, False))  # it runs only as time allows

    @asynccontextmanager
    async def insert(name):
        path, server = CASSETTES / f"{name}.yaml", None
        if RECORDING:
            request.getfixturevalue("standard_model")
            path.unlink(missing_ok=True)
            server = await Server.start(STANDARD)
        recorder = vcr.VCR()
        recorder.register_matcher("wording", nearly_the_same)
        with recorder.use_cassette(
            str(path),
            record_mode="all" if RECORDING else "none",
            match_on=["method", "path", "wording"],
            before_record_request=scrub_request,
            before_record_response=scrub_response,
        ) as tape:
            yield {"base_url": server.base_url, "api_key": server.key} if server else {"base_url": RECORDED_URL}
        if server:
            await server.stop()
        else:
            assert tape.all_played, "The prompts have changed. Record again: see docs/development.md."

    return insert


async def play_and_check(players, rounds=6):
    await players.play_to_the_end()
    asked = [beat.event for beat in players.view.story if isinstance(beat.event, Asked)]
    assert (players.view.ended.ending, players.view.ended.jailed) == ("mass_arrest", CAST)
    assert len(asked) == rounds
    assert not any("tortoise" in question.text for question in asked)
    assert read_save(players.room.table.file.path).game.state.ended == players.view.ended
    await players.reveal()
    assert CRIME.text[:40] in players.screen
    assert players.room.session.closing.filed_report
    return asked


@pytest.fixture
def unhurried(monkeypatch):
    """What is asked must not depend on the machine's speed."""
    for module in (interrogator, partners, background_reader):
        monkeypatch.setattr(module, "MAX_WAIT", 600)


def as_strong(monkeypatch):
    """The standard model stands in for a strong one."""
    monkeypatch.setattr(Client, "lightweight", False)


async def test_a_recorded_game(cassette, unhurried):
    seated = table("233245", length="short")
    async with cassette("game") as endpoint, playing(seated, timeout=600, **endpoint) as players:
        asked = await play_and_check(players)
    assert sum(bool(question.notes.evidence) for question in asked) == 5
    assert sum(len(question.notes.readings) for question in asked) >= 6


async def test_a_change_of_one_word_in_a_prompt_needs_no_new_recording(cassette, unhurried, monkeypatch):
    if RECORDING:
        pytest.skip("it only replays")
    reworded = prompt("read").model_copy(update={"system": prompt("read").system.replace("speaker", "talker")})
    assert reworded != prompt("read")
    monkeypatch.setattr(reader, "prompt", lambda job: reworded)
    await test_a_recorded_game(cassette, unhurried)


async def test_a_recorded_game_on_a_made_up_crime(cassette, unhurried):
    seated = table("233245", crime="You sold the hotel's swimming pool to a passing circus.", length="short")
    async with cassette("own-crime") as endpoint, playing(seated, timeout=600, **endpoint) as players:
        while players.view.round < 3:
            await players.take_turn()
        first = next(beat.event for beat in players.room.table.view(Role.INTERROGATOR).story if beat.entry)
    assert len(first.notes.trail) >= 2
    assert first.notes.trail[0] in first.text.lower()


async def test_a_recorded_solo_game_on_a_strong_models_path(cassette, unhurried, monkeypatch):
    as_strong(monkeypatch)
    seated = solo("233245", length="short")
    async with cassette("strong-solo") as endpoint, playing(seated, timeout=600, **endpoint) as players:
        while players.view.round < 3:
            await players.take_turn()
        lines = [beat.event for beat in players.view.story if getattr(beat.event, "source", "") == "model"]
    assert {type(line) for line in lines} >= {Asked, Answered}


async def test_a_recorded_coach(cassette):
    played = table("111111")
    ask(played, CAST[0], "Why is there a swan in the hotel's piano?")
    say(played, CAST[0], "There is no swan.")
    heard = "Where did you hide the lobster?"
    async with cassette("coach") as endpoint:
        models = ModelManager(Settings(timeout=600, **endpoint))
        await models.start(download=False)
        took, passed = [
            await coach(models, {"heard": heard, "text": text})
            for text in ("Somewhere warm and buttery.", "My cousin taught geography in Leeds.")
        ]
        weak = weakest_line(played.view(), CAST[0])
        ways = (await models.ask(partial(ways_in, weak, Style()))).value
        await models.close()
    assert [(each["uptake"], each["source"]) for each in (took, passed)] == [("accepted", "model"), ("passed", "model")]
    assert (weak.offer, len(set(ways))) == ("swan", 2)


@pytest.mark.parametrize("name", ["run", "strong-run"])
async def test_a_recorded_run(cassette, unhurried, monkeypatch, name):
    if name == "strong-run":
        as_strong(monkeypatch)
    async with cassette(name) as endpoint, playing(run_table(ai=TEAM[1:]), timeout=600, **endpoint) as players:
        await players.run_to_the_end(1 if name == "strong-run" else 3)
        voiced = {beat.event.by for beat in players.view.story if getattr(beat.event, "source", "") == "model"}
    assert (None in voiced and len(voiced) > 1) if name == "strong-run" else not voiced


async def test_a_recorded_pack_draft(cassette, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)
    for count in ("_CRIMES", "_FACTS", "_QUESTIONS"):  # a short cassette
        monkeypatch.setattr(drafting, count, 1)
    async with cassette("draft") as endpoint:
        models = ModelManager(Settings(timeout=600, **endpoint))
        await models.connect(download=False)
        drafted = await drafting.Drafter("our office retreat", models, Style(), print).draft()
        await models.close()
    write_pack(path_for("ours"), drafted)
    assert load_pack("ours") == drafted
    assert drafted.title == "Our office retreat"
    assert drafted.crimes[0].trail


def test_cassettes_hold_no_keys_or_local_addresses():
    for path in CASSETTES.glob("*.yaml"):
        text = path.read_text(encoding="utf-8").lower()
        assert not [word for word in ("authorization", "bearer", "127.0.0.1", "/tmp/", "/home/") if word in text]


@pytest.mark.live
async def test_a_live_game_on_the_standard_model(standard_model):
    async with playing(table("233245", length="short"), embedded="standard", timeout=120) as players:
        models = players.app.controller.models
        await models.wait_for_startup()
        first = models._server
        assert first.base_url.startswith("http://127.0.0.1:")
        first.child.kill()
        async with asyncio.timeout(180):
            while models._server in (None, first) or models.client is None:
                await asyncio.sleep(0.1)
        second = models._server
        asked = await play_and_check(players)
    assert any(question.notes.readings for question in asked)
    assert second.child.returncode is not None
