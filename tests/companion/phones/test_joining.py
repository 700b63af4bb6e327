"""Who gets in, who sits where, and what a host remembers."""

import asyncio
import json
import os
import shutil
import signal
import socket
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from websockets.exceptions import InvalidStatus

from companion.phones import address, connection, guards
from companion.phones.room_file import load_room_file
from companion.problems import Problem
from tests.support.commands import run
from tests.support.games import D, table
from tests.support.hosts import headless, hosted, until


async def test_nothing_is_told_or_done_without_the_code():
    async with hosted(table()) as room:
        stranger = await room.stranger()
        tries = [("sit", {"place": "1"}), ("join", {}), ("join", {"code": "ÅÅÅÅÅ"}), ("join", {"token": room.code})]
        assert [(await stranger.ask(do, **fields))["ok"] for do, fields in tries] == [False] * 4
        assert (stranger.state, room.host.room.file.guests) == ({}, {})
        assert (await stranger.ask("join", code=f" {room.code.lower()} "))["ok"]


async def test_guessing_shuts_the_door_on_new_phones_but_not_on_those_with_a_token():
    async with hosted() as room:
        ada = await room.phone("1", "Ada")
        for _ in range(guards.GUESSES_EACH):
            assert "not the room code" in (await (await room.stranger()).ask("join", code="AAAAA"))["reason"]
        assert "Too many" in (await (await room.stranger()).ask("join", code=room.code))["reason"]
        assert (await room.phone(token=ada.token)).state["you"]["place"] == "1"


def test_guesses_are_limited_for_each_address_and_for_all_and_then_forgotten():
    now = [0]
    guesses = guards.WrongCodes(lambda: now[0])
    for _ in range(guards.GUESSES_EACH):
        guesses.note("a")
    assert (guesses.wait("a"), guesses.wait("b")) == (60, 0)
    now[0] = 10
    for number in range(guards.GUESSES_IN_ALL - guards.GUESSES_EACH):
        guesses.note(str(number))
    assert guesses.wait("b") == 50
    now[0] = 60
    assert (guesses.wait("a"), guesses.wait("b")) == (0, 0)


@pytest.mark.parametrize(
    "origin", ["http://evil.example", "null", "http://127.0.0.1:1", "https://{host}", "http://{host}.evil.example"]
)
async def test_another_sites_page_cannot_connect(origin):
    async with hosted() as room:
        host = room.url.split("/")[2]
        await room.stranger(origin=f"http://{host}")
        with pytest.raises(InvalidStatus):
            await room.stranger(origin=origin.format(host=host))


@pytest.mark.parametrize(
    ("host", "ours"),
    [
        ("192.168.1.4:3333", True),
        ("[fe80::1]:3333", True),
        ("localhost", True),
        ("evil.example:3333", False),
        ("", False),
        ("[", False),
    ],
)
def test_a_name_that_could_be_rebound_is_not_ours(host, ours):
    assert guards.is_ours({"host": host, "origin": f"http://{host}"}) is ours


async def test_only_the_page_is_served_and_it_may_load_nothing_else():
    async with hosted() as room, httpx2.AsyncClient(base_url=room.url, trust_env=False) as client:
        page = await client.get("/")
        assert ("default-src 'none'" in page.headers["content-security-policy"], room.code in page.text) == (
            True,
            False,
        )
        paths = ["/main.js", "/host.py", "/..%2fhost.py", "/hosting.json"]
        assert [(await client.get(path)).status_code for path in paths] == [200, 404, 404, 404]
        assert (await client.get("/", headers={"host": "evil.example"})).status_code == 403


async def test_rubbish_is_answered_and_a_flood_or_a_huge_message_is_hung_up_on(monkeypatch):
    async with hosted() as room:
        phone, flood, huge = [await room.phone() for _ in range(3)]
        for rubbish in (
            "",
            "[1]",
            "{",
            "[" * 20_000,
            b"\xff",
            '{"do": {}}',
            '{"do": "sit", "name": "\\ud800", "place": 1}',
        ):
            await phone.socket.send(rubbish)
        await huge.socket.send("x" * (guards.MAX_BYTES + 1))
        await asyncio.gather(
            *(flood.socket.send('{"do": "ping"}') for _ in range(5 * guards.BURST)), return_exceptions=True
        )
        monkeypatch.setattr(connection, "JOIN_SECONDS", 0.05)
        idler = await room.stranger()
        await asyncio.gather(huge.reading, flood.reading, idler.reading)
        assert [each.socket.close_code for each in (huge, flood, idler)] == [1009, 1008, 1008]
        await phone.do("ping")
        assert sum('"bad_input"' in text for text in phone.heard) == 7


async def test_a_phone_that_reads_nothing_holds_up_nobody_and_then_catches_up(monkeypatch):
    monkeypatch.setattr(guards, "A_SECOND", 10**6)
    async with hosted(played := table("111111", interrogator="human")) as room:
        stalled, chair = await room.phone(), await room.phone("interrogator")
        stalled.socket.transport.pause_reading()
        for each in room.host._server.server_state.connections:
            each.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        stalled.socket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        for number in range(20):
            assert (await chair.play("ask", to=D, text=f"Why {number} {'🦞' * 3000}?"))["ok"]
            assert (await chair.play("undo"))["ok"]
        stalled.socket.transport.resume_reading()
        await stalled.sees(entry=played.view().head)
        assert len(stalled.heard) < 30


async def test_seats_in_the_lobby():
    async with hosted() as room:
        ada, bo = await room.phone("1", "Ada"), await room.phone()
        tries = [("1", "Bo"), ("2", "ADA"), ("2", "!!"), ("2", "x" * 41), ("4", "Bo")]
        reasons = [(await bo.ask("sit", place=place, name=name))["reason"] for place, name in tries]
        assert [
            word in reason
            for word, reason in zip(("first", "share", "letter", "40", "not yours"), reasons, strict=True)
        ] == [True] * 5
        assert [(await bo.ask(do, place="1"))["ok"] for do in ("start", "free", "choose")] == [False] * 3
        await bo.do("sit", place="3", name="nigel")
        await ada.do("start")
        assert not (await bo.ask("start"))["ok"]
        names = [each["name"] for each in ada.game["suspects"]]
        assert (names[0], names[1] != "Nigel", names[2]) == ("Ada", True, "nigel")


async def test_in_a_game_a_seat_changes_hands_only_when_it_is_given_up_or_freed():
    async with hosted() as room:
        ada, fan = await room.phone("1", "Ada"), await room.phone()
        host = await room.phone(token=room.host.room.file.host_token)
        await ada.do("start")
        assert [(await fan.ask("sit", place=place))["ok"] for place in ("1", "2", "interrogator")] == [False] * 3
        assert not (await host.ask("free", place="2"))["ok"]
        await host.do("free", place="1")
        await fan.do("sit", place="1", name="Mallory")
        assert not (await ada.ask("play", move={"move": "cover"}))["ok"]
        assert (fan.state["you"]["name"], ada.state["panel"]) == ("Ada", None)


async def test_the_oldest_of_too_many_tabs_is_closed():
    async with hosted() as room:
        first = await room.phone("1", "Ada")
        others = [await room.phone(token=first.token) for _ in range(connection.TABS)]
        await first.reading
        await others[0].do("ping")
        assert "tabs" in first.socket.close_reason


async def test_the_command_prints_one_line_refuses_a_twin_and_stops_cleanly(home):
    async with headless() as room:
        token = (await room.phone("1", "Ada")).token
        twin = await asyncio.to_thread(run, "host", "--headless", "--bind", "127.0.0.1", "--port", "0")
        assert (twin.returncode, b"Another Threes is hosting" in twin.stderr) == (1, True)
        room.child.send_signal(signal.SIGTERM)
        assert (await room.child.stdout.read(), await room.child.wait()) == (b"", 0)
    assert token not in (home / "hosting.json").read_text()
    async with headless("--new") as fresh:
        assert not (await (await fresh.stranger()).ask("join", token=token))["ok"]


def test_a_port_that_is_taken_is_named_or_else_passed_over():
    with address.listen(address.ListenOptions("127.0.0.1", 0), None) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Problem, match=f"Port {port} is in use"):
            address.listen(address.ListenOptions("127.0.0.1", port), None)
        with address.listen(address.ListenOptions("127.0.0.1", 0), port) as other:
            assert other.getsockname()[1] != port


@pytest.mark.parametrize(("route", "first"), [("192.168.64.1", "192.168.64.1"), (None, "10.0.0.7")])
def test_the_address_of_the_default_route_comes_first_and_the_host_can_switch(monkeypatch, route, first):
    adapters = {"lo": "127.0.0.1", "docker0": "192.168.49.1", "eth0": "169.254.3.3", "en0": "10.0.0.7"}
    adapters["bridge100"] = "192.168.64.1"
    monkeypatch.setattr(address, "_default_route", lambda: route)
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    invitation = address.Invitation(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 3333)), "BCDFG")
    qr = invitation.picture
    assert invitation.link == f"http://{first}:3333/#BCDFG"
    invitation.switch()
    assert (first in invitation.link, invitation.picture == qr) == (False, False)


@pytest.mark.parametrize("version", [1, 2])
def test_a_room_file_of_each_version_opens_whole_and_is_forgotten_by_morning(home, version):
    fixture = Path(__file__).parents[2] / "fixtures" / f"hosting-v{version}.json"
    path = Path(shutil.copy(fixture, home / "hosting.json"))
    stored = json.loads(path.read_text())
    if version == 1:
        stored |= {"version": 2, "choices": {name: stored.pop(name) for name in ("length", "aloud")}}
        stored["choices"] |= {"laughs": "audience"} if stored.pop("audience_judges") else {}
    assert load_room_file().model_dump(mode="json", exclude_unset=True) == stored
    os.utime(path, (0, 0))
    assert load_room_file().guests == {} != stored["guests"]


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "damaged"), ("[]", "damaged"), ("{}", "damaged"), ('{"version": 3}', "newer")]
)
def test_a_room_file_that_cannot_be_read_is_left_alone(home, text, cause):
    (home / "hosting.json").write_text(text)
    with pytest.raises(Problem, match=f"{cause}.*--new"):
        load_room_file()
    assert (home / "hosting.json").read_text() == text


async def test_a_game_whose_save_has_gone_leaves_everyone_seated_in_the_lobby():
    async with hosted(played := table()) as room:
        token = (await room.phone("2")).token
    played.file.path.unlink()
    async with hosted() as room:
        priya = await room.phone(token=token)
        await until(lambda: room.notices)
        assert (priya.state["you"], priya.game) == ({"place": "2", "name": "Priya"}, {})
