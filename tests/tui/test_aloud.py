"""A table that speaks its lines, and taps in what matters."""

from engine.threes import events as e
from tests.support.games import D, P, T, table
from tests.support.players import playing


def logged(players, kind):
    return [beat.event for beat in players.view.story if isinstance(beat.event, kind)]


async def test_the_table_taps_who_answered_whom_they_implicated_and_the_laugh():
    async with playing(table("343434", aloud=True)) as players:
        await players.press("enter", "1", "tab")
        second = players.room.step.who
        await players.say("a walrus in the lift")
        await players.press("2", "2")
        if players.view.awaiting == "shift":
            await players.press("1")
        await players.press("enter", "1")
        assert "HA!" in players.screen
        await players.press("ctrl+l")
        (charge,), (verdict,) = logged(players, e.Implicated), logged(players, e.Judged)
        assert (charge.by, charge.way, charge.supported) == (second, "motive", True)
        assert (verdict.laughed, verdict.mark, verdict.text.endswith("?")) == (True, None, True)
        assert players.typed == ""
        await players.press("f3")
        assert "the walrus" in players.screen


async def test_four_people_play_to_an_ending_without_typing_a_word():
    async with playing(table(interrogator="human")) as players:
        await players.command("Out loud")
        await players.press("enter")
        await players.choose(f"know {P}")
        await players.press("enter", "1", "1")
        await players.press(*["1"] * players.room.panel.menu.display, "enter", "enter", "1", "enter", "1", "1", "enter")
        await players.choose("It says here")
        assert (players.view.recalled, players.view.cited) == ({D}, {P})
        await players.command("Roll over")
        await players.press("1", "1", "1", "enter", "enter")
        assert players.view.ended.jailed == (P,)
        assert [each.by for each in logged(players, e.Testified)] == [T, D]
        assert {(each.text, each.spoken) for each in logged(players, e.Said | e.Asked)} == {("", True)}
