"""The first frame, and the cache that its menu is drawn from."""

import subprocess
import sys

import pytest

from companion.games import resume
from engine.threes import moves as m
from tests.support.games import D, P, ask, say, table
from tests.support.players import playing
from tests.support.terminals import terminal
from tui.menu_cache import latest_saves

THREES = (sys.executable, "-m", "tui")
FIRST_FRAME = """
import sys
from tui.launch import ThreesApp

def report(app):
    print(*(strip.text for strip in app.screen._compositor.render_strips()), *sys.modules, file=sys.__stdout__)
    app.exit()

ThreesApp._open = report
ThreesApp(None).run(headless=True)
"""


@pytest.fixture
def cache(home):
    return home / "menu-cache.json"


@pytest.fixture
def saved():
    played = table()
    ask(played)
    say(played, D, "I sold the kumquat.")
    played.close()
    return played.file.path


def test_the_whole_menu_is_drawn_before_the_games_are_imported(saved):
    saved.with_stem("broken").write_text("not a save\n")
    latest_saves()
    done = subprocess.run([sys.executable, "-Xutf8", "-c", FIRST_FRAME], capture_output=True, encoding="utf-8")
    assert [row for row in ("Resume Douglas", "The library", "Quit", "damaged") if row not in done.stdout] == []
    assert {"pydantic", "engine.log", "companion.games"}.isdisjoint(done.stdout.split())


def test_a_save_that_has_changed_is_read_again(saved):
    assert latest_saves()[0].resume_label.startswith("Resume Douglas")
    played = resume(saved)
    played.play(m.Confess(by=D, accomplice=P))
    played.close()
    assert latest_saves() == [(saved, "", "")]


def test_a_deleted_save_leaves_the_menu_and_the_cache(saved, cache):
    assert len(latest_saves()) == 1
    saved.unlink()
    assert (latest_saves(), cache.read_text()) == ([], "{}")


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: "[]", lambda text: text.replace('""', "7")])
def test_a_damaged_cache_is_made_again(saved, cache, damage):
    before = latest_saves(), cache.read_text()
    cache.write_text(damage(before[1]))
    assert (latest_saves(), cache.read_text()) == before


def test_the_menu_needs_no_cache(saved, cache):
    cache.mkdir()
    assert latest_saves()[0].resume_label.startswith("Resume Douglas")


async def test_quitting_in_a_game_caches_its_row_and_no_secret(saved, cache):
    async with playing() as players:
        await players.choose("Resume")
        crime = players.room.table.log.state.crime
        await players.say("I had a harpoon. It leaked.")
        size = saved.stat().st_size
    text = cache.read_text()
    assert f" {size} " in text
    assert [secret for secret in (crime, "kumquat", "harpoon") if secret in text] == []


@pytest.mark.parametrize("after", ["", "New game"], ids=["before the first frame", "while the games load"])
def test_an_early_key_is_not_lost(after):
    with terminal(*THREES) as screen:
        assert screen.shows(after)
        screen.press("8", until="Cost cap")
        assert screen.quit() == 0


def test_a_mistake_in_the_config_is_reported_whatever_is_pressed(home):
    (home / "config.toml").write_text("timeout = -1\n")
    with terminal(*THREES) as screen:
        screen.press("18", until="config.toml")
        assert screen.quit() == 1
        assert ("timeout" in screen.text, "Traceback" in screen.text) == (True, False)
