"""Hosting from the terminal: the lobby, and the games that the phones follow."""

import asyncio
import importlib
from functools import partial
from typing import TYPE_CHECKING

from companion.phones.address import ListenOptions
from companion.problems import Problem

if TYPE_CHECKING:
    from companion.phones.server import PhoneServer
    from tui.app import ThreesApp


class Hosting:
    """Nothing listens until `begin`, and the server is not even imported."""

    def __init__(self, app: "ThreesApp", listen_on: ListenOptions) -> None:
        self.server: PhoneServer | None = None
        self._app, self._listen_on = app, listen_on

    async def begin(self) -> None:
        """Opens the lobby, or goes back into the game that a restart cut off."""
        controller = self._app.controller
        if self.server is None:
            await asyncio.to_thread(importlib.import_module, "tui.hosting.lobby")
            from companion.phones.server import PhoneServer

            open_game = partial(controller.open_game, fresh=True)
            try:
                self.server = PhoneServer(self._listen_on, controller.models, open_game, controller.warn, keyboard=True)
            except Problem as problem:
                controller.warn(str(problem))
                return
            self._listen_on = ListenOptions(self._listen_on.bind, self._listen_on.port)
            if screen := controller.game_screen:
                self.server.room.attend(screen.keyboard.session)
            elif table := self.server.interrupted_game():
                controller.open_game(table)
                return
        self.show_lobby()

    def show_lobby(self) -> None:
        from tui.hosting.lobby import LobbyScreen

        if self.server and not any(isinstance(screen, LobbyScreen) for screen in self._app.screen_stack):
            self._app.push_screen(LobbyScreen(self.server, self._set_up, self._stop))

    async def end(self) -> None:
        server, self.server = self.server, None
        if server:
            await server.close()

    def _set_up(self) -> None:
        assert self.server
        room = self.server.room
        self._app.controller.set_up(room.game, room.names, {each.name: each.value for each in room.settings})

    def _stop(self) -> None:
        assert self.server
        self.server.room.disband()
        self._app.pop_screen()
        self._app.call_later(self.end)
