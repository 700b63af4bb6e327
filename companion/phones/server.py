"""Hosting, from the first listen to the last goodbye. It runs in the caller's event loop, beside any screen."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import segno
import uvicorn
from filelock import FileLock, Timeout

from companion.files import home
from companion.phones.address import ListenOptions, listen, urls
from companion.phones.connection import Connections
from companion.phones.guards import MAX_BYTES
from companion.phones.requests import Requests
from companion.phones.room import Room
from companion.phones.room_file import RoomFile, load_room_file
from companion.phones.site import site
from companion.phones.snapshots import Reveal, Snapshots
from companion.problems import Problem
from companion.threes.saved import SavedThrees
from companion.threes.session import ThreesSession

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
        start: Callable[[], object],
        on_notice: Callable[[str], object],
        *,
        keyboard: bool,
    ) -> None:
        """Listens at once, or raises Problem. `start` is called when a phone starts the game."""
        with ExitStack() as held:
            held.callback(_locked().release)
            register = RoomFile() if listen_on.new else load_room_file()
            self._listener = held.enter_context(listen(listen_on, register.port))
            register.port = self._listener.getsockname()[1]
            register.store()
            self._held = held.pop_all()
        self.party = Room(register, on_notice, keyboard=keyboard)
        self.urls = urls(self._listener)
        self.link = f"{self.urls[0]}#{register.code}"
        self.qr = segno.make_qr(self.link, error="l")
        self._scenes = Snapshots(self.party, self.qr.svg_data_uri(scale=8, light="white"))
        self._board = Connections(self.party, self._scenes, Requests(self.party, start, self._laughed))
        self._server = _Server(_config(self._board, listen_on))
        self._serving = asyncio.create_task(self._server.serve([self._listener]))
        self._laughing: asyncio.TimerHandle | None = None
        self._revealing: tuple[object, asyncio.Task[None]] | None = None
        self.party.watchers.append(self._changed)

    def interrupted_game(self) -> SavedThrees | None:
        """The one that was being played when the last host stopped."""
        save = self.party.register.save
        try:
            return SavedThrees.resume(save) if save else None
        except Problem as problem:
            self.party.warn(str(problem))
            self.party.back_to_the_lobby()
            return None

    async def close(self) -> None:
        self.party.watchers.clear()
        if self._revealing:
            self._revealing[1].cancel()
        self._server.should_exit = True
        try:
            await self._serving
        finally:
            self._held.close()

    def _changed(self) -> None:
        self._follow_the_ending(self.party.session)
        self._scenes.outdate()
        for line in self._board.lines:
            line.news.set()

    def _laughed(self) -> None:
        def tell() -> None:
            self._laughing = None
            if self.party.session:
                self.party.session.tell()

        self._laughing = self._laughing or asyncio.get_running_loop().call_later(_LAUGH_SECONDS, tell)

    def _follow_the_ending(self, session: ThreesSession | None) -> None:
        async def reveal(session: ThreesSession) -> None:
            self._scenes.reveal = Reveal(await session.report(), tuple(await session.interrogator.honours()))
            self._changed()

        moment = (session, session.view.head) if session and session.view.ended and not session.closed else None
        if self._revealing and self._revealing[0] != moment:
            self._revealing[1].cancel()
            self._revealing, self._scenes.reveal = None, Reveal()
        if session and moment and not self._revealing:
            self._revealing = moment, asyncio.create_task(reveal(session))


def _locked() -> FileLock:
    lock = FileLock(f"{home.hosting_file()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Problem("Another Threes is hosting on this computer. Close that one first.") from None
    except OSError as error:
        raise Problem(f"Could not write {lock.lock_file}: {error.strerror}.") from error
    return lock


def _config(board: Connections, listen_on: ListenOptions) -> uvicorn.Config:
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    return uvicorn.Config(
        site(board, listen_on.bind),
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
