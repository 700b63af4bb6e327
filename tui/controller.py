"""All that lies behind the title: the model, sound and hosting, and the ways into and out of each game."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.config.embedded_model import ASK
from companion.leather.house_rules import load_house_rules
from companion.leather.saved import SavedRun
from companion.llm.keys import has_unused_key
from companion.llm.manager import ModelManager
from companion.phones.address import ListenOptions
from companion.problems import Problem
from companion.speech.dictation import Dictation
from companion.speech.speaker import Speaker
from companion.threes.history import read_history
from companion.threes.practice.drill import Drill
from companion.threes.saved import SavedThrees
from companion.threes.session import ThreesSession
from prompts.practice import Skill
from tui.hosting.hosting import Hosting
from tui.launch_options import LaunchOptions, RunOptions
from tui.main_menu import MainMenu
from tui.play.screen import GameScreen
from tui.preferences import Preferences
from tui.screens.offer import OfferScreen
from tui.screens.title import TitleScreen
from tui.themes import LIGHT
from tui.threes.practice.drill import DrillScreen
from tui.threes.room import RoomScreen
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
        self._dictation = Dictation(self.speaker.sources)
        self._doors = MainMenu(title, self.sit_at, opening.settings)
        self._offered = False
        self._waking: asyncio.Task[None] | None = None

    def open(self) -> None:
        opening = self._opening
        if opening.settings.theme == LIGHT.name:
            self._app.theme = LIGHT.name
        self._title_screen.serve(self._doors.choices)
        self._app.call_after_refresh(self.wake)
        if opening.table:
            self.sit_at(opening.table)
        elif opening.drill:
            self.drill(opening.drill)
        elif opening.listen_on:
            self.host()
        elif opening.chase:
            self.set_up_a_run()

    async def close(self) -> None:
        if self._waking:
            self._waking.cancel()
            await asyncio.gather(self._waking, return_exceptions=True)
        await self.hosting.end()
        await self.speaker.close()
        await self.models.close()

    @property
    def room(self) -> RoomScreen | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, RoomScreen)), None)

    @property
    def game_screen(self) -> GameScreen[Any] | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, GameScreen)), None)

    def set_up_a_run(self) -> None:
        from tui.leather.setup import RunSetupScreen

        chase = self._opening.chase or RunOptions()
        try:
            rules = load_house_rules(chase.house_rules)
        except Problem as problem:
            self.warn(str(problem))
        else:
            setup = RunSetupScreen(read_history(), self.models, rules, solo=chase.solo)
            self._app.push_screen(setup, lambda table: self.sit_at(table) if table else None)

    def _chase_at(self, table: SavedRun) -> None:
        from companion.leather.session import RunSession
        from tui.leather.run import RunScreen

        def enter() -> None:
            self._app.push_screen(
                RunScreen(session, self._dictation, self.sit_at), lambda again: self.set_up_a_run() if again else None
            )
            session.open()

        session = RunSession(table, self.models, self.speaker, instant=self._app.animation_level == "none")
        self._offer_models(then=enter, needed=True)

    def sit_at(self, table: SavedThrees | SavedRun, *, fresh: bool = False) -> None:
        """`fresh` says that it was set up in the lobby."""
        if isinstance(table, SavedRun):
            self._chase_at(table)
            return

        def left(again: bool | None) -> None:
            if self.hosting.host:
                self.hosting.host.party.back_to_the_lobby()
            elif again and table.header.solo:
                self._doors.solo()
            elif again:
                self._doors.new_game()

        def closed() -> None:
            if session.closed and self.hosting.host and self.hosting.host.party.session is None:
                self._app.call_later(self._back_to_the_lobby)

        def enter() -> None:
            if self.hosting.host:
                self._clear_screens()
                self.hosting.host.party.attend(session, fresh=fresh)
            self._app.push_screen(RoomScreen(session, self._dictation), left)
            session.open()

        session = ThreesSession(table, self.models, self.speaker, instant=self._app.animation_level == "none")
        session.watchers.append(closed)
        self._offer_models(then=enter, needed=table.header.uses_a_model)

    def _clear_screens(self) -> None:
        while self._app.screen is not self._title_screen:
            self._app.pop_screen()

    def _back_to_the_lobby(self) -> None:
        if self.hosting.host and self.hosting.host.party.session is None:
            self._clear_screens()
            self.hosting.show_lobby()

    def host(self) -> None:
        self._offer_models(then=partial(self._app.call_later, self.hosting.begin), needed=self.room is None)

    def _offer_models(self, then: Callable[[], object], *, needed: bool) -> None:
        def chosen(choice: dict[str, str] | None) -> None:
            if choice:
                self.preferences.remember(**choice)
                self.models.adopt(self.models.settings.changed(**choice))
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
