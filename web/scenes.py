"""What a phone is shown, in sections of JSON. All that concerns the game is drawn from that seat's own view."""

import json
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from companion.judge.honours import Honour
from companion.table.stage import Stage
from companion.telling.narration import Narrator, outcome, progress
from companion.threes.story.case import crime_in
from engine.refusal import listed
from engine.text.plain import MAX_CHARS
from engine.threes import events as e
from engine.threes.view import Seat, View
from web.forms import Fields, forms
from web.party import HOST, Party
from web.proposals import DEEDS
from web.register import PLACES, Place

PARAGRAPHS = 120  # the end of the transcript
_CONTROLS = {"flip": "“More”", "recall": "“Recollect”", "moves": "“More”", "undo": "“Undo”", "strike": "“More”"}


@dataclass(frozen=True)
class Reveal:
    report: str = ""
    honours: tuple[Honour, ...] = ()


class Scenes:
    """Each section is made once for all who share it, and kept until something changes."""

    def __init__(self, party: Party, qr: str) -> None:
        self.reveal = Reveal()
        self._party, self._qr = party, qr
        self._made: dict[Hashable, tuple[object, str]] = {}
        self._edition = 0

    def outdate(self) -> None:
        self._edition += 1

    def shown_to(self, key: str) -> dict[str, str]:
        party, stage, guest = self._party, self._party.stage, self._party.guest(key)
        you: Fields = {"place": guest.place, "name": guest.name} | (
            {"host": True, "qr": self._qr} if key == HOST else {}
        )
        sections = {"room": self._once("room", self._edition, self._room), "you": json.dumps(you)}
        if stage is None:
            return sections | dict.fromkeys(("game", "desk", "laughs"), "null")
        seat = party.seat_at(guest.place)
        moment = (stage.table.file.path, stage.view.head, stage.speaking, stage.stuck, self.reveal)
        eyes = seat if seat in stage.view.covered else Seat.TABLE  # only a covered seat sees more of the game
        return sections | {
            "game": self._once(("game", eyes), moment, lambda: _game(stage, stage.table.view(eyes), self.reveal)),
            "desk": self._once(("desk", seat), moment[:2], lambda: _desk(stage, seat)),
            "laughs": self._once("laughs", self._edition, lambda: _laughs(stage)),
        }

    def _once(self, name: Hashable, moment: object, make: Callable[[], Fields | None]) -> str:
        if name not in self._made or self._made[name][0] != moment:
            self._made[name] = moment, json.dumps(make(), separators=(",", ":"))
        return self._made[name][1]

    def _room(self) -> Fields:
        party, stage = self._party, self._party.stage
        return party.register.model_dump(include={"code", "length", "aloud", "audience_judges"}) | {
            "seats": [seat_row(party, place) for place in PLACES],
            "audience": len(party.audience),
            "may_leave": stage is not None and may_leave(stage),
        }


def may_leave(stage: Stage) -> bool:
    """Whether a player may take everyone back to the lobby: once it is over, or before anyone has moved."""
    return stage.view.ended is not None or stage.table.undoable is None


def seat_row(party: Party, place: Place) -> Fields:
    key, seat = party.holder(place), party.seat_at(place)
    if key:
        held = "phone" if party.connected[key] else "away"
    elif not party.is_a_persons(place):
        held = "ai"
    else:
        held = "open" if party.is_open(place) else "keyboard" if party.keyboard else "nobody"
    return {"place": place, "name": seat if isinstance(seat, str) else party.names.get(place, ""), "held": held}


def _laughs(stage: Stage) -> Fields | None:
    audience = stage.audience
    return {"laughing": audience.laughing, "needed": audience.needed} if stage.judge == "audience" else None


def _game(stage: Stage, view: View, reveal: Reveal) -> Fields:
    header = stage.table.header
    told = Narrator(view, header, _CONTROLS).paragraphs(stage.echo, stage.speaking)[-PARAGRAPHS:]
    asked = next((beat for beat in reversed(view.story) if isinstance(beat.event, e.Asked)), None)
    game: Fields = {
        "id": stage.table.file.path.stem,
        "entry": view.head,
        "round": view.round,
        "progress": progress(view, header),
        "awaiting": view.awaiting,
        "waiting": (stage.stuck and "The AI's move failed. The host's screen says why.") or _waiting(stage, view),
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


def _waiting(stage: Stage, view: View) -> str:
    header = stage.table.header
    if view.ended:
        return ""
    if stage.judge in ("audience", "table"):
        return f"The {stage.judge} decides: was that funny?"
    if view.up:
        return f"Waiting for {stage.partner.me if stage.partner else listed(view.up)}."
    name = header.host_name
    return f"{name} is {'keeping a very straight face' if stage.judge else 'studying the file'}…"


def _desk(stage: Stage, seat: str | Seat) -> Fields | None:
    if seat is Seat.TABLE:
        return None
    view, line = stage.table.view(seat), stage.table.taken_back
    desk: Fields = {"forms": [form.model_dump() for form in forms(stage, view, seat)], "max_chars": MAX_CHARS}
    if line and (e.mover(line) or Seat.INTERROGATOR) == seat:
        desk["taken_back"] = {"form": DEEDS[line.event][0], "text": line.text}
    if isinstance(seat, str) and not view.ended:
        desk["hand"] = seat in view.hands if seat in view.may_raise_hand and len(view.yet_to_answer) > 1 else None
        desk["covered"] = seat in view.covered
    elif not view.ended:
        desk["crime"] = {"text": view.crime, "exhibits": crime_in(view).exhibits}
    return desk
