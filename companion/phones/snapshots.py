"""What a phone is shown, in sections of JSON. All that concerns the game comes from the session, for that seat."""

import json
from collections.abc import Callable, Hashable
from functools import partial

from companion.files.jsonl import Fields
from companion.phones import seating
from companion.phones.address import Invitation
from companion.phones.room import HOST, Room
from companion.session.actions import Seat
from companion.session.session import Session
from engine.terms import Role
from engine.text.plain import MAX_CHARS
from engine.threes.terms import Spectator

PAGE = 30  # paragraphs of the transcript to a section, so that a move sends only the last of them
_CONTROLS = dict.fromkeys(("moves", "strike"), "“More”")
_CONTROLS |= {"recall": "“Recollect”", "undo": "“Undo”", "award": "the “Pip” button", "laugh": "“HA!”"}
Sections = dict[str, str]


class Snapshots:
    """Each section is made once for all who share it, and kept until something changes."""

    def __init__(self, room: Room, invitation: Invitation) -> None:
        self._room, self._invitation = room, invitation
        self._made: dict[Hashable, Sections] = {}
        room.changes.subscribe(lambda notice: self._made.clear())

    def shown_to(self, key: str, reading: str | None) -> Sections:
        """`reading` is the game that the phone is looking at. If that has finished, it stays until the phone leaves."""
        room, guest, seat = self._room, self._room.guest(key), self._room.seat_of(key)
        you: Fields = {"place": guest.place, "name": seat if isinstance(seat, str) else guest.name}
        if room.session:
            you["may_take"] = [place for place in room.file.open if not seating.why_not_sit(room, key, place)]
        if key == HOST:
            you |= {"host": True, "qr": self._invitation.picture, "urls": self._invitation.urls}
        sections = self._once("room", self._lobby) | _encoded(you=you)
        lingers = room.finished and game_id(room.finished) == reading
        session = room.finished if lingers else room.session
        if session is None:
            return sections | _encoded(game=None, panel=None)
        eyes = seat if seat and not lingers and session.sees_more(seat) else Role.TABLE
        hands = None if lingers else seat or (None if key == HOST else room.spectator(key))
        sections |= self._once((game_id(session), eyes), partial(_game, session, eyes))
        return sections | self._once(("panel", hands), lambda: _encoded(panel=hands and panel(session, hands)))

    def _once(self, name: Hashable, make: Callable[[], Sections]) -> Sections:
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]

    def _lobby(self) -> Sections:
        room, session = self._room, self._room.session
        shown: Fields = {"code": room.file.code, "audience": len(room.spectators), "news": room.news}
        shown["seats"] = [each._asdict() for each in seating.seats(room)]
        shown["settings"] = [each.model_dump() for each in room.settings]
        if session:
            return _encoded(room=shown | {"playing": game_id(session), "may_stop": may_stop(session)})
        last = room.last_game and room.last_game.model_dump(include={"outcome", "crime"})
        return _encoded(room=shown | {"game": room.game, "start": room.lobby.start, "last": last})


def game_id(session: Session) -> str:
    return session.table.file.path.stem


def may_stop(session: Session) -> bool:
    """Whether a player may take the room back to the lobby: once it is over, or before anyone has moved."""
    return session.over or not session.under_way


def panel(session: Session, seat: Seat | Spectator) -> Fields | None:
    actions = session.actions(seat)
    shown: Fields = {
        "actions": [each.model_dump() for each in actions if each.ahead or not each.why_not],
        "why_not": {each.key: each.why_not for each in actions if each.why_not and each.fields},
        "max_chars": MAX_CHARS,
    }
    if isinstance(seat, Spectator):
        return shown if actions else None
    if (line := session.taken_back) and line.seat == seat:
        shown["taken_back"] = {"action": line.action, "text": line.text}
    return shown | session.secrets(seat)


def _game(session: Session, eyes: Seat) -> Sections:
    told = [{"parts": each.parts, "margin": each.margin[0]} for each in session.transcript(_CONTROLS, eyes)]
    pages = {f"story{number}": told[at : at + PAGE] for number, at in enumerate(range(0, len(told), PAGE))}
    game: Fields = {"id": game_id(session), "kind": session.table.key, "entry": session.table.head, "pages": len(pages)}
    game["up"] = [place for place, seat in session.places.items() if seat in session.up]
    return _encoded(game=session.board(eyes) | game | {"waiting": _waiting(session)}, **pages)


def _waiting(session: Session) -> str:
    if session.turns.stuck:
        return "The AI's move failed. The host's screen says why."
    if turn := session.turns.turn:
        return f"{turn.name[:1].upper()}{turn.name[1:]} {turn.doing}"
    return session.waiting


def _encoded(**sections: object) -> Sections:
    return {name: json.dumps(each, separators=(",", ":")) for name, each in sections.items()}
