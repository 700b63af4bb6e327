"""What a phone is shown, in sections of JSON. All that concerns the game is drawn from that seat's own view."""

import json
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from companion.phones.room import HOST, Room
from companion.phones.room_file import PLACES, Place
from companion.session.lateness import DEEDS
from companion.threes.actions import Fields, forms
from companion.threes.honours import Honour
from companion.threes.narration import Narrator, outcome, progress
from companion.threes.session import ThreesSession
from companion.threes.story.case import crime_in
from engine.refusal import listed
from engine.text.plain import MAX_CHARS
from engine.threes import events as e
from engine.terms import Role
from engine.threes.view import View

PARAGRAPHS = 120  # the end of the transcript
_CONTROLS = {"flip": "“More”", "recall": "“Recollect”", "moves": "“More”", "undo": "“Undo”", "strike": "“More”"}


@dataclass(frozen=True)
class Reveal:
    report: str = ""
    honours: tuple[Honour, ...] = ()


class Snapshots:
    """Each section is made once for all who share it, and kept until something changes."""

    def __init__(self, party: Room, qr: str) -> None:
        self.reveal = Reveal()
        self._party, self._qr = party, qr
        self._made: dict[Hashable, tuple[object, str]] = {}
        self._edition = 0

    def outdate(self) -> None:
        self._edition += 1

    def shown_to(self, key: str) -> dict[str, str]:
        party, session, guest = self._party, self._party.session, self._party.guest(key)
        you: Fields = {"place": guest.place, "name": guest.name} | (
            {"host": True, "qr": self._qr} if key == HOST else {}
        )
        sections = {"room": self._once("room", self._edition, self._room), "you": json.dumps(you)}
        if session is None:
            return sections | dict.fromkeys(("game", "desk", "laughs"), "null")
        seat = party.seat_at(guest.place)
        moment = (session.table.file.path, session.view.head, session.speaking, session.stuck, self.reveal)
        eyes = seat if seat in session.view.covered else Role.TABLE  # only a covered seat sees more of the game
        return sections | {
            "game": self._once(("game", eyes), moment, lambda: _game(session, session.table.view(eyes), self.reveal)),
            "desk": self._once(("desk", seat), moment[:2], lambda: _desk(session, seat)),
            "laughs": self._once("laughs", self._edition, lambda: _laughs(session)),
        }

    def _once(self, name: Hashable, moment: object, make: Callable[[], Fields | None]) -> str:
        if name not in self._made or self._made[name][0] != moment:
            self._made[name] = moment, json.dumps(make(), separators=(",", ":"))
        return self._made[name][1]

    def _room(self) -> Fields:
        party, session = self._party, self._party.session
        return party.register.model_dump(include={"code", "length", "aloud", "audience_judges"}) | {
            "seats": [seat_row(party, place) for place in PLACES],
            "audience": len(party.audience),
            "may_leave": session is not None and may_leave(session),
        }


def may_leave(session: ThreesSession) -> bool:
    """Whether a player may take everyone back to the lobby: once it is over, or before anyone has moved."""
    return session.view.ended is not None or session.table.undoable is None


def seat_row(party: Room, place: Place) -> Fields:
    key, seat = party.holder(place), party.seat_at(place)
    if key:
        held = "phone" if party.connected[key] else "away"
    elif not party.is_a_persons(place):
        held = "ai"
    else:
        held = "open" if party.is_open(place) else "keyboard" if party.keyboard else "nobody"
    return {"place": place, "name": seat if isinstance(seat, str) else party.names.get(place, ""), "held": held}


def _laughs(session: ThreesSession) -> Fields | None:
    audience = session.audience
    return {"laughing": audience.laughing, "needed": audience.needed} if session.judge == "audience" else None


def _game(session: ThreesSession, view: View, reveal: Reveal) -> Fields:
    header = session.table.header
    told = Narrator(view, header, _CONTROLS).paragraphs(session.echo, session.speaking)[-PARAGRAPHS:]
    asked = next((beat for beat in reversed(view.story) if isinstance(beat.event, e.Asked)), None)
    game: Fields = {
        "id": session.table.file.path.stem,
        "entry": view.head,
        "round": view.round,
        "progress": progress(view, header),
        "awaiting": view.awaiting,
        "waiting": (session.stuck and "The AI's move failed. The host's screen says why.") or _waiting(session, view),
        "aloud": header.aloud,
        "question": (asked and view.yet_to_answer and asked.event.model_dump(include={"to", "text"})) or None,
        "suspects": [_suspect(view, name) for name in view.suspects],
        "story": [{"parts": each.parts, "margin": each.margin[0]} for each in told],
    }
    if view.ended:
        headline, meaning = outcome(view)
        honours = [vars(each) for each in reveal.honours]
        game["ended"] = {"headline": headline, "meaning": meaning, "crime": view.crime}
        game["ended"] |= {"report": reveal.report, "honours": honours}
    return game


def _suspect(view: View, name: str) -> Fields:
    held = view.dice.get(name, {})
    return {
        "name": name,
        "dice": [{"toward": to, "face": held.get(to), "bond": to in view.bonded(name)} for to in view.others(name)],
        "covered": name in view.covered,
        "recalled": name in view.recalled,
        "hand": name in view.hands,
        "up": name in view.up,
        "jailed": bool(view.ended and name in view.ended.jailed),
    }


def _waiting(session: ThreesSession, view: View) -> str:
    header = session.table.header
    if view.ended:
        return ""
    if session.judge in ("audience", "table"):
        return f"The {session.judge} decides: was that funny?"
    if view.up:
        return f"Waiting for {session.partner.me if session.partner else listed(view.up)}."
    name = header.host_name
    return f"{name} is {'keeping a very straight face' if session.judge else 'studying the file'}…"


def _desk(session: ThreesSession, seat: str | Role) -> Fields | None:
    if seat is Role.TABLE:
        return None
    view, line = session.table.view(seat), session.table.taken_back
    panel: Fields = {"forms": [form.model_dump() for form in forms(session, view, seat)], "max_chars": MAX_CHARS}
    if line and (e.mover(line) or Role.INTERROGATOR) == seat:
        panel["taken_back"] = {"form": DEEDS[line.event][0], "text": line.text}
    if isinstance(seat, str) and not view.ended:
        panel["hand"] = seat in view.hands if seat in view.may_raise_hand and len(view.yet_to_answer) > 1 else None
        panel["covered"] = seat in view.covered
    elif not view.ended:
        panel["crime"] = {"text": view.crime, "exhibits": crime_in(view).exhibits}
    return panel
