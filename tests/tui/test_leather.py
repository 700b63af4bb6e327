"""Hell for Leather in the real app."""

from textual.widgets import Button, Input

from companion.games import resume
from engine.leather import events as e
from tests.support.players import playing
from tests.support.runs import A, B, C, each, run_table
from tui.leather.guide import GuideScreen
from tui.threes.room import RoomScreen


def logged(players, kind):
    return [beat.event for beat in players.view.story if isinstance(beat.event, kind)]


async def dare(players, text="I vault the hedge."):
    """Earns a Pip and stakes it."""
    name = players.room.step.who
    await players.say(text)
    await players.press("ctrl+l", "1")
    while players.room.step.who != name:
        await players.press("tab")
    await players.say("I ride the trolley.")
    await players.choose("stake")


async def test_a_ready_made_frame_starts_on_one_key_and_says_whose_rules_are_whose():
    async with playing(set_up=("leather", {"solo": True})) as players:
        assert "Sebastian Hickey" in players.screen
        await players.press("enter")
        assert (len(players.view.people), players.view.board.awaiting) == (1, "play")
        assert "⌂" not in players.screen
        await players.press("f3", "end")
        assert "Each Checkpoint, and the" in players.screen
        await players.press("escape", "f1")
        assert "From the sheet" in players.screen


async def test_a_frame_of_your_own_is_guided_suggested_and_offered_again():
    async with playing() as players:
        await players.choose("Hell for Leather")
        setup = players.app.screen
        setup.query_one("#frame").value, setup.query_one("#size").value = "4", "4"
        await players.settle()
        await players.press("enter")
        await players.say("[b]Mars[/], 1952")
        assert "Name the villain" in players.screen
        players.app.screen.query_one(Button).press()
        await players.settle()
        assert "still empty" in players.screen
        await players.press("escape", "enter")
        while isinstance(page := players.app.screen, GuideScreen):
            for box in page.query(Input):
                if not box.value:
                    box.focus()
                    await players.press("ctrl+g")
            if "Gripes" in players.screen:
                for against, says in (("2", "Nobody has a Gripe against Priya"), ("1", "")):
                    page.query_one("#field-0").value = against
                    await players.settle()
                    page.query_one(Button).press()
                    await players.settle()
                    assert says in players.screen
            else:
                page.query_one(Button).press()
                await players.settle()
        board = players.view.board
        assert (board.frame.prologue, len({each.sheet.flaw for each in board.team.values()})) == ("[b]Mars[/], 1952", 4)
        await players.command("Leave the room")
        assert "on the run" in players.screen
        await players.choose("Hell for Leather")
        players.app.screen.query_one("#frame").value = "5"
        await players.settle()
        await players.press("enter")
        assert (players.view.board.frame, players.view.board.team) == (board.frame, board.team)


async def test_real_dice_a_felony_an_undo_and_a_resume():
    async with playing(table := run_table()) as players:
        await dare(players)
        await players.choose("Real dice")
        await players.choose("Miss")
        await players.say("11")
        assert ("from 1 to 10" in players.screen, players.typed) == (True, "11")
        await players.press("backspace", "backspace", "0", "enter")
        await players.choose("felony")
        await players.say("I forged a bishop.")
        await players.press("ctrl+z")
        assert (players.typed, each(table, "rank")) == ("I forged a bishop.", (0, 0, 0))
        await players.choose("felony")
        await players.press("enter", "enter")
        await players.choose("Collapse")
        await players.say("6, 5")
        assert ("6 + 5 + 1 standing × 3 = 14" in players.screen, each(table, "trauma")) == (True, (1, 1, 1))
        await players.type("It all goes")
    async with playing(resume(table.file.path)) as players:
        assert ("comes down" in players.screen, players.typed) == (True, "It all goes")


async def test_an_aimed_throw_lands_near_the_sights_and_cannot_be_thrown_afresh(monkeypatch):
    monkeypatch.setattr("tui.leather.throw.sight", lambda seconds, heat: 0.85)
    async with playing(run_table()) as players:
        await dare(players)
        await players.press("1", "space", "escape")
        assert logged(players, e.Thrown) == []
        await players.press("1", "space", "space")
        assert "MISS" in players.screen
        await players.press("space", "ctrl+z")
        assert "land as it did" in players.screen
        await players.press("1")
        (thrown,) = logged(players, e.Thrown)
        assert min(thrown.landing.spot.x, thrown.landing.spot.y) > 0.45


async def test_a_player_who_is_out_speaks_for_the_adversary_or_leaves_it_to_the_ai():
    async with playing(run_table(trauma={"out_at": 1})) as players:
        await dare(players)
        await players.press("3", "2", "9", "enter", "2", "enter")
        await players.say("Release the geese.")
        await dare(players, "I wrestle a goose.")
        await players.press("3", "1", "enter", "enter")
        assert [(each.by, each.source) for each in logged(players, e.Narrated)[1:]] == [(A, "human"), (None, "deck")]


async def test_a_solo_run_goes_from_the_drop_off_to_the_cells():
    table = run_table(names=(A, B, C, "Di"), ai=(B, C, "Di"), progress={"victory_points": 2})
    async with playing(table) as players:
        await players.run_to_the_end()
        assert {each.by for each in logged(players, e.Awarded) if each.to == A} == {B}
        await players.choose("interrogated")
        await players.choose(B)
        assert isinstance(players.app.screen, RoomScreen), players.screen
        assert (players.view.suspects, players.view.people, players.view.round) == ((A, C, "Di"), (A,), 1)
        await players.press("f3")
        assert "stubborn" in players.screen


async def test_a_ready_made_frame_that_touches_a_ruled_out_topic_asks_first():
    async with playing(set_up=("leather", {})) as players:
        players.app.screen.query_one("#avoid").value = "pier"
        await players.press("enter")
        assert ("ruled out" in players.screen, players.room) == (True, None)
        while players.app.focused.has_class("-active"):  # a button ignores Enter while it still looks pressed
            await players.pilot.pause(0.02)
        await players.press("enter")
        assert players.view.board.awaiting == "play"
