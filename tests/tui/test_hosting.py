"""The laptop as the room: the lobby, and the keyboard beside phones."""

import socket
from contextlib import AsyncExitStack, asynccontextmanager

from engine.threes import events as e
from tests.support.games import CRIME, D, P, T, table
from tests.support.hosts import LOOPBACK, Room, until
from tests.support.players import playing
from tests.support.sessions import logged
from tui.hosting.lobby import LobbyScreen


@asynccontextmanager
async def room_of(players):
    host = await until(lambda: players.app.controller.hosting.server)
    await players.settle()
    async with AsyncExitStack() as exits:
        yield Room(host.invitation.urls[0], host.room.file.code, exits)


async def shows(players, text):
    await until(lambda: text in players.screen)
    await players.settle()


async def test_nothing_listens_until_it_is_asked_to(monkeypatch):
    listens = []
    monkeypatch.setattr(socket.socket, "listen", lambda *args: listens.append(args))
    async with playing(table()) as players:
        await players.take_turn()
        await players.press("f9")
        assert (listens, players.app.controller.hosting.server, players.app.screen) == ([], None, players.room)


async def test_a_phone_the_keyboard_and_an_ai_share_a_game_and_then_another():
    async with playing(listen_on=LOOPBACK) as players, room_of(players) as room:
        assert " ".join(room.code) in players.screen
        ada = await room.phone("1", "Ada")
        await shows(players, "Ada (phone)")
        await players.choose("Set up")
        players.app.screen.query_one("#seat-2").value = "nigel"
        await players.settle()
        players.app.screen.query_one("Button").press()
        await shows(players, "Round 1 of")
        assert players.view.suspects == ("Ada", P, "Nigel")
        assert not (await (await room.phone()).ask("sit", place="2"))["ok"]
        while players.view.round < 3:
            await ada.sees(entry=players.view.head)
            if "answer" in ada.actions:
                assert (await ada.play("answer", text="Nigel had a ladder.", overrule=True))["ok"]
                await players.settle()
            elif "shift" in ada.actions:
                await ada.play("shift", to=ada.actions["shift"]["fields"][0]["options"][0]["adds"]["to"])
                await players.settle()
            else:
                await players.take_turn()
        answers = [
            beat.event for beat in players.view.story if isinstance(beat.event, e.Answered | e.RecollectionEnded)
        ]
        assert {each.by for each in answers[:3]} == {"Ada", P, "Nigel"}
        await ada.sees(entry=players.view.head)
        await ada.play("confess", text="It was us.", **{"with": P})
        await shows(players, "CONFESSION")
        await ada.play("reveal", stage="crime_shown")
        await shows(players, "Closing report")
        await ada.do("lobby")
        await players.choose("Play again")
        await until(lambda: isinstance(players.app.screen, LobbyScreen))
        await ada.do("start")
        await shows(players, "Round 1 of")
        assert (players.view.people, len(players.app.screen_stack)) == (("Ada",), 2)  # the title, and the room


async def test_the_keyboard_can_neither_play_nor_peek_at_a_phones_seat_until_it_frees_it():
    async with playing(table("451212", interrogator="human"), listen_on=LOOPBACK) as players:
        await players.command("Play with phones")
        async with room_of(players) as room:
            douglas, chair = await room.phone("1"), await room.phone("interrogator")
            await players.choose("Back to the game")
            await chair.play("ask", to=D, text="Where were you?")
            await douglas.play("cover")
            await shows(players, "is on a phone. Answer in as many")
            await players.say("Out. Late. Wet. Lost.")
            await players.press("f4")
            assert players.room.panel.menu.labels == [f"{P}: Cover my dice", f"{T}: Cover my dice"]
            assert (players.view.head, CRIME.text in players.screen) == (2, False)
            await players.press("escape", "f9")
            await players.choose("Free Douglas")
            await players.press("escape", "enter")
            assert players.view.up == (P, T)
            await until(lambda: douglas.state["panel"] is None)


async def test_a_phones_move_leaves_the_keyboards_menu_and_words_alone():
    async with playing(table("111111", interrogator="human"), listen_on=LOOPBACK) as players:
        await players.say("Douglas, where were you?")
        await players.command("Play with phones")
        async with room_of(players) as room:
            tony = await room.phone("3")
            await players.press("escape")
            await players.type("I was out")
            await players.press("f4", "down")
            await tony.play("raise_hand")
            await players.settle()
            assert (players.room.panel.menu.highlighted, players.typed) == (1, "I was out")


async def test_a_phones_move_does_not_turn_half_a_confession_into_an_answer():
    async with playing(table("111111", interrogator="human")) as players:
        await players.say("Tony, where were you?")
        await players.say("/host")
        async with room_of(players) as room:
            tony = await room.phone("3")
            await players.press("escape")
            await players.say("/confess")
            await players.press("1", "1")
            await players.type("It was us")
            await tony.play("answer", text="Priya had the key.")
            await shows(players, "This cannot be sent now")
            players.room.session.submit(P, {"move": "shift", "to": 2})
            await players.say(".")
            assert [each.text for each in logged(players.room.table, e.Confessed)] == ["It was us."]


async def test_a_restart_goes_back_into_the_game_and_stopping_closes_the_port():
    async with playing(listen_on=LOOPBACK) as players, room_of(players) as first:
        ada = await first.phone("1", "Ada")
        await ada.do("start")
        await shows(players, "Round 1 of")
        save = players.room.table.file.path
    async with playing(listen_on=LOOPBACK) as players, room_of(players) as room:
        await shows(players, "Round 1 of")
        ada = await room.phone(token=ada.token)
        assert (room.url, players.room.table.file.path, players.room.session.room.remote) == (first.url, save, {"Ada"})
        await players.press("f9")
        await players.choose("Stop hosting")
        await players.choose("Stop, and close")
        await ada.reading
        assert (players.room.session.room.remote, ada.state["room"]["news"][1]) == (
            set(),
            "The host has closed the room.",
        )
