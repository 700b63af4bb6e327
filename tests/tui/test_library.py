import shutil
from pathlib import Path

import pytest
from textual import events

from companion.games import read_save
from companion.judge.taste import Lesson, Taste, load_taste, store_taste
from companion.saves.library import delete
from companion.saves.recent import dated_saves
from engine.threes import moves as m
from tests.support.games import D, P, ask, say, table
from tests.support.players import playing

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def saved():
    played = table()
    ask(played)
    say(played, D, "I was in the sauna.")
    say(played, P, "I had a harpoon. It leaked.")
    played.play(m.Confess(by=D, accomplice=P))
    played.close()
    return played.file.path


async def open_the_game(players, then):
    await players.choose("The library")
    await players.press("1")
    await players.choose(then)


async def test_a_replay_keeps_the_crime_for_the_end_and_a_branch_leaves_the_save_alone(saved):
    before = saved.read_bytes()
    async with playing() as players:
        await open_the_game(players, "Replay")
        assert "Where were you?" in players.screen
        assert "sauna" not in players.screen
        await players.press("end")
        assert "The Crime:" in players.screen
        await players.press("home", "right", "right")
        assert ("sauna" in players.screen, "harpoon" in players.screen) == (True, False)
        assert "The Crime:" not in players.screen
        await players.press("b")
        await players.say("I had a canoe. It sank.")
        branch = players.room.table.file.path
    assert saved.read_bytes() == before
    assert branch != saved
    assert read_save(branch).game.state.ended is None
    assert "canoe" in branch.read_text(encoding="utf-8")


async def test_deleting_asks_first_and_leaves_nothing_behind(saved):
    async with playing() as players:
        await open_the_game(players, "Delete")
        await players.press("enter")
        assert saved.exists()
        await players.choose("Delete")
        await players.choose("Delete it")
        assert "no saved games" in players.screen
    assert not list(saved.parent.iterdir())


async def test_a_doubled_key_chooses_once(saved):
    for number in range(6):
        shutil.copy(saved, saved.with_stem(str(number)))
    async with playing() as players:
        await players.choose("The library")
        for _ in range(2):
            players.app.post_message(events.Key("6", "6"))
        await players.settle()
        assert "Replay" in players.screen


async def test_a_game_that_is_open_elsewhere_is_not_deleted():
    elsewhere = table()
    async with playing() as players:
        await open_the_game(players, "Delete")
        await players.choose("Delete it")
        assert "open in another" in " ".join(players.screen.replace("│", "").split())
    assert elsewhere.file.path.exists()


async def test_exports_go_in_the_current_folder_and_overwrite_nothing(saved, home, monkeypatch):
    monkeypatch.chdir(home)
    async with playing() as players:
        await open_the_game(players, "Export")
        await players.choose("HTML")
        await players.choose("HTML")
        await players.press("escape")
        await players.choose("Resume")
        await players.reveal()
        await players.choose("Write the case file")
    assert {path.name for path in home.glob("*.html")} == {f"{saved.stem}{end}.html" for end in ("", "-2", "-3")}


async def test_a_damaged_save_is_listed_with_its_fault(saved):
    saved.write_text("not a save\n")
    async with playing() as players:
        await players.choose("The library")
        assert "cannot be opened" in players.screen
        await players.press("1")
        assert "Resume" not in players.screen


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-*")), ids=lambda path: path.stem)
async def test_every_version_of_save_replays_and_branches(path, home):
    (home / "saves").mkdir()
    shutil.copy(path, home / "saves")
    async with playing() as players:
        await open_the_game(players, "Replay")
        await players.press("end", "b")
        assert getattr(players.view, "board", players.view).awaiting
        assert players.room.table.file.path.name != path.name
    assert len(dated_saves()) == 2


@pytest.mark.parametrize("damage", [b"", b"not json\n{}\n"])
def test_a_deleted_games_words_leave_the_judges_taste(saved, home, damage):
    other = Lesson(game="another night", text="I kept the canoe.", laughed=True)
    own = Lesson(game=read_save(saved).header.created, text="I sold the kumquat.", laughed=True)
    store_taste(Taste(lessons=(own, other)))
    saved.write_bytes(saved.read_bytes() + damage)
    delete(saved)
    assert load_taste().lessons == (other,)
    assert not [path for path in home.rglob("*") if path.is_file() and b"kumquat" in path.read_bytes()]


def test_a_damaged_taste_does_not_keep_a_game_from_being_deleted(saved, home):
    (home / "taste.json").write_text("{")
    assert ("threes taste --reset" in delete(saved), saved.exists()) == (True, False)
