"""Lists every game, to resume, replay, branch, export or delete."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from companion.export.export import write_case_file
from companion.export.formats import FORMATS
from companion.games import KINDS, case_file, read_save, resume
from companion.problems import Problem
from companion.saves.library import ListedSave, Replay, delete, describe
from companion.saves.recent import dated_saves
from companion.saves.saved_game import SavedGame
from engine.text.plain import plain
from tui.library.replay import ReplayScreen
from tui.screens.page import Choice, Page
from tui.widgets.menu import Menu

_AT_ONCE = 25  # saves to read before the list is redrawn


class LibraryScreen(Page[SavedGame[Any, Any]]):
    """Dismissed with the game to open."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self) -> None:
        super().__init__()
        self._games: list[ListedSave] = []
        self._chosen: ListedSave | None = None
        self._choices: list[Choice] = []
        self._heading = ""

    def compose(self) -> ComposeResult:
        with Vertical(classes="page") as page:
            page.border_title, page.border_subtitle = "The library", "↑ ↓ and Enter · Esc goes back"
            yield from (Static(id="heading"), Menu(), Static(id="news"))

    def on_mount(self) -> None:
        self._read()

    @work(exclusive=True)
    async def _read(self) -> None:
        saves = dated_saves()
        for first in range(0, len(saves) or 1, _AT_ONCE):
            batch = saves[first : first + _AT_ONCE]
            self._games += await asyncio.to_thread(list, (describe(path, played, KINDS) for played, path in batch))
            if self._chosen is None:
                self._list(self.query_one(Menu).highlighted or 0)

    def _offer(self, heading: str, choices: list[Choice], at: int = 0) -> None:
        self._choices, self._heading, menu = choices, heading, self.query_one(Menu)
        self.query_one("#heading", Static).update(Content.styled(plain(heading), "bold"))
        menu.offer(label for label, _ in choices)
        menu.highlighted = min(at, len(choices) - 1) if choices else None

    def _say(self, news: str) -> None:
        self.query_one("#news", Static).update(Content(plain(news)))

    def _list(self, at: int) -> None:
        self._chosen = None
        heading = "Which game?" if self._games else "There are no saved games yet."
        self._offer(heading, [(game.label, partial(self._open, game)) for game in self._games], at)

    def _open(self, game: ListedSave) -> None:
        self._chosen, path = game, game.path
        choices: list[Choice] = [
            ("Resume", lambda: self.dismiss(resume(path))),
            ("Replay, and branch from any line", partial(self._replay, path)),
            ("Export a case file", partial(self._ask_format, path)),
        ]
        self._offer(game.label, [*([] if game.problem else choices), ("Delete", partial(self._confirm_delete, game))])
        self._say(game.problem or "")

    def _replay(self, path: Path) -> None:
        def left(table: SavedGame[Any, Any] | None) -> None:
            if table:
                self.app.notify("This branch is a new save. The first is as it was.")
                self.dismiss(table)

        self.app.push_screen(ReplayScreen(Replay(read_save(path))), left)

    def _ask_format(self, path: Path) -> None:
        def export(form: str) -> None:
            self._say(f"Wrote {write_case_file(case_file(path), path, form)}")

        self._offer("As what?", [(entry.label, partial(export, form)) for form, entry in FORMATS.items()])

    def _confirm_delete(self, game: ListedSave) -> None:
        def confirmed() -> None:
            notice = delete(game.path)
            at = self._games.index(game)
            self._games.remove(game)
            self._list(at)
            self._say(f"Deleted. {notice}" if notice else "Deleted.")

        keep = partial(self._open, game)
        self._offer(f"Delete it for good?\n{game.label}", [("Keep it", keep), ("Delete it", confirmed)])

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        try:
            self._choices[event.option_index][1]()
        except Problem as problem:
            self._say(str(problem))

    def action_back(self) -> None:
        if self._chosen is None:
            self.dismiss()
        elif self._heading != self._chosen.label:
            self._open(self._chosen)
        else:
            self._say("")
            self._list(self._games.index(self._chosen))
