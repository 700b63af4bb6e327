"""The server that phones join. It runs in the caller's event loop, beside any screen."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import uvicorn
from filelock import FileLock, Timeout

from companion.files import home
from companion.games import resume
from companion.llm.manager import ModelManager
from companion.phones.address import Invitation, ListenOptions, listen
from companion.phones.connection import Connections
from companion.phones.guards import MAX_BYTES
from companion.phones.requests import Requests
from companion.phones.room import Room
from companion.phones.room_file import RoomFile, load_room_file
from companion.phones.site import site
from companion.phones.snapshots import Snapshots
from companion.problems import Problem
from companion.saves.saved_game import SavedGame

_LAUGH_SECONDS = 0.1  # a roomful of taps is told as one


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are the screen's, or the command's."""
        yield


class PhoneServer:
    def __init__(
        self,
        listen_on: ListenOptions,
        models: ModelManager,
        open_game: Callable[[SavedGame[Any, Any]], object],
        warn: Callable[[str], object],
        *,
        keyboard: bool,
    ) -> None:
        """Listens at once, or raises Problem. `open_game` is given a game that a phone has started."""
        with ExitStack() as held:
            held.callback(_locked().release)
            file = RoomFile() if listen_on.new else load_room_file()
            for name in models.settings.model_fields_set:  # a flag outranks what the lobby chose before a restart
                file.choices.pop(name, None)
            self._listener = held.enter_context(listen(listen_on, file.port))
            file.port = self._listener.getsockname()[1]
            file.store()
            self._held = held.pop_all()
        self.room = Room(file, models, warn, keyboard=keyboard)
        self.invitation = Invitation(self._listener, file.code)
        requests = Requests(self.room, self.invitation, open_game, self._laughed)
        self._connections = Connections(self.room, Snapshots(self.room, self.invitation), requests)
        self._server = _Server(_config(self._connections, listen_on))
        self._serving = asyncio.create_task(self._server.serve([self._listener]))
        self._laughing: asyncio.TimerHandle | None = None
        self.room.changes.subscribe(self._wake_the_connections)

    def interrupted_game(self) -> SavedGame[Any, Any] | None:
        """The one that was being played when the last host stopped."""
        save = self.room.file.save
        try:
            return resume(save) if save else None
        except Problem as problem:
            self.room.warn(str(problem))
            self.room.back_to_the_lobby()
            return None

    async def close(self) -> None:
        self._server.should_exit = True
        try:
            await self._serving
        finally:
            self._held.close()

    def _wake_the_connections(self, notice: str | None) -> None:
        for connection in self._connections.open:
            connection.news.set()

    def _laughed(self) -> None:
        def publish() -> None:
            self._laughing = None
            if self.room.session:
                self.room.session.changes.publish()

        self._laughing = self._laughing or asyncio.get_running_loop().call_later(_LAUGH_SECONDS, publish)


def _locked() -> FileLock:
    lock = FileLock(f"{home.hosting_file()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Problem("Another Threes is hosting on this computer. Close that one first.") from None
    except OSError as error:
        raise Problem(f"Could not write {lock.lock_file}: {error.strerror}.") from error
    return lock


def _config(connections: Connections, listen_on: ListenOptions) -> uvicorn.Config:
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    return uvicorn.Config(
        site(connections, listen_on.bind),
        http="h11",
        ws="websockets-sansio",
        ws_max_size=MAX_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        ws_per_message_deflate=False,  # it would be paid for once a phone
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A stranger's bad request is nothing to tell the table about."""
    return record.exc_info is not None and str(record.msg).startswith("Exception in ASGI")
