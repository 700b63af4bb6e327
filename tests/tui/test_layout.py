"""Each main screen, at the smallest size and at a roomy one. THREES_SNAPSHOTS=1 writes them again."""

import os
import shutil
from pathlib import Path

import pytest

from companion.games import resume
from engine.leather.moves import Narrate
from engine.threes import moves as m
from tests.support.games import D, P, T, ask, say, table
from tests.support.players import playing
from tests.support.runs import A, earn, run_table

SNAPSHOTS = Path(__file__).with_name("snapshots")


def room(home):
    ask(played := table("123456", interrogator="human"), D, "Why is there a lobster in the piano?")
    say(played, D, "Tony had the only key.")
    return played


def recollection(home):
    played = room(home)
    played.play(m.Recall(by=P, text="I remember a canoe.", dice=((P, T), (T, P)), rolled=(2, 5)))
    return played


def ending(home):
    return resume(Path(shutil.copy(SNAPSHOTS.parents[1] / "fixtures" / "save-v5-solo.jsonl", home / "game.jsonl")))


def chase(home):
    played = run_table()
    played.play(Narrate(text="Matron is counting the cocoa mugs."))
    earn(played, A)
    return played


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize(
    ("name", "game", "keys"),
    [
        ("menu", None, ()),
        ("new-game", None, ("1",)),
        ("room", room, ()),
        ("recollection", recollection, ()),
        ("reveal", ending, ("enter",)),
        ("chase", chase, ()),
    ],
)
async def test_the_layout_is_as_it_was(home, name, game, keys, size):
    async with playing(game and game(home), size) as players:
        await players.press(*keys)
        drawn = "".join(f"{row.rstrip()}\n" for row in players.screen.splitlines())
    path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}.txt"
    if os.environ.get("THREES_SNAPSHOTS"):
        path.write_text(drawn, encoding="utf-8")
    assert drawn == path.read_text(encoding="utf-8")
