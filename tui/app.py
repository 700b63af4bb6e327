"""The application. It imports little more than Textual, and builds the controller once the first frame is up."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from tui.main_menu import MainMenu
from tui.menu_cache import latest_saves
from tui.screens.title import TitleScreen
from tui.themes import DARK, LIGHT

if TYPE_CHECKING:
    from prompts.practice import Skill
    from tui.controller import AppController, LaunchOptions


class ThreesApp(App[Exception]):
    """It exits with the Problem, if one keeps it from opening."""

    TITLE = "Threes"
    COMMANDS: ClassVar = set()  # each screen brings its own, in a fixed order
    CSS_PATH = "threes.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help", "Help", priority=True),
        Binding("ctrl+p", "command_palette", "All moves", priority=True),
    ]

    def __init__(self, load_options: Callable[[], "LaunchOptions"]) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]
        self._load_options, self.title_screen = load_options, TitleScreen(MainMenu(self).choices)
        for each in (DARK, LIGHT):
            self.register_theme(each)
        self.theme = DARK.name
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        if self.is_open:  # or setting the first theme would parse every style twice
            super().refresh_css(animate)

    @cached_property
    def controller(self) -> "AppController":
        from tui.controller import AppController

        return AppController(self, self._load_options())

    @property
    def is_open(self) -> bool:
        return "controller" in vars(self)

    def get_default_screen(self) -> TitleScreen:
        return self.title_screen

    def on_mount(self) -> None:
        self.call_after_refresh(self._open)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste | events.MouseDown):
            self._open()  # for input that comes before the first frame
            if not self.is_open:
                return
        await super().on_event(event)

    def _open(self) -> None:
        from companion.problems import Problem

        if not self.is_open and self.return_code is None:
            try:
                self.controller.open()
            except Problem as problem:
                self.exit(problem)

    async def on_unmount(self) -> None:
        if self.is_open:
            await self.controller.close()
            latest_saves()  # so that the next start finds this game in the cache

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "lobby" or (self.is_open and self.controller.hosting.server is not None)

    def action_set_up(self, game: str) -> None:
        self.controller.set_up(game)

    def action_host(self) -> None:
        self.controller.host()

    def action_lobby(self) -> None:
        self.controller.hosting.show_lobby()

    def action_drill(self, skill: "Skill | None") -> None:
        self.controller.drill(skill)

    def action_settings(self) -> None:
        self.controller.open_settings()

    def action_help(self) -> None:
        self.controller.help()

    def action_switch_voices(self) -> None:
        self.controller.switch_voices()

    def action_switch_theme(self) -> None:
        self.controller.switch_theme()

    def action_forget_taste(self) -> None:
        self.controller.forget_taste()
