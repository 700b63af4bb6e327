"""AI Suspects, the coach and the drills, in the real app."""

import pytest

from companion.files import home
from companion.games import read_save, resume
from companion.threes.practice.history import read_results
from engine.threes import events as e
from tests.support.games import D, P, T, solo, table
from tests.support.players import playing
from tests.support.servers import stalling
from tui.threes.practice import drill


def events(players, kind):
    return [beat.event for beat in players.view.story if isinstance(beat.event, kind)]


async def test_solo_asks_for_a_name_the_first_time_and_keeps_the_scene_and_the_question_in_sight():
    for first_time in (True, False):
        async with playing() as players:
            await players.choose("Solo practice")
            if first_time:
                await players.say("  Ada ")
            assert (players.view.people, players.view.round, players.room.step.who) == (("Ada",), 1, "Ada")
            drawn = " ".join(players.screen.split())
            assert players.view.scene[:60] in drawn
            assert events(players, e.Asked)[0].text[:25] in drawn


async def test_a_whole_game_its_debrief_and_its_history():
    async with playing(solo(length="short")) as players:
        await players.say("I was out. It was late. I got wet. I went home.")
        await players.press("f7", "backspace")
        await players.play_to_the_end()
        mine = [each for each in events(players, e.Answered) if each.by == D]
        assert {each.source for each in events(players, e.Said) if each.by != D} == {"deck"}
        assert [each.effort.slips for each in mine[:2]] == [("sentence_count",), ()]
        await players.reveal()
        await players.press("enter")
        assert "Try next:" in players.screen
        assert mine[0].text[:20] in players.screen or mine[1].text[:20] in players.screen
        [result] = read_results()
        assert (result.kind, result.tallies["sentences"].tries) == ("game", len(mine))
        await players.press("3")
        assert (players.view.round, players.view.people) == (1, (D,))


async def test_a_retake_is_compared_and_survives_a_restart():
    async with playing(solo()) as players:
        await players.take_turn()
        await players.take_turn()
        first = players.view.story
        await players.command("Retake a round")
        await players.press(str(players.room.panel.menu.option_count))
        path = players.room.table.file.path
    async with playing(resume(path)) as players:
        assert "Round 1, second take" in players.screen
        await players.say("I was feeding nine waffles to a walrus.")
        assert players.view.round == 1
        await players.press("enter")
        assert all(each in players.screen for each in ("FIRST TAKE", "SECOND TAKE", "walrus", "specific"))
        await players.press("1")
        assert players.view.story == first


async def test_a_retake_that_ends_the_game_is_compared_once():
    async with playing(solo()) as players:
        await players.take_turn()
        await players.command("Retake a round")
        await players.press(str(players.room.panel.menu.option_count))
        await players.command("Confess")
        await players.press("1", "1")
        await players.say("It was us, and the walrus.")
        players.room.step.options[0][1]()
        players.room.step.options[0][1]()
        await players.settle()
        assert "The game ends here." in players.screen
        await players.press("2")
        assert (players.app.screen, players.view.ended.ending) == (players.room, "confession")


async def test_the_guided_game_does_not_ask_a_thrown_out_question_again():
    async with playing() as players:
        await players.press("3", "R", "enter")
        [first] = events(players, e.Asked)
        await players.press("ctrl+n")
        assert [each.text == first.text for each in events(players, e.Asked)] == [False]


async def test_undo_and_another_question_take_back_the_ai_moves_too():
    async with playing(solo()) as players:
        while players.view.round < 2 or not players.view.yet_to_answer or len(players.view.yet_to_answer) == 3:
            await players.take_turn()
        asked = events(players, e.Asked)[-1]
        await players.press("ctrl+n")
        assert asked not in events(players, e.Asked)
        last = [each for each in events(players, e.Said) if each.by == D][-1]
        await players.press("ctrl+z")
        assert (players.typed, players.room.step.who) == (last.text, D)


async def test_a_person_can_move_only_their_own_seat():
    async with playing(solo()) as players:
        await players.press("f4")
        assert players.room.panel.menu.labels == [f"{D}: Cover my dice"]
        await players.press("escape")
        await players.command("Confess")
        assert players.room.panel.menu.labels == [f"{D}: Confess"]


async def test_a_hint_comes_on_request_and_changes_on_the_next():
    async with playing(solo()) as players:
        assert "Coach:" not in players.screen
        await players.press("ctrl+g")
        first = players.screen
        await players.press("ctrl+g")
        assert "Coach:" in first
        assert players.screen != first
        assert players.typed == ""


async def test_a_human_interrogator_against_three_ai_suspects():
    cast = {D: "nigel", P: "vivian", T: "brody"}
    async with playing(table(interrogator="human", characters=cast)) as players:
        await players.say("Why is the swan wet?")
        assert [each.by for each in events(players, e.Answered)][:1] == [D]
        assert "swan" in events(players, e.Answered)[0].text
        assert players.view.awaiting == "verdict"
        await players.press("1")
        await players.say("Priya, how well do you know Tony?")
        assert [each.by for each in events(players, e.RecollectionEnded)] == [P]


async def test_the_new_game_form_seats_any_mix():
    async with playing() as players:
        await players.press("1")
        players.app.screen.query_one("#seat-1").value = "tansy"
        await players.press("enter", "enter", "enter", "enter")
        assert (players.view.people, players.view.ai_suspects) == ((D, T), ("Tansy",))
        await players.take_turn()
        await players.take_turn()
        assert "Tansy" in {each.by for each in events(players, e.Said)}
        assert read_save(players.room.table.file.path).header.characters == {"Tansy": "tansy"}


async def test_escape_stops_waiting_for_a_partners_model():
    with stalling() as (url, stall):
        async with playing(solo(), base_url=url, model="big") as players:
            assert players.room.step.who == D
            await players.type("I hid a lobster.")
            await stall(players.pilot.press("enter"))
            assert "has the floor" in players.screen
            await players.press("escape")
            assert len(events(players, e.Said)) >= 3


@pytest.mark.parametrize("accused", ["Maureen", "Rocco"])
async def test_the_guided_game_brings_up_every_rule(accused):
    async with playing() as players:
        await players.choose("Learn")
        await players.say("Robin")
        taught = []
        for _ in range(14):
            taught.append(" ".join(players.screen.replace("█", " ").split()))
            if players.view.forced_about:
                await players.say("I remember when Maureen found me in a cat flap.")
                await players.press("1", "1")
            elif players.view.awaiting == "finish_recall":
                await (players.press("1") if players.room.panel.menu.display else players.say("She left me there."))
            elif players.view.round == 2 and players.view.awaiting == "answer":
                await players.say(f"{accused} had a crowbar.")
            elif not players.view.ended:
                await players.take_turn()
        assert (players.view.round, players.view.ended.ending) == (5, "rolled_over")
        assert {"laugh", "implication", "recollection"} == {each.why for each in events(players, e.DieMoved)}
        rules = "sentences|Speak to the|got a laugh|Means|steps away|never wrong|recollection|repeat|bond|confess"
        rules += "|mass arrest|stonewall|hand up|covers"
        assert [rule for rule in rules.split("|") if not any(rule in screen for screen in taught)] == []


async def test_a_drill_is_marked_kept_and_leads_to_the_next():
    async with playing() as players:
        await players.choose("Drills")
        await players.press("1")
        for number in range(4):
            await players.say(f"I never did that, officer {number}.")
        assert "0 of 4" in players.screen
        await players.press("ctrl+o")
        assert [(each.kind, each.tallies["justify"].hits) for each in read_results()] == [("drill", 1)]
        await players.press("1")
        assert "1 of 4" in players.screen


async def test_the_clock_waits_for_enter_and_runs_out(monkeypatch):
    async with playing(drill="clock") as players:
        screen = players.app.screen
        assert screen.drill.task.heard[0][1] not in players.screen
        await players.press("enter")
        await players.type("It was for")
        later = drill.time.monotonic() + 60
        monkeypatch.setattr(drill, "time", type("Clock", (), {"monotonic": lambda: later}))
        screen._tick()
        await players.settle()
        assert "Out of time" in players.screen
        assert "Press Enter" in players.screen


async def test_a_damaged_history_does_not_stop_a_drill():
    home.practice_file().write_text("nonsense\n")
    async with playing(drill="justify") as players:
        await players.say("Yes, because my landlord needed ferrets.")
        assert "damaged at line 1" in " ".join(players.screen.split())
        assert "2 of 4" in players.screen
    assert home.practice_file().read_text() == "nonsense\n"
