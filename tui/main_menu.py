"""What the title screen offers. It is in the first frame, so each choice imports what it needs when it is made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tui.menu_cache import latest_saves

if TYPE_CHECKING:
    from companion.saves.saved_game import SavedGame
    from tui.app import ThreesApp
    from tui.screens.page import Choice

_RESUMABLE = 3


class MainMenu:
    def __init__(self, app: "ThreesApp") -> None:
        self._app = app

    def choices(self) -> tuple[list["Choice"], str]:
        """With what is wrong with any recent save."""
        app, saves = self._app, latest_saves()
        readable = [each for each in saves if not each.problem]
        unfinished = [each for each in readable if each.resume_label]
        finished = [each for each in readable[:1] if not each.resume_label]  # its reveal may not have been seen
        choices: list[Choice] = [
            *((each.resume_label, partial(self._resume, each.path)) for each in unfinished[:_RESUMABLE]),
            ("New game", partial(app.action_set_up, "threes")),
            ("Play with phones", app.action_host),
            ("Solo practice", partial(self._practise, guided=False)),
            ("Learn in five minutes", partial(self._practise, guided=True)),
            ("Drills and progress", self._drills),
            ("Hell for Leather: a chase", partial(app.action_set_up, "leather")),
            *[("The library: replay, export, delete", self._library)] * bool(saves),
            *(("Look back at the last game", partial(self._resume, each.path)) for each in finished),
            ("How to play", app.action_help),
            ("Settings", app.action_settings),
            ("Quit", app.exit),
        ]
        return choices, "\n".join(each.problem for each in saves if each.problem)

    def _resume(self, path: Path) -> None:
        from companion.games import resume

        self._open(partial(resume, path))

    def _practise(self, *, guided: bool) -> None:
        from companion.threes.practice.solo import guided_table, solo_table

        self._app.controller.practise(guided_table if guided else solo_table)

    def _drills(self) -> None:
        from tui.threes.practice.progress import ProgressScreen

        self._app.push_screen(ProgressScreen())

    def _library(self) -> None:
        from tui.library.saves import LibraryScreen

        self._app.push_screen(LibraryScreen(), self._seated)

    def _seated(self, table: "SavedGame[Any, Any] | None") -> None:
        if table:
            self._app.controller.open_game(table)

    def _open(self, table: Callable[[], "SavedGame[Any, Any]"]) -> None:
        from companion.problems import Problem

        try:
            self._seated(table())
        except Problem as problem:
            self._app.title_screen.complain(str(problem))
