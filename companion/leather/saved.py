"""A saved run of Hell for Leather."""

from typing import Literal

from companion.config.style import Style
from companion.saves.format import BaseHeader
from companion.saves.saved_game import SavedGame, Summary
from engine.leather import events as e
from engine.leather.moves import Start
from engine.leather.run import Run, View
from engine.leather.state import Board
from engine.log import Entry, Strike
from engine.terms import Record
from prompts.load import CharacterKey, characters


class RunHeader(BaseHeader):
    game: Literal["leather"] = "leather"

    @property
    def style(self) -> Style:
        return Style(rating=self.rating, avoid=self.avoid)

    def cast(self, board: Board) -> dict[str, CharacterKey]:
        """Who plays each AI seat now. After a take-over, it plays the character that the person left."""
        kept = {name: key for name, key in self.characters.items() if name in board.ai_seats}
        freed = (key for key in (*self.characters.values(), *characters()) if key not in kept.values())
        return kept | dict(zip((name for name in board.ai_seats if name not in kept), freed, strict=False))


class SavedRun(SavedGame[RunHeader, Run]):
    key, header_type, log_type = "leather", RunHeader, Run

    @classmethod
    def create(cls, header: RunHeader, start: Start) -> "SavedRun":
        return cls.saved_anew(header, Run.start(start))

    @staticmethod
    def summary(header: RunHeader, run: Run) -> Summary:
        board = run.state.board
        progress = "on the run" if board.awaiting else f"chase, {board.ending}"
        return Summary(
            progress, board.frame.adversary, bool(board.ending) and not board.awaiting, () if board.ending else board.up
        )

    def view(self) -> View:
        seen: View = self._views.get(None) or self._views.setdefault(None, self.log.view(self.stand_ins))
        return seen

    def strike(self, entry: int) -> None:
        """With the AI's lines that were built from it."""
        self.play(*(Strike(entry=each) for each in self._with_echoes(entry, self.head)))

    @property
    def undoable(self) -> Entry | None:
        """The last move that a person made."""
        return self._last_move(self._is_a_persons)

    @property
    def taken_back(self) -> Record | None:
        """What has just been undone."""
        last = self.log.entries[-1].events[0]
        return self._undone(last.entry) if isinstance(last, e.Undone) else None

    def _is_a_persons(self, event: Record) -> bool:
        by_a_person = getattr(event, "by", None) in self.view().people and getattr(event, "source", "human") == "human"
        return by_a_person or isinstance(event, e.TookOver)
