"""What a phone is shown, in sections of JSON. All that concerns the game comes from the session, for that seat."""

import json
from collections.abc import Callable, Hashable

from companion.files.jsonl import Fields
from companion.phones.room import HOST, Room
from companion.session.actions import Seat
from companion.session.session import Session
from engine.refusal import listed
from engine.terms import Role
from engine.text.plain import MAX_CHARS

PARAGRAPHS = 120  # the end of the transcript
_CONTROLS = dict.fromkeys(("flip", "moves", "strike"), "“More”")
_CONTROLS |= {"recall": "“Recollect”", "undo": "“Undo”", "award": "the “Pip” button"}


class Snapshots:
    """Each section is made once for all who share it, and kept until something changes."""

    def __init__(self, room: Room, qr: str) -> None:
        self._room, self._qr = room, qr
        self._made: dict[Hashable, str] = {}
        room.changes.subscribe(lambda notice: self._made.clear())

    def shown_to(self, key: str) -> dict[str, str]:
        room, session, guest = self._room, self._room.session, self._room.guest(key)
        seat = room.seat_of(key)
        you: Fields = {"place": guest.place, "name": seat if isinstance(seat, str) else guest.name}
        you |= {"host": True, "qr": self._qr} if key == HOST else {}
        sections = {"room": self._once("room", self._lobby), "you": json.dumps(you)}
        if session is None:
            return sections | dict.fromkeys(("game", "panel", "laughs"), "null")
        eyes = seat if seat and session.sees_more(seat) else Role.TABLE
        audience = room.audience
        tally = {"laughing": audience.laughing, "needed": audience.needed} if audience.listening else None
        return sections | {
            "game": self._once(("game", eyes), lambda: _game(session, eyes)),
            "panel": self._once(("panel", seat), lambda: panel(session, seat) if seat else None),
            "laughs": json.dumps(tally),
        }

    def _once(self, name: Hashable, make: Callable[[], Fields | None]) -> str:
        if name not in self._made:
            self._made[name] = json.dumps(make(), separators=(",", ":"))
        return self._made[name]

    def _lobby(self) -> Fields:
        room, session = self._room, self._room.session
        shown = room.file.model_dump(include={"code", "audience_judges"})
        shown |= {"game": room.game, "laughs": room.has_laughs, "seats": room.seats(), "audience": len(room.spectators)}
        if session:
            return shown | {"may_leave": may_leave(session)}
        lobby = room.lobby()
        return shown | {"settings": [each.model_dump() for each in lobby.settings], "start": lobby.start}


def may_leave(session: Session) -> bool:
    """Whether a player may take everyone back to the lobby: once it is over, or before anyone has moved."""
    return session.over or not session.under_way


def panel(session: Session, seat: Seat) -> Fields:
    offered = [each.model_dump() for each in session.actions(seat) if each.ahead or not each.why_not]
    shown: Fields = {"actions": offered, "max_chars": MAX_CHARS, **session.secrets(seat)}
    if (line := session.taken_back) and line.seat == seat:
        shown["taken_back"] = {"action": line.action, "text": line.text}
    return shown


def _game(session: Session, eyes: Seat) -> Fields:
    told = session.transcript(_CONTROLS, eyes)[-PARAGRAPHS:]
    return session.board(eyes) | {
        "id": session.table.file.path.stem,
        "entry": session.table.head,
        "waiting": _waiting(session),
        "story": [{"parts": each.parts, "margin": each.margin[0]} for each in told],
    }


def _waiting(session: Session) -> str:
    if session.turns.stuck:
        return "The AI's move failed. The host's screen says why."
    if turn := session.turns.turn:
        return f"{turn.name[:1].upper()}{turn.name[1:]} {turn.doing}"
    people = [seat if isinstance(seat, str) else seat.value for seat in session.up if seat is not Role.TABLE]
    return f"Waiting for {listed(people or ['the host'])}." if session.up else ""
