"""What every game in play offers. The terminal, the phones and `simulate` draw this and submit, and know no rules."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from companion.files.jsonl import Fields
from companion.llm.manager import ModelManager
from companion.saves.saved_game import SavedGame
from companion.session.actions import Action, Seat
from companion.session.changes import Changes
from companion.session.lobby import Setting
from companion.session.room_state import RoomState
from companion.session.scheduler import Scheduler
from companion.speech.speaker import Speaker
from companion.story.prose import Paragraph, Parts
from engine.log import Proposal
from engine.threes.terms import Spectator


class TakenBack(NamedTuple):
    """A line that has just been undone, so that its speaker can mend it."""

    seat: Seat
    action: str
    text: str
    chose: Mapping[str, str] = {}  # the label of each implicit pick


class Session(Protocol):
    changes: Changes
    turns: Scheduler
    models: ModelManager
    speaker: Speaker
    closed: bool
    room: RoomState

    @property
    def table(self) -> SavedGame[Any, Any]: ...

    @property
    def names(self) -> Sequence[str]:
        """Every player, people and AI alike."""

    @property
    def places(self) -> Mapping[str, Seat]:
        """The seat at each place that a person plays. A place is "1", "2" and so on, or "interrogator"."""

    @property
    def up(self) -> Sequence[Seat]:
        """The people with an action that is due, in the order that the turn goes round."""

    @property
    def waiting(self) -> str:
        """For whom, and to do what. It is empty once the game is over."""

    @property
    def under_way(self) -> bool:
        """Whether a person has moved yet."""

    @property
    def over(self) -> bool: ...

    @property
    def taken_back(self) -> TakenBack | None: ...

    def open(self) -> None:
        """Lets the AI seats start to play."""

    def close(self) -> None: ...

    def follow_room(self, room: RoomState) -> None: ...

    def rename(self, old: str, new: str) -> None:
        """Raises Refusal, or Problem if it could not be saved."""

    def settings(self) -> list[Setting]:
        """Those of the lobby's that can still be changed."""

    def actions(self, seat: Seat | Spectator, *, public: bool = False) -> list[Action]:
        """Those that are not available say why. A `public` screen is shown no secret without a warning."""

    def submit(self, seat: Seat | Spectator, fields: Fields) -> None:
        """Takes the action that `fields["move"]` names. Raises Refusal, or Problem if it could not be saved."""

    def play(self, move: Proposal) -> None:
        """An AI seat's move."""

    def reading(self, seat: Seat, fields: Fields, *, public: bool = False) -> Parts:
        """How the referee reads a line so far."""

    def transcript(self, controls: Mapping[str, str], seat: Seat | None = None) -> list[Paragraph]:
        """`controls` names the keys or buttons that the tips point to."""

    def notes(self) -> list[tuple[str, str]]:
        """The game so far, under headings, with nothing secret."""

    def sees_more(self, seat: Seat) -> bool:
        """Whether its board and transcript differ from everyone else's."""

    def board(self, seat: Seat) -> Fields:
        """What is on the table, as JSON."""

    def secrets(self, seat: Seat) -> Fields:
        """What that seat alone is told."""
