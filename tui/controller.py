"""Holds the model, sound, hosting and settings, and the ways into and out of each game."""

import asyncio
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.config.embedded_model import ASK
from companion.config.settings import Settings, remember
from companion.games import GAMES
from companion.judge.taste import forget_taste
from companion.llm.keys import has_unused_key
from companion.llm.manager import ModelManager
from companion.phones.address import ListenOptions
from companion.problems import Problem
from companion.saves.saved_game import SavedGame
from companion.session.lobby import Chosen, Seated
from companion.speech.dictation import Dictation
from companion.speech.speaker import Speaker
from companion.threes.history import History, read_history
from companion.threes.practice.drill import Drill
from prompts.practice import Skill
from tui.hosting.hosting import Hosting
from tui.play.screen import GameScreen
from tui.play.screens import screens_for
from tui.screens.offer import OfferScreen
from tui.screens.settings import ChangedSettings, SettingsScreen
from tui.themes import DARK, LIGHT
from tui.threes.practice.drill import DrillScreen
from tui.threes.practice.name import NameScreen
from tui.widgets.model_status import ModelStatus

if TYPE_CHECKING:
    from tui.app import ThreesApp


SoloTable = Callable[[Settings, History, str], SavedGame[Any, Any]]  # of the player's name


class LaunchOptions(NamedTuple):
    """What the command line asks the application to open with."""

    settings: Settings
    table: SavedGame[Any, Any] | None = None
    solo: SoloTable | None = None
    drill: Skill | None = None
    listen_on: ListenOptions | None = None  # host from the start
    set_up: tuple[str, Chosen] | None = None  # a game, and what was chosen for it


class AppController:
    def __init__(self, app: "ThreesApp", options: LaunchOptions) -> None:
        self._app, self._options = app, options
        self.models = ModelManager(options.settings, self._show_model_status, self.warn)
        self.speaker = Speaker(options.settings, self.warn)
        self.hosting = Hosting(app, options.listen_on or ListenOptions())
        self._dictation = Dictation(self.speaker.backends)
        self._offered = False
        self._starting: asyncio.Task[None] | None = None

    def open(self) -> None:
        options = self._options
        if options.settings.theme == LIGHT.name:
            self._app.theme = LIGHT.name
        self._app.call_after_refresh(self._start_models)
        if options.table:
            self.open_game(options.table)
        elif options.solo:
            self.practise(options.solo)
        elif options.drill:
            self.drill(options.drill)
        elif options.listen_on:
            self.host()
        elif options.set_up:
            self.set_up(options.set_up[0])

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.gather(self._starting, return_exceptions=True)
        await self.hosting.end()
        await self.speaker.close()
        await self.models.close()

    @property
    def game_screen(self) -> GameScreen | None:
        return next((screen for screen in self._app.screen_stack if isinstance(screen, GameScreen)), None)

    def set_up(self, game: str, seated: Seated | None = None, chosen: Chosen | None = None) -> None:
        def ready(table: SavedGame[Any, Any] | None) -> None:
            if table:
                self.open_game(table, fresh=seated is not None)

        launched, flags = self._options.set_up or ("", {})
        with self._warning_of_problems():
            screen = screens_for(game).set_up(self.models, seated, chosen or (flags if launched == game else {}))
            self._app.push_screen(screen, ready)

    def open_game(self, table: SavedGame[Any, Any], *, fresh: bool = False) -> None:
        """`fresh` says that it was set up in the lobby."""

        def left(following: bool | SavedGame[Any, Any] | None) -> None:
            if isinstance(following, SavedGame):
                self._app.call_later(self.open_game, following)
            elif server := self.hosting.server:
                if server.room.session is session:
                    server.room.back_to_the_lobby()
                self._app.call_later(self._back_to_the_lobby)
            elif following:
                self.set_up(table.key)

        def closed(notice: str | None) -> None:
            if session.closed and not session.over:  # an ending is left in its reader's own time
                self._app.call_later(self._back_to_the_lobby)

        def show() -> None:
            if self.hosting.server:
                self._clear_screens()
            self._app.push_screen(screens_for(table.key).play(session, self._dictation), left)
            session.open()

        def enter() -> None:
            if self.hosting.server:
                self.hosting.server.room.attend(session, fresh=fresh)
                self._app.call_next(show)  # `left` goes to whoever pushed the screen, and the lobby is about to go
            else:
                show()

        session = GAMES[table.key].session(
            table, self.models, self.speaker, instant=self._app.animation_level == "none"
        )
        session.changes.subscribe(closed)
        self._offer_models(then=enter, needed=table.header.uses_a_model)

    def _clear_screens(self) -> None:
        while self._app.screen is not self._app.title_screen:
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
                self._remember(**choice)
                self.models.apply_settings(self.models.settings.changed(**choice))
                self._start_models()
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

    @contextmanager
    def _warning_of_problems(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.warn(str(problem))

    def practise(self, table_for: SoloTable) -> None:
        """Asks for a name, unless an earlier solo game has one."""

        def named(name: str | None) -> None:
            if name:
                with self._warning_of_problems():
                    self.open_game(table_for(self.models.settings, history, name))

        history = read_history()
        if history.solo_name:
            named(history.solo_name)
        else:
            self._app.push_screen(NameScreen(), named)

    def drill(self, skill: Skill | None) -> None:
        if skill:
            with self._warning_of_problems():
                drill = Drill(skill, self.models.settings.style(), secrets.randbits(48))
                self._app.push_screen(DrillScreen(drill), self.drill)

    def help(self) -> None:
        from tui.screens.help import HelpScreen  # Markdown is slow to import

        if isinstance(self._app.screen, HelpScreen):
            self._app.pop_screen()
        else:
            pages = (getattr(screen, "HELP_PAGE", None) for screen in self._app.screen_stack)
            self._app.push_screen(HelpScreen(next(filter(None, pages), "help.md")))

    def open_settings(self) -> None:
        def saved(chosen: tuple[Settings, ChangedSettings] | None) -> None:
            if chosen:
                settings, changes = chosen
                self._remember(**changes)
                self.models.apply_settings(settings)
                if "base_url" in changes or (self.models.client is None and self.models.activity is None):
                    self._start_models()
                if changes.get("base_url") and os.getenv("OPENAI_BASE_URL"):
                    self.warn("OPENAI_BASE_URL is set, and will outrank this choice when Threes next starts.")

        self._app.push_screen(SettingsScreen(self.models), saved)

    def switch_voices(self) -> None:
        self.speaker.skip()
        self.speaker.on = not self.speaker.on
        self._remember(voice=self.speaker.on)
        self._app.notify(f"Voices are {'on, from the next line. Esc skips one' if self.speaker.on else 'off'}.")

    def switch_theme(self) -> None:
        self._app.theme = LIGHT.name if self._app.theme == DARK.name else DARK.name
        self._remember(theme=self._app.theme)

    def forget_taste(self) -> None:
        with self._warning_of_problems():
            forget_taste()
            self._app.notify("The judge has forgotten your table's taste.")

    def _remember(self, **changes: object) -> None:
        with self._warning_of_problems():
            remember(**changes)

    def _start_models(self) -> None:
        async def restart(before: asyncio.Task[None] | None) -> None:
            if before:
                before.cancel()
                await asyncio.wait([before])
            await self.models.start(download=True)

        self._starting = asyncio.create_task(restart(self._starting))

    def _show_model_status(self) -> None:
        for screen in self._app.screen_stack:
            for status in screen.query(ModelStatus):
                status.refresh(layout=True)
