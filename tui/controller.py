"""Holds the model, sound and hosting, and the ways into and out of each game."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.config.embedded_model import ASK
from companion.games import GAMES
from companion.llm.keys import has_unused_key
from companion.llm.manager import ModelManager
from companion.phones.address import ListenOptions
from companion.problems import Problem
from companion.saves.saved_game import SavedGame
from companion.session.lobby import Chosen, Seated
from companion.speech.dictation import Dictation
from companion.speech.speaker import Speaker
from companion.threes.practice.drill import Drill
from prompts.practice import Skill
from tui.hosting.hosting import Hosting
from tui.launch_options import LaunchOptions
from tui.play.screen import GameScreen
from tui.play.screens import screens_for
from tui.preferences import Preferences
from tui.screens.offer import OfferScreen
from tui.screens.title import TitleScreen
from tui.themes import LIGHT
from tui.threes.practice.drill import DrillScreen
from tui.widgets.model_status import ModelStatus

if TYPE_CHECKING:
    from tui.app import ThreesApp


class AppController:
    def __init__(self, app: "ThreesApp", title: TitleScreen, opening: LaunchOptions) -> None:
        self._app, self._title_screen, self._opening = app, title, opening
        self.models = ModelManager(opening.settings, self._show_model_status, self.warn)
        self.speaker = Speaker(opening.settings, self.warn)
        self.hosting = Hosting(app, opening.listen_on or ListenOptions())
        self.preferences = Preferences(app, self)
        self._dictation = Dictation(self.speaker.backends)
        self._offered = False
        self._waking: asyncio.Task[None] | None = None

    def open(self) -> None:
        opening = self._opening
        if opening.settings.theme == LIGHT.name:
            self._app.theme = LIGHT.name
        self._app.call_after_refresh(self.wake)
        if opening.table:
            self.sit_at(opening.table)
        elif opening.drill:
            self.drill(opening.drill)
        elif opening.listen_on:
            self.host()
        elif opening.set_up:
            self.set_up(opening.set_up[0])

    async def close(self) -> None:
        if self._waking:
            self._waking.cancel()
            await asyncio.gather(self._waking, return_exceptions=True)
        await self.hosting.end()
        await self.speaker.close()
        await self.models.close()

    @property
    def game_screen(self) -> GameScreen | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, GameScreen)), None)

    def set_up(self, game: str, seated: Seated | None = None, chosen: Chosen | None = None) -> None:
        def ready(table: SavedGame[Any, Any] | None) -> None:
            if table:
                self.sit_at(table, fresh=seated is not None)

        launched, flags = self._opening.set_up or ("", {})
        try:
            screen = screens_for(game).set_up(self.models, seated, chosen or (flags if launched == game else {}))
        except Problem as problem:
            self.warn(str(problem))
        else:
            self._app.push_screen(screen, ready)

    def sit_at(self, table: SavedGame[Any, Any], *, fresh: bool = False) -> None:
        """`fresh` says that it was set up in the lobby."""

        def left(following: bool | SavedGame[Any, Any] | None) -> None:
            if isinstance(following, SavedGame):
                self._app.call_later(self.sit_at, following)
            elif self.hosting.server:
                self.hosting.server.room.back_to_the_lobby()
            elif following:
                self.set_up(table.key)

        def closed(notice: str | None) -> None:
            if session.closed and self.hosting.server and self.hosting.server.room.session is None:
                self._app.call_later(self._back_to_the_lobby)

        def enter() -> None:
            if self.hosting.server:
                self._clear_screens()
                self.hosting.server.room.attend(session, fresh=fresh)
            self._app.push_screen(screens_for(table.key).play(session, self._dictation), left)
            session.open()

        session = GAMES[table.key].session(
            table, self.models, self.speaker, instant=self._app.animation_level == "none"
        )
        session.changes.subscribe(closed)
        self._offer_models(then=enter, needed=table.header.uses_a_model)

    def _clear_screens(self) -> None:
        while self._app.screen is not self._title_screen:
            self._app.pop_screen()

    def _back_to_the_lobby(self) -> None:
        if self.hosting.server and self.hosting.server.room.session is None:
            self._clear_screens()
            self.hosting.show_lobby()

    def host(self) -> None:
        self._offer_models(then=partial(self._app.call_later, self.hosting.begin), needed=self.game_screen is None)

    def _offer_models(self, then: Callable[[], object], *, needed: bool) -> None:
        def chosen(choice: dict[str, str] | None) -> None:
            if choice:
                self.preferences.remember(**choice)
                self.models.apply_settings(self.models.settings.changed(**choice))
                self.wake()
            then()

        if needed and self.models.needs_choice and not self._offered:
            self._offered = True
            settings = self.models.settings
            self._app.push_screen(OfferScreen(openai=has_unused_key(settings), again=settings.embedded == ASK), chosen)
        else:
            then()

    def warn(self, notice: str) -> None:
        if screen := self.game_screen:
            screen.note(notice)
        else:
            self._app.notify(notice, severity="warning", timeout=12, markup=False)

    def drill(self, skill: Skill | None) -> None:
        try:
            if skill:
                drill = Drill(skill, self.models.settings.style(), secrets.randbits(48))
                self._app.push_screen(DrillScreen(drill), self.drill)
        except Problem as problem:
            self.warn(str(problem))

    def help(self) -> None:
        from tui.screens.help import HelpScreen  # Markdown is slow to import

        if isinstance(self._app.screen, HelpScreen):
            self._app.pop_screen()
        else:
            pages = (getattr(screen, "HELP_PAGE", None) for screen in self._app.screen_stack)
            self._app.push_screen(HelpScreen(next(filter(None, pages), "help.md")))

    def wake(self) -> None:
        async def wake(before: asyncio.Task[None] | None) -> None:
            if before:
                before.cancel()
                await asyncio.wait([before])
            await self.models.start(download=True)

        self._waking = asyncio.create_task(wake(self._waking))

    def _show_model_status(self) -> None:
        for screen in self._app.screen_stack:
            for status in screen.query(ModelStatus):
                status.refresh(layout=True)
