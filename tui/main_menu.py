"""What the title screen offers: a new game of any kind, or one to resume."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.config.settings import Settings
from companion.games import KINDS, resume
from companion.problems import Problem
from companion.saves.library import describe
from companion.saves.recent import RECENT, dated_saves
from companion.saves.saved_game import SavedGame
from companion.threes.history import read_history
from companion.threes.practice.solo import guided_table, solo_table
from tui.screens.page import Choice
from tui.screens.title import TitleScreen
from tui.threes.practice.gym import GymScreen

_RESUMABLE = 3


class MainMenu:
    def __init__(self, title: TitleScreen, sit_at: Callable[[SavedGame[Any, Any]], object], settings: Settings) -> None:
        self._title, self._sit_at, self._settings = title, sit_at, settings

    def choices(self) -> tuple[list[Choice], str]:
        """With what is wrong with any recent save."""
        saves = [describe(path, played, KINDS) for played, path in dated_saves()[:RECENT]]
        readable = [each for each in saves if not each.problem]
        unfinished = [(each.resume_label, each.path) for each in readable if each.resume_label]
        finished = [each.path for each in readable[:1] if not each.resume_label]  # its reveal may not have been seen
        choices: list[Choice] = [
            (label, partial(self._open, partial(resume, path))) for label, path in unfinished[:_RESUMABLE]
        ]
        choices += [
            ("New game", partial(self._run, "app.set_up('threes')")),
            ("Play with phones", partial(self._run, "app.host")),
            ("Solo practice", self.solo),
            ("Learn in five minutes", self._guided),
            ("Drills and progress", lambda: self._title.app.push_screen(GymScreen())),
            ("Hell for Leather: a chase", partial(self._run, "app.set_up('leather')")),
            *[("The library: replay, export, delete", self._library)] * bool(saves),
            *(("Look back at the last game", partial(self._open, partial(resume, path))) for path in finished),
            ("How to play", partial(self._title.app.simulate_key, "f1")),
            ("Settings", partial(self._run, "app.settings")),
            ("Quit", self._title.app.exit),
        ]
        return choices, "\n".join(each.problem for each in saves if each.problem)

    def _run(self, action: str) -> None:
        self._title.call_later(self._title.run_action, action)

    def _library(self) -> None:
        from tui.library.saves import LibraryScreen

        self._title.app.push_screen(LibraryScreen(), self._seated)

    def _seated(self, table: SavedGame[Any, Any] | None) -> None:
        if table:
            self._sit_at(table)

    def solo(self) -> None:
        self._open(lambda: solo_table(self._settings, read_history()))

    def _guided(self) -> None:
        self._open(lambda: guided_table(self._settings, read_history()))

    def _open(self, table: Callable[[], SavedGame[Any, Any]]) -> None:
        try:
            self._sit_at(table())
        except Problem as problem:
            self._title.complain(str(problem))
