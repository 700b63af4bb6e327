"""A saved run of Hell for Leather."""

from companion.saves.format import RunHeader
from companion.saves.saved_game import SavedGame
from engine.leather import events as e
from engine.leather.moves import Start
from engine.leather.run import Run, View
from engine.log import Spoken, Strike
from engine.terms import Record


class SavedRun(SavedGame[RunHeader, Run]):
    game = "leather"

    @classmethod
    def create(cls, header: RunHeader, start: Start) -> "SavedRun":
        return cls.saved_anew(header, Run.start(start))

    def view(self) -> View:
        seen: View = self._views.get(None) or self._views.setdefault(None, self._game.view())
        return seen

    def strike(self, entry: int) -> None:
        self.play(*(Strike(entry=each) for each in self._with_echoes(entry, self.head)))

    def struck_lines(self) -> tuple[str, ...]:
        """So that their cards are not drawn again."""
        return self._game.struck_lines()

    @property
    def taken_back(self) -> str:
        """A person's words that have just been undone, so that they can mend them."""
        last = self._game.entries[-1].events[0]
        line = self._undone(last.entry) if isinstance(last, e.Undone) else None
        return line.text if isinstance(line, Spoken) else ""

    def _is_a_persons(self, event: Record) -> bool:
        return getattr(event, "by", None) in self.view().people and getattr(event, "source", "human") == "human"
