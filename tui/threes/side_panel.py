"""The side of the room: the Suspects, the evidence board and the file."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from engine.threes.view import View
from tui.threes import evidence
from tui.threes.triangle import Triangle


class SidePanel(VerticalScroll, can_focus=False):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.triangle = Triangle(view)
        self._board, self._file, self._charges = Static(id="board"), Static(id="file"), Static(id="charges")
        self.show(view)

    def compose(self) -> ComposeResult:
        yield from (self.triangle, self._board, self._file, self._charges)

    def show(self, view: View) -> None:
        self._board.update(evidence.board(view))
        self._file.update(evidence.file(view))
        self._charges.update(evidence.charge_sheet(view))
