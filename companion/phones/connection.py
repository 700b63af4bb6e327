"""One phone's connection. It is sent only the newest state, so one that stalls holds up nobody and piles up nothing."""

import asyncio
import json
import math
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.files.jsonl import Fields, request
from companion.phones.guards import RateLimit, WrongCodes
from companion.phones.requests import Requests, refused
from companion.phones.room import Room
from companion.phones.snapshots import Snapshots, game_id
from engine.refusal import Refusal

JOIN_SECONDS = 10
TABS = 5  # connections with one token
_UNREAD = 200  # replies
_POLICY = 1008


@dataclass(frozen=True)
class Connections:
    room: Room
    snapshots: Snapshots
    requests: Requests
    wrong_codes: WrongCodes = field(default_factory=WrongCodes)
    open: list["Connection"] = field(default_factory=list)


class _HangUp(Exception):
    pass


class Connection:
    def __init__(self, socket: WebSocket, connections: Connections) -> None:
        self.key: str | None = None  # the guest's, once they have joined
        self.address = socket.client.host if socket.client else ""
        self.news = asyncio.Event()
        self._socket, self._connections = socket, connections
        self._replies: deque[Fields] = deque()
        self._ousted = False
        self._reading: str | None = None  # the game that it is showing

    async def serve(self) -> None:
        connections = self._connections
        connections.open.append(self)
        tasks: list[asyncio.Task[None]] = []
        try:
            await self._socket.accept()
            tasks += map(asyncio.create_task, (self._listen(), self._send()))
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        except _HangUp as reason:
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
                await asyncio.wait_for(self._socket.close(_POLICY, str(reason)), 1)
        except WebSocketDisconnect:
            pass
        finally:
            connections.open.remove(self)
            for task in tasks:
                task.cancel()
            if self.key:
                connections.room.come_and_go(self.key, -1)
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        rate, join_by = RateLimit(), asyncio.get_running_loop().time() + JOIN_SECONDS
        while True:
            try:
                async with asyncio.timeout_at(None if self.key else join_by):
                    message = await self._socket.receive()
            except TimeoutError:
                raise _HangUp("Join first.") from None
            if message["type"] == "websocket.disconnect":
                return
            if not rate.allows() or len(self._replies) > _UNREAD:
                raise _HangUp("Too many messages.")
            self._replies.append(self._reply(message.get("text") or ""))
            self.news.set()
            await asyncio.sleep(0)  # a burst takes its turn with everyone else

    def _reply(self, text: str) -> Fields:
        ticket = None
        try:
            fields = request(text)
            if isinstance(given := fields.get("id"), str | int):
                ticket = given if isinstance(given, int) else given[:64]
            if fields.get("do") in ("join", "lobby"):
                self._reading = reading if isinstance(reading := fields.get("reading"), str) else None
            if self.key is None:
                return {"re": ticket, "ok": True, "token": self._join(fields)}
            return {
                "re": ticket,
                **self._connections.requests.serve(self.key, fields, None if ticket is None else str(ticket)),
            }
        except Refusal as refusal:
            return {"re": ticket, **refused(refusal)}

    def _join(self, fields: Fields) -> str:
        room, wrong_codes = self._connections.room, self._connections.wrong_codes
        if fields.get("do") != "join":
            raise Refusal("out_of_turn", "Join with the room code first.")
        if not isinstance(token := fields.get("token"), str):
            if seconds := wrong_codes.wait(self.address):
                raise Refusal("out_of_turn", f"Too many wrong codes. Try again in {math.ceil(seconds)} seconds.")
            code = "".join(str(fields.get("code", "")).upper().split())
            if not secrets.compare_digest(code.encode(errors="replace"), room.file.code.encode()):
                wrong_codes.note(self.address)
                raise Refusal("bad_input", "That is not the room code. It is on the host's screen.")
            token = room.admit()
        if (key := room.known(token)) is None:
            raise Refusal("bad_input", "That room has closed. Enter the new code.")
        # The oldest is likeliest to be a phone that was locked, or a forgotten tab.
        for connection in [each for each in self._connections.open if each.key == key][: -TABS + 1]:
            connection._ousted = True
            connection.news.set()
        self.key = key
        room.come_and_go(key, +1)
        return token

    async def _send(self) -> None:
        sent: dict[str, str] = {}
        while not self._ousted:
            await self.news.wait()
            self.news.clear()
            # The state goes first, so that a phone which hears that its move counted can already see it.
            replies, self._replies = self._replies, deque()
            room = self._connections.room
            if room.session and not (room.finished and game_id(room.finished) == self._reading):
                self._reading = game_id(room.session)
            sections = self._connections.snapshots.shown_to(self.key, self._reading) if self.key else {}
            if fresh := [f'"{name}":{text}' for name, text in sections.items() if sent.get(name) != text]:
                sent = sections
                await self._socket.send_text(f"{{{','.join(fresh)}}}")
            for reply in replies:
                await self._socket.send_text(json.dumps(reply))
        raise _HangUp("This seat is open in too many tabs.")
