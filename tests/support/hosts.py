"""Real hosts on loopback, and phones that speak their protocol."""

import asyncio
import itertools
import json
import os
import secrets
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from companion.config.settings import Settings
from companion.games import GAMES
from companion.llm.manager import ModelManager
from companion.phones.address import ListenOptions
from companion.phones.room_file import RoomFile
from companion.phones.server import PhoneServer
from companion.speech.speaker import Speaker
from tests.support.commands import COMMAND

LOOPBACK = ListenOptions("127.0.0.1", 0)
TIMEOUT = int(os.environ.get("THREES_TEST_TIMEOUT", 60))  # seconds


async def until(condition):
    async with asyncio.timeout(TIMEOUT):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found


class Phone:
    def __init__(self, socket):
        self.socket, self.token = socket, None
        self.state, self.heard = {}, []
        self._replies, self._ids = {}, (f"{secrets.token_hex(4)}-{number}" for number in itertools.count())
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self.heard.append(text)
                message = json.loads(text)
                if "re" in message:
                    self._replies[message["re"]] = message
                else:
                    self.state |= message

    @property
    def game(self):
        return self.state.get("game") or {}

    @property
    def actions(self):
        return {
            each["key"]: each for each in (self.state.get("panel") or {"actions": []})["actions"] if not each["ahead"]
        }

    async def ask(self, do, **fields):
        fields = {"do": do, "id": next(self._ids), **fields}
        await self.socket.send(json.dumps(fields))
        await until(lambda: fields["id"] in self._replies)
        return self._replies.pop(fields["id"])

    async def do(self, do, **fields):
        reply = await self.ask(do, **fields)
        assert reply["ok"], reply
        return reply

    async def play(self, move, **fields):
        return await self.ask("play", move={"move": move, "after": self.game["entry"], **fields})

    async def sees(self, **facts):
        await until(lambda: all(self.game.get(name) == value for name, value in facts.items()))


class Room:
    def __init__(self, url, code, exits):
        self.url, self.code, self._exits, self.tokens = url, code, exits, []
        self.link = f"{url}#{code}"
        self.socket_url = f"ws{url.removeprefix('http')}table"

    async def stranger(self, **options):
        return Phone(
            await self._exits.enter_async_context(connect(self.socket_url, proxy=None, close_timeout=0.1, **options))
        )

    async def phone(self, place=None, name="", token=None):
        phone = await self.stranger()
        phone.token = (await phone.do("join", **({"token": token} if token else {"code": self.code})))["token"]
        self.tokens.append(phone.token)
        if place:
            await phone.do("sit", place=place, name=name)
        return phone

    async def suspects(self):
        return [await self.phone(place, name) for place, name in zip("123", ("Douglas", "Priya", "Tony"), strict=True)]


@asynccontextmanager
async def hosted(table=None):
    """In this process. The seats of a `table` are open to any phone."""
    settings, notices = Settings(no_model=True), []
    models = ModelManager(settings)
    await models.connect(download=False)

    def open_game(table, fresh=True):
        session = GAMES[table.key].session(table, models, Speaker(settings), instant=True)
        host.room.attend(session, fresh=fresh)
        session.open()

    host = PhoneServer(LOOPBACK, models, open_game, notices.append, keyboard=False)
    try:
        if table := table or host.interrupted_game():
            open_game(table, False)
        async with AsyncExitStack() as exits:
            room = Room(host.invitation.urls[0], host.room.file.code, exits)
            room.host, room.notices = host, notices
            yield room
    finally:
        await host.close()
        if host.room.session:
            host.room.session.close()


def leave_for_the_next_host(table):
    table.close()
    RoomFile(
        save=table.file.path, open=["1", "2", "3", "interrogator"][: 3 + (table.header.interrogator == "human")]
    ).store()


@asynccontextmanager
async def headless(*flags):
    """The real command. It is killed, with no chance to tidy up."""
    arguments = ("host", "--headless", "--bind", "127.0.0.1", "--port", "0", "--no-model", *flags)
    child = await asyncio.create_subprocess_exec(*COMMAND, *arguments, stdout=asyncio.subprocess.PIPE)
    try:
        printed = json.loads(await asyncio.wait_for(child.stdout.readline(), TIMEOUT))
        async with AsyncExitStack() as exits:
            room = Room(printed["url"], printed["code"], exits)
            room.printed, room.child = printed, child
            yield room
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
