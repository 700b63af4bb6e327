"""Three people play the real app against the real model: from cassettes, and live."""

import asyncio
import itertools
import json
import os
import secrets
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import pytest
import vcr

from companion.judge.check import Check
from companion.models.catalogue import SMALL
from companion.models.client import Client
from companion.models.embedded import Server
from companion.models.voice import Voice
from companion.packs import drafting
from companion.packs.finding import load_pack
from companion.packs.writing import path_for, write_pack
from companion.settings import Settings
from companion.style import Style
from companion.table.save import read_save
from companion.threes.interrogator import interrogator, preparation
from engine.threes.events import Asked, Said
from prompts import chat
from prompts.load import briefed
from tests.support.games import CAST, CRIME, D, solo, table
from tests.support.players import playing
from tests.support.runs import TEAM, run_table

CASSETTES = Path(__file__).parents[2] / "cassettes"
RECORDING = bool(os.environ.get("THREES_RECORD"))
RECORDED_URL = "http://localhost:9/v1"  # never reached; a local model is prepared for differently
INSTALLED = SMALL.path  # before the tests move THREES_HOME


@pytest.fixture
def small_model():
    assert INSTALLED.is_file(), "Run `threes download small` first."
    SMALL.path.parent.mkdir()
    SMALL.path.symlink_to(INSTALLED)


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

    monkeypatch.setattr(Check, "is_due", lambda self: asyncio.sleep(0, False))  # it runs only as time allows

    @asynccontextmanager
    async def insert(name):
        path, server = CASSETTES / f"{name}.yaml", None
        if RECORDING:
            request.getfixturevalue("small_model")
            path.unlink(missing_ok=True)
            server = await Server.start(SMALL if name.startswith("tuned") else replace(SMALL, adapters=()))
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


async def play_and_check(players):
    await players.play_to_the_end()
    asked = [beat.event for beat in players.view.story if isinstance(beat.event, Asked)]
    assert (players.view.ended.ending, players.view.ended.jailed) == ("mass_arrest", CAST)
    assert len(asked) == 6
    assert sum(question.source == "model" for question in asked) >= 5
    assert any(question.fact for question in asked)
    assert any(question.about for question in asked)
    assert not any("tortoise" in question.text for question in asked)
    assert read_save(players.room.table.file.path).game.state.ended == players.view.ended
    await players.press("enter")
    assert CRIME.text[:40] in players.screen
    assert players.view.story[-1].event.event == "reported"


GAMES = {"tuned-game": SMALL.served_as, "narrow-game": SMALL.name, "briefed-game": SMALL.name}


@pytest.mark.parametrize(("name", "model"), GAMES.items())
async def test_a_recorded_game(cassette, monkeypatch, name, model):
    for module in (preparation, interrogator):  # what is asked must not depend on the machine's speed
        monkeypatch.setattr(module, "PATIENCE", 600)
    if name == "briefed-game":  # the small model stands in for a capable one
        monkeypatch.setattr(Client, "small", False)
    judge = "blend" if name == "briefed-game" else "auto"
    async with (
        cassette(name) as endpoint,
        playing(table("233245", length="short"), model=model, judge=judge, **endpoint) as players,
    ):
        await play_and_check(players)


async def test_a_change_of_one_word_in_a_prompt_needs_no_new_recording(cassette, monkeypatch):
    if RECORDING:
        pytest.skip("it only replays")
    reworded = briefed().model_copy(update={"system": briefed().system.replace("improvised", "unscripted")})
    assert reworded != briefed()
    monkeypatch.setattr(chat, "briefed", lambda: reworded)
    await test_a_recorded_game(cassette, monkeypatch, "briefed-game", SMALL.name)


async def play_solo_and_check(players, rounds, share):
    while players.view.round <= rounds and not players.view.ended:
        await players.take_turn()
    theirs = [beat.event for beat in players.view.story if isinstance(beat.event, Said) and beat.event.by != D]
    assert len(theirs) >= 2 * min(rounds, players.view.round - 1)
    assert sum(line.source == "model" for line in theirs) >= share * len(theirs)


SOLO_GAMES = {"tuned-solo": (SMALL.served_as, 6, 0.8), "briefed-solo": (SMALL.name, 2, 0.25)}


@pytest.mark.parametrize("name", SOLO_GAMES)
async def test_a_recorded_solo_game(cassette, monkeypatch, name):
    model, rounds, share = SOLO_GAMES[name]
    for module in (preparation, interrogator):
        monkeypatch.setattr(module, "PATIENCE", 600)
    seated = solo("233245", length="short")
    async with cassette(name) as endpoint, playing(seated, model=model, timeout=600, **endpoint) as players:
        await play_solo_and_check(players, rounds, share)


@pytest.mark.live
async def test_a_live_solo_game_on_the_embedded_model(small_model):
    async with playing(solo("233245", length="short"), embedded="small", timeout=120) as players:
        await play_solo_and_check(players, 4, 0.6)


RUNS = {"tuned-run": (SMALL.served_as, 5), "briefed-run": (SMALL.name, 2)}


@pytest.mark.parametrize("name", RUNS)
async def test_a_recorded_run(cassette, monkeypatch, name):
    model, challenges = RUNS[name]
    if name == "briefed-run":
        monkeypatch.setattr(Client, "small", False)
    seated = run_table(ai=TEAM[1:])
    async with cassette(name) as endpoint, playing(seated, model=model, timeout=600, **endpoint) as players:
        await players.run_to_the_end(challenges)
        voiced = {beat.event.by for beat in players.view.story if getattr(beat.event, "source", "") == "model"}
        assert voiced == ({None} if name == "tuned-run" else {None, *TEAM[1:]})


async def test_a_recorded_pack_draft(cassette, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(seeds))
    for count in ("_CRIMES", "_CLUES", "_FACTS", "_QUESTIONS"):  # a short cassette
        monkeypatch.setattr(drafting, count, 2)
    async with cassette("tuned-draft") as endpoint:
        voice = Voice(Settings(model=SMALL.served_as, timeout=600, **endpoint))
        await voice.wake(download=False)
        drafted = await drafting.Drafter("our office retreat", voice, Style(), print).draft()
        await voice.close()
    write_pack(path_for("ours"), drafted)
    assert load_pack("ours") == drafted
    assert drafted.title == "Our office retreat"


def test_cassettes_hold_no_keys_or_local_addresses():
    for name in (*GAMES, *SOLO_GAMES, *RUNS, "tuned-draft"):
        text = (CASSETTES / f"{name}.yaml").read_text(encoding="utf-8").lower()
        assert not [word for word in ("authorization", "bearer", "127.0.0.1", "/tmp/", "/home/") if word in text]


@pytest.mark.live
async def test_a_live_game_on_the_embedded_model(small_model):
    async with playing(table("233245", length="short"), embedded="small", timeout=120) as players:
        first = players.app.house.voice._server
        assert first.base_url.startswith("http://127.0.0.1:")
        first.child.kill()
        await players.press("ctrl+n")
        assert players.view.story[-1].event.source == "model"
        second = players.app.house.voice._server
        assert second is not first
        await play_and_check(players)
    assert second.child.returncode is not None
