"""What the title screen offers: a new game of any kind, or one to resume."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.config.settings import Settings
from companion.games import resume
from companion.leather.saved import SavedRun
from companion.problems import Problem
from companion.saves.recent import dated_saves
from companion.threes.history import read_history
from companion.threes.practice.solo import guided_table, solo_table
from companion.threes.saved import SavedThrees
from engine.refusal import listed
from tui.screens.page import Choice
from tui.screens.title import TitleScreen
from tui.threes.practice.gym import GymScreen
from tui.threes.setup import SetupScreen

_RESUMABLE = 3


class MainMenu:
    def __init__(
        self, title: TitleScreen, sit_at: Callable[[SavedThrees | SavedRun], object], settings: Settings
    ) -> None:
        self._title, self._sit_at, self._settings = title, sit_at, settings

    def choices(self) -> tuple[list[Choice], str]:
        """With what is wrong with any recent save."""
        history = read_history()
        choices: list[Choice] = [
            (
                f"Resume {listed(game.players, 'and')}: {game.progress}, {game.played:%d %b %H:%M}",
                partial(self._resume, game.path),
            )
            for game in history.unfinished[:_RESUMABLE]
        ]
        choices += [
            ("New game", self.new_game),
            ("Play with phones", partial(self._run, "app.host")),
            ("Solo practice", self.solo),
            ("Learn in five minutes", self._guided),
            ("Drills and progress", lambda: self._title.app.push_screen(GymScreen())),
            ("Hell for Leather: a chase", partial(self._run, "app.leather")),
            *([("The library: replay, export, delete", self._library)] if dated_saves() else []),
            *([("Look back at the last game", partial(self._resume, last))] if (last := history.just_finished) else []),
            ("How to play", partial(self._title.app.simulate_key, "f1")),
            ("Settings", partial(self._run, "app.settings")),
            ("Quit", self._title.app.exit),
        ]
        return choices, "\n".join(history.problems)

    def _run(self, action: str) -> None:
        self._title.call_later(self._title.run_action, action)

    def new_game(self) -> None:
        self._title.app.push_screen(SetupScreen(read_history(), self._settings), self._seated)

    def _library(self) -> None:
        from tui.library.saves import LibraryScreen

        self._title.app.push_screen(LibraryScreen(), self._seated)

    def _seated(self, table: SavedThrees | SavedRun | None) -> None:
        if table:
            self._sit_at(table)

    def solo(self) -> None:
        self._open(lambda: solo_table(self._settings, read_history()))

    def _guided(self) -> None:
        self._open(lambda: guided_table(self._settings, read_history()))

    def _resume(self, path: Path) -> None:
        self._open(partial(resume, path))

    def _open(self, table: Callable[[], SavedThrees | SavedRun]) -> None:
        try:
            self._sit_at(table())
        except Problem as problem:
            self._title.complain(str(problem))
