"""Hosting from the terminal: the lobby, and the games that the phones follow."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from companion.phones.address import ListenOptions
from companion.problems import Problem
from companion.threes.history import read_history
from companion.threes.saved import SavedThrees
from tui.threes.setup import Seated, SetupScreen

if TYPE_CHECKING:
    from companion.phones.server import PhoneServer
    from tui.app import ThreesApp


class Hosting:
    """Nothing listens until `begin`, and the server is not even imported."""

    def __init__(self, app: "ThreesApp", listen_on: ListenOptions) -> None:
        self.host: PhoneServer | None = None
        self._app, self._listen_on = app, listen_on

    async def begin(self) -> None:
        """Opens the lobby, or goes back into the game that a restart cut off."""
        if self.host is None:
            await asyncio.to_thread(importlib.import_module, "tui.hosting.lobby")
            from companion.phones.server import PhoneServer

            try:
                self.host = PhoneServer(self._listen_on, self._start_from_a_phone, self._app.house.warn, keyboard=True)
            except Problem as problem:
                self._app.house.warn(str(problem))
                return
            self._listen_on = ListenOptions(self._listen_on.bind, self._listen_on.port)
            if room := self._app.house.room:
                self.host.party.attend(room.session)
            elif table := self.host.interrupted_game():
                self._app.house.sit_at(table)
                return
        self.show_lobby()

    def show_lobby(self) -> None:
        from tui.hosting.lobby import LobbyScreen

        if self.host and not any(isinstance(screen, LobbyScreen) for screen in self._app.screen_stack):
            self._app.push_screen(LobbyScreen(self.host, self._set_up, self._stop))

    async def end(self) -> None:
        host, self.host = self.host, None
        if host:
            await host.close()

    def _start_from_a_phone(self) -> None:
        from companion.threes.setup import set_the_table

        assert self.host
        self._app.house.sit_at(set_the_table(self.host.party, self._app.house.models.settings), fresh=True)

    def _set_up(self) -> None:
        def chosen(table: SavedThrees | None) -> None:
            if table:
                self._app.house.sit_at(table, fresh=True)

        assert self.host
        names, register = self.host.party.names, self.host.party.register
        seated = Seated((names.get("1"), names.get("2"), names.get("3")), "interrogator" in names)
        chose = {"length": register.length, "aloud": register.aloud}
        self._app.push_screen(SetupScreen(read_history(), self._app.house.models.settings, seated, **chose), chosen)

    def _stop(self) -> None:
        assert self.host
        self.host.party.disband()
        self._app.pop_screen()
        self._app.call_later(self.end)
