"""Text that is typed or pasted is kept, and chooses nothing, whatever has the keyboard."""

import pytest
from textual import events
from textual.widgets import Input

from companion.config.settings import load_settings
from companion.games import resume
from engine.leather import moves as leather
from engine.threes import moves as m
from tests.support.games import ALL_BONDS, D, P, T, aloud, say, table
from tests.support.players import playing
from tests.support.runs import A, earn, run_table
from tests.support.servers import stalling
from tui.leather.throw import ThrowScreen
from tui.screens import type_ahead as keeping
from tui.threes.practice import drill

PAUSE = keeping.NUMBER_PAUSE  # before the tests shorten it
LINE = "2 of us left at 1 am."
_NAMES = {" ": "space", ".": "full_stop", "\r": "enter", "\b": "backspace"}


@pytest.fixture(autouse=True)
def real_pause(monkeypatch):
    monkeypatch.setattr(keeping, "NUMBER_PAUSE", PAUSE)


async def keys(players, text):
    """Each key follows the last at once. A carriage return is Enter."""
    for each in text:
        players.app.post_message(events.Key(_NAMES.get(each, each), each))
    await players.pilot.pause()
    await players.settle()


def asked(faces=ALL_BONDS, **header):
    played = table(faces, **header)
    played.play(m.Ask(to=D, text="Where were you?", source="deck"))
    return played


def shifting():
    played = asked()
    say(played, D, "Tony had a knife.")
    return played


def judging():
    played = asked(interrogator="human")
    aloud(played, D, P, T)
    return played


def siding():
    played = asked()
    played.play(m.RollOver(by=D, on=P))
    return played


def with_a_pip():
    played = run_table()
    played.play(leather.Narrate(text="Run."))
    earn(played, A)
    return played


def throwing():
    played = with_a_pip()
    played.play(leather.Challenge(by=A))
    return played


@pytest.mark.parametrize("at_a_menu", [shifting, judging, siding])
async def test_a_line_typed_at_a_menu_chooses_nothing_and_is_in_the_next_box(at_a_menu):
    async with playing(at_a_menu()) as players:
        head = players.view.head
        await keys(players, f"{LINE}\r")
        assert (players.view.head, LINE in players.screen) == (head, True)
        await players.press("1")
        assert (players.view.head > head, players.typed) == (True, LINE)
        assert players.app.focused is players.room.panel.composer


@pytest.mark.parametrize("line", ["12", "7 up", "1am", "2AM, at home", ". 1"])
async def test_a_line_need_not_start_with_a_letter(line):
    async with playing(shifting()) as players:
        await keys(players, f"{line}\r")
        assert (players.view.awaiting, players.typed) == ("shift", line)


@pytest.mark.parametrize(
    ("pressed", "face", "left"),
    [
        ("2", 6, ""),
        ("\r", 2, ""),
        ("2\r", 6, ""),
        ("q\b2", 6, ""),
        ("2 go\r\r", 2, "2 go"),
        ("21", 6, "1"),
    ],
)
async def test_a_number_or_enter_still_chooses(pressed, face, left):
    async with playing(shifting()) as players:
        await keys(players, pressed)
        assert (players.view.dice[T][D], players.typed) == (face, left)


async def test_a_paste_at_a_menu_is_kept_and_an_arrow_goes_back_to_choosing():
    async with playing(shifting()) as players:
        await players.say("1 llama.\n\x1b[2J")
        await players.type("Or 2.")
        assert keeping.MID_LINE in players.screen
        await players.press("down", "enter")
        assert (players.view.dice[T][D], players.typed) == (6, "1 llama.\n␛[2J Or 2.")


async def test_a_menu_that_opens_in_the_middle_of_a_line_does_not_take_the_rest():
    async with playing(played := asked()) as players:
        await keys(players, "I was in room ")
        say(played, D, "Tony had a knife.")  # as from a phone
        await players.settle()
        await players.press("2", "enter")
        assert (players.view.awaiting, players.typed) == ("shift", "I was in room 2")


async def test_a_line_that_was_deleted_leaves_the_next_menu_its_keys():
    async with playing(asked()) as players:
        await players.press("a", "backspace")
        players.room.session.submit(D, {"move": "answer", "text": "Tony had a knife."})
        await players.settle()
        await players.press("2")
        assert (players.view.dice[T][D], players.typed) == (6, "")


async def test_a_line_typed_while_the_ai_thinks_is_kept_through_its_enter():
    with stalling() as (url, stall):
        async with playing(asked(), base_url=url, model="big") as players:
            await stall(players.pilot.press("ctrl+n", "2", "a", "m", "enter"))
            await players.press("escape")
            assert (players.view.up, players.typed) == ((D,), "2am")


@pytest.mark.parametrize(("after", "left"), [("Me neither", "Me neither"), ("\r", "")])
async def test_keys_straight_after_enter_are_neither_sent_nor_cleared(after, left):
    async with playing(asked()) as players:
        await keys(players, f"I swam.\r{after}")
        assert (players.view.story[-1].event.text, players.view.up, players.typed) == ("I swam.", (P, T), left)


async def test_a_menu_about_a_line_sends_that_line_alone_and_closes_if_it_is_changed():
    async with playing(with_a_pip()) as players:
        while players.room.step.who != A:
            await players.press("tab")
        await players.say("I jump!")
        await players.press("backspace")
        assert "What do you do?" in players.screen
        await players.say(".")
        await keys(players, f"{LINE}\r")
        await players.choose("stake")
        assert (players.view.story[-1].event.text, players.typed) == ("I jump.", LINE)


async def test_words_wait_while_the_box_takes_a_number():
    async with playing(played := throwing()) as players:
        await keys(players, f"{LINE}\r")
        await players.choose("Real dice")
        await players.choose("Miss")
        assert (players.typed, played.file.draft) == ("", LINE)
        await players.say("1")
        assert (players.view.board.thrown.landing.d10, players.typed) == (1, LINE)


async def test_the_spaces_of_a_line_do_not_throw_the_die():
    async with playing(throwing()) as players:
        await players.choose("Aim")
        await keys(players, f"{LINE}\r")
        assert isinstance(players.app.screen, ThrowScreen)
        assert (players.view.board.awaiting, LINE in players.screen) == ("throw", True)
        await players.press("space", "space")
        assert (players.view.board.thrown is not None, players.typed) == (True, LINE)


@pytest.mark.parametrize("page", ["f1", "f3"])
async def test_a_line_typed_at_a_page_shows_there_and_reaches_the_box(page):
    async with playing(asked()) as players:
        await players.type("Well.")
        await players.press(page)
        await keys(players, f"{LINE}\r")
        assert f"Well. {LINE}" in players.screen
        await players.press("escape")
        assert (players.view.up, players.typed) == ((D,), f"Well. {LINE}")


async def test_a_line_typed_at_the_reveal_does_not_leave_it():
    played = asked()
    played.play(m.Confess(by=T, accomplice=P))
    async with playing(played) as players:
        await players.reveal()
        await keys(players, f"{LINE}\r")
        assert ("Closing report" in players.screen, LINE in players.screen) == (True, True)


async def test_a_line_typed_at_the_model_offer_downloads_nothing_and_reaches_the_room():
    async with playing(asked(), embedded=None) as players:
        await keys(players, "1 of us left.\r")
        assert (load_settings().embedded, "1 of us left." in players.screen) == (None, True)
        await players.press("2")
        assert players.typed == "1 of us left."


async def test_a_line_typed_at_a_button_does_not_press_it():
    async with playing(set_up=("leather", {})) as players:
        await keys(players, f"{LINE}\r")
        assert (players.room, LINE in players.screen) == (None, True)
        await players.press("ctrl+u", "enter")
        assert players.typed == ""


async def test_a_key_that_misses_its_field_in_settings_is_not_shown_or_kept():
    async with playing(asked()) as players:
        await players.command("Settings")
        await players.type("sk-secret")
        assert ("not kept" in players.screen, "sk-secret" in players.screen, players.typed) == (True, False, "")


async def test_a_line_typed_at_a_menu_survives_quitting():
    async with playing(played := shifting()) as players:
        await keys(players, LINE)
    async with playing(resume(played.file.path)) as players:
        assert LINE in players.screen
        await players.press("2")
        assert (players.view.dice[T][D], players.typed) == (6, LINE)


async def test_undo_gives_a_line_back_above_what_has_been_typed_since():
    async with playing(asked()) as players:
        await players.say("I swam.")
        await players.say("I dived.")
        await players.type("I sank")
        await players.press("ctrl+z")
        assert players.typed == "I dived.\nI sank"
        await players.press("ctrl+z")
        assert players.typed == "I swam.\nI sank"


async def test_a_line_typed_at_the_end_of_a_drill_reaches_the_next():
    async with playing(drill="justify") as players:
        for number in range(4):
            await players.say(f"I never did that, officer {number}.")
        await keys(players, f"{LINE}\r")
        assert ("What now?" in players.screen, LINE in players.screen) == (True, True)
        await players.press("1")
        assert ("1 of 4" in players.screen, LINE in players.screen) == (True, True)


async def test_the_rest_of_a_line_that_ran_out_of_time_is_shown_and_does_not_start_the_clock(monkeypatch):
    async with playing(drill="clock") as players:
        await players.press("enter")
        await players.type("It was for")
        later = drill.time.monotonic() + 60
        monkeypatch.setattr(drill, "time", type("Clock", (), {"monotonic": lambda: later}))
        players.app.screen._tick()
        await players.say("the ferrets.")
        assert all(each in players.screen for each in ("It was for", "Too late: the ferrets.", "Press Enter"))


async def test_words_that_a_suggestion_replaced_can_be_brought_back():
    async with playing(set_up=("leather", {})) as players:
        players.app.screen.query_one("#change").press()
        await players.settle()
        await players.type("Mars, 1952")
        await players.press("ctrl+g")
        field = players.app.screen.query_one(Input)
        assert field.value != "Mars, 1952"
        await players.press("ctrl+z")
        assert field.value == "Mars, 1952"
