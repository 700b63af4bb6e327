"""Every move can be typed, for terminals that keep some keys for themselves."""

import pytest

from tests.support.games import D, P, T, ask, table
from tests.support.players import playing
from tests.support.runs import run_table
from tui.play.slash_commands import matching
from tui.screens.palette import ANYWHERE, Command

COMMANDS = [(Command(name, name, ""), True) for name in ("strike", "skip", "undo")]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("/undo", ["undo"]),
        ("/UN ", ["undo"]),
        ("/s", ["strike", "skip"]),
        ("I was out. /undo", ["undo"]),
        ("Great idea /s", []),
        ("and/undo", []),
        ("/undo it", []),
    ],
)
def test_a_command_stands_alone_or_ends_a_line(text, meant):
    assert [command.typed for command, _ in matching(text, COMMANDS)] == meant


@pytest.mark.parametrize("new", [table, run_table])
async def test_every_move_has_a_name_of_its_own(new):
    async with playing(new()) as players:
        names = [command.typed for command in (*(each for each, _ in players.room.commands()), *ANYWHERE)]
        assert (len(set(names)), all(name.isalpha() for name in names)) == (len(names), True)


async def test_they_work_after_a_refused_line_and_at_a_menu_and_lose_no_words():
    ask(played := table("111111", interrogator="human"))
    async with playing(played) as players:
        await players.say("Tony had the key. He hid it.")
        await players.say(" /overrule")
        assert (players.view.awaiting, players.typed) == ("shift", "")
        await players.say("/undo")
        assert (players.view.up, players.typed) == ((D,), "Tony had the key. He hid it.")
        await players.press("ctrl+u")
        await players.say("/nonsense")
        assert ("There is no /nonsense" in players.screen, players.view.yet_to_answer) == (True, (D, P, T))
