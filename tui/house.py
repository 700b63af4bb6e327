"""All that lies behind the title: the model, sound and hosting, and the ways into and out of each game."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.leather.house_rules import load_house_rules
from companion.leather.table import RunTable
from companion.models.choice import ASK
from companion.models.keys import has_unused_key
from companion.models.voice import Voice
from companion.practice.drill import Drill
from companion.problems import Problem
from companion.sound.dictation import Dictation
from companion.sound.speaker import Speaker
from companion.table.shelf import read_shelf
from companion.table.stage import Stage
from companion.table.table import Table
from prompts.practice import Skill
from tui.doors import Doors
from tui.hosting.hosting import Hosting
from tui.opening import Chase, Opening
from tui.practice.drill import DrillScreen
from tui.preferences import Preferences
from tui.screens.offer import OfferScreen
from tui.screens.room import RoomScreen
from tui.screens.table import TableScreen
from tui.screens.title import TitleScreen
from tui.themes import LIGHT
from tui.widgets.model_status import ModelStatus
from web.address import Venue

if TYPE_CHECKING:
    from tui.app import ThreesApp


class House:
    def __init__(self, app: "ThreesApp", title: TitleScreen, opening: Opening) -> None:
        self._app, self._title_screen, self._opening = app, title, opening
        self.voice = Voice(opening.settings, self._show_model_status, self.warn)
        self.speaker = Speaker(opening.settings, self.warn)
        self.hosting = Hosting(app, opening.venue or Venue())
        self.preferences = Preferences(app, self)
        self._dictation = Dictation(self.speaker.sources)
        self._doors = Doors(title, self.sit_at, opening.settings)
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
        elif opening.venue:
            self.host()
        elif opening.chase:
            self.set_up_a_run()

    async def close(self) -> None:
        if self._waking:
            self._waking.cancel()
            await asyncio.gather(self._waking, return_exceptions=True)
        await self.hosting.end()
        await self.speaker.close()
        await self.voice.close()

    @property
    def room(self) -> RoomScreen | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, RoomScreen)), None)

    @property
    def game_screen(self) -> TableScreen[Any] | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, TableScreen)), None)

    def set_up_a_run(self) -> None:
        from tui.leather.setup import RunSetupScreen

        chase = self._opening.chase or Chase()
        try:
            rules = load_house_rules(chase.house_rules)
        except Problem as problem:
            self.warn(str(problem))
        else:
            setup = RunSetupScreen(read_shelf(), self.voice, rules, solo=chase.solo)
            self._app.push_screen(setup, lambda table: self.sit_at(table) if table else None)

    def _chase_at(self, table: RunTable) -> None:
        from companion.leather.stage import RunStage
        from tui.leather.run import RunScreen

        def enter() -> None:
            self._app.push_screen(
                RunScreen(stage, self._dictation, self.sit_at), lambda again: self.set_up_a_run() if again else None
            )
            stage.open()

        stage = RunStage(table, self.voice, self.speaker, instant=self._app.animation_level == "none")
        self._offer_models(then=enter, needed=True)

    def sit_at(self, table: Table | RunTable, *, fresh: bool = False) -> None:
        """`fresh` says that it was set up in the lobby."""
        if isinstance(table, RunTable):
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
            if stage.closed and self.hosting.host and self.hosting.host.party.stage is None:
                self._app.call_later(self._back_to_the_lobby)

        def enter() -> None:
            if self.hosting.host:
                self._clear_screens()
                self.hosting.host.party.attend(stage, fresh=fresh)
            self._app.push_screen(RoomScreen(stage, self._dictation), left)
            stage.open()

        stage = Stage(table, self.voice, self.speaker, instant=self._app.animation_level == "none")
        stage.watchers.append(closed)
        self._offer_models(then=enter, needed=table.header.uses_a_model)

    def _clear_screens(self) -> None:
        while self._app.screen is not self._title_screen:
            self._app.pop_screen()

    def _back_to_the_lobby(self) -> None:
        if self.hosting.host and self.hosting.host.party.stage is None:
            self._clear_screens()
            self.hosting.show_lobby()

    def host(self) -> None:
        self._offer_models(then=partial(self._app.call_later, self.hosting.begin), needed=self.room is None)

    def _offer_models(self, then: Callable[[], object], *, needed: bool) -> None:
        def chosen(choice: dict[str, str] | None) -> None:
            if choice:
                self.preferences.remember(**choice)
                self.voice.adopt(self.voice.settings.changed(**choice))
                self.wake()
            then()

        if needed and self.voice.needs_choice and not self._offered:
            self._offered = True
            settings = self.voice.settings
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
                drill = Drill(skill, self.voice.settings.style(), secrets.randbits(48))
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
            await self.voice.start(download=True)

        self._waking = asyncio.create_task(wake(self._waking))

    def _show_model_status(self) -> None:
        for screen in self._app.screen_stack:
            for status in screen.query(ModelStatus):
                status.refresh(layout=True)
