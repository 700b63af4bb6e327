"""The room's laughter, which comes before any judge: one player's laugh, or those of half of the audience."""

import math
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from companion.session.actions import Seat
from companion.session.lobby import Setting
from companion.session.room_state import RoomState
from companion.threes.saved import SavedThrees
from engine.terms import Role
from engine.threes import events as e
from engine.threes.terms import Crowd

JudgedBy = Literal["judge", "table", "audience", "interrogator"]
LISTENS_FOR = {"table": 3.0, "audience": 6.0}  # seconds, before the Interrogator moves on
NO_PUNCHLINE = "A laugh can be given for a round's last answer, until the next answer."
_NOTES = {
    "judge": "The program judges each round's last answer. If you laugh, that counts too.",
    "table": "No program judges. Tap HA! when someone else's last answer gets you.",
    "audience": "It takes half of the audience. With nobody watching, the program judges.",
}


class Punchline(NamedTuple):
    """A round's third answer."""

    entry: int
    by: str
    spoken: bool


def open_punchline(table: SavedThrees) -> Punchline | None:
    """While it can still be given a laugh. A person in the chair gives their own."""
    view, verdict = table.view(), table.fresh_verdict
    unjudged = view.awaiting in ("verdict", "shift") and not view.yet_to_answer
    if table.header.interrogator == "human" or view.retake_done:
        return None
    if not unjudged and (verdict is None or getattr(verdict.events[0], "laughed", False)):
        return None
    before = verdict.id if verdict and not unjudged else math.inf
    said = ((beat.entry, beat.event) for beat in reversed(view.story) if beat.entry < before)
    return next(Punchline(entry, line.by, line.spoken) for entry, line in said if isinstance(line, e.Said))


def judged_by(table: SavedThrees, room: RoomState, punchline: Punchline | None) -> JudgedBy:
    if table.header.interrogator == "human":
        return "interrogator"
    chosen = room.chosen.get("laughs", table.header.laughs)
    if chosen == "audience" and room.audience:
        return "audience"
    unheard = punchline is not None and punchline.spoken
    return "table" if unheard or (chosen == "table" and len(table.view().people) > 1) else "judge"


def is_the_speaker(seat: Seat, punchline: Punchline, people: tuple[str, ...], remote: Set[Seat]) -> bool:
    """Nobody laughs at their own line, unless they play alone. A keyboard with one player on it is that player."""
    behind = [name for name in people if name not in remote] if seat is Role.TABLE else [seat]
    return len(people) > 1 and behind == [punchline.by]


def laughs_setting(value: str | bool, *, human_chair: bool, people: int) -> Setting:
    options: list[tuple[str, str | bool]] = [(name.title(), name) for name in _NOTES]
    if value == "table" and people < 2:
        note = "That takes two players. Until there are, the program judges."
    else:
        note = _NOTES.get(str(value), "")
    why_not = "The Interrogator is a person, so the laugh is theirs to give." * human_chair
    return Setting(name="laughs", label="Laughs", value=value, options=options, note=note, why_not=why_not)


@dataclass
class Laughter:
    """At one punchline."""

    punchline: Punchline | None = None
    from_a_player: bool = False
    spectators: set[str] = field(default_factory=set)

    def crowd(self, audience: Set[str]) -> Crowd | None:
        return Crowd(laughs=len(self.spectators & audience), of=len(audience)) if audience else None

    def carries(self, audience: Set[str]) -> bool:
        return self.from_a_player or len(self.spectators & audience) >= needed(audience)


def needed(audience: Set[str]) -> int:
    return max(1, math.ceil(len(audience) / 2))
