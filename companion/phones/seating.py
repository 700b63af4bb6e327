"""Who sits where in a hosted room, and how a seat changes hands."""

from typing import Literal, NamedTuple

from companion.phones.room import Room
from engine.refusal import Refusal
from engine.terms import check_names

Held = Literal["phone", "away", "ai", "stand-in", "open", "keyboard", "nobody"]
_CHAIR = "interrogator"


class SeatRow(NamedTuple):
    place: str
    title: str
    name: str
    held: Held

    @property
    def called(self) -> str:
        return self.name or "the Interrogator"


def seats(room: Room) -> list[SeatRow]:
    session, seated = room.session, room.names
    titles, names = dict(room.lobby.places), seated
    if session:
        names = {str(at): name for at, name in enumerate(session.names, 1)}
        names |= {at: seat if isinstance(seat, str) else seated.get(at, "") for at, seat in session.places.items()}
        titles = {at: titles.get(at, f"Seat {at}") for at in (*names, *(at for at in titles if not at.isdigit()))}
    return [SeatRow(at, title, names.get(at, ""), _held(room, at)) for at, title in titles.items()]


def why_not_sit(room: Room, key: str, place: str) -> str:
    held = room.guest(key).held if room.session else None
    if place in room.names:
        return f"{room.names[place] or 'Someone'} got to that seat first."
    if held == _CHAIR != place:
        return "You have seen the Crime, so you cannot be a Suspect in this game."
    if place not in (room.file.open if room.session else room.lobby.places) or held not in (None, place):
        return "That seat is not yours to take in this game."
    return ""


def sit(room: Room, key: str, place: str, name: str) -> None:
    guest, file = room.guest(key), room.file
    if place == guest.place:
        return
    if why_not := why_not_sit(room, key, place):
        raise Refusal("out_of_turn", why_not)
    if room.session and isinstance(seat := room.session.places.get(place), str):
        name = seat
    elif place != _CHAIR:
        _check_name(room, key, name)
    guest.place, guest.name = place, name or guest.name
    if room.session:
        guest.held = place
        file.open.remove(place)
        file.stand_ins = [each for each in file.stand_ins if each != place]
    room.changed()


def stand(room: Room, key: str) -> None:
    guest = room.guest(key)
    if room.session and guest.place:
        room.announce(f"{room.called(key)} has left their seat. Anyone can take it, or hand it to the AI.")
        room.file.open.append(guest.place)
    guest.place = None
    room.changed()


def free(room: Room, by: str, place: str, *, to_the_ai: bool = False) -> None:
    file, row = room.file, next((each for each in seats(room) if each.place == place), None)
    if row is None or row.held == "ai":
        raise Refusal("out_of_turn", "The AI keeps its seat until the game is over.")
    if key := _holder(room, place):
        guest = room.guest(key)
        guest.place, guest.held = None, _CHAIR if guest.held == _CHAIR else None
    if room.session:
        file.open = [*(each for each in file.open if each != place), place]
        file.stand_ins = [*(each for each in file.stand_ins if each != place), *[place] * to_the_ai]
    did = f"handed {row.called}'s seat to the AI" if room.session and to_the_ai else f"freed {row.called}'s seat"
    room.announce(f"{room.called(by)} {did}.")
    room.changed()


def rename(room: Room, key: str, name: str) -> None:
    guest, seat = room.guest(key), room.seat_of(key)
    if room.session and isinstance(seat, str):
        if name != seat:
            room.session.rename(seat, name)
            room.announce(f"{seat} is now called {name}.")
    elif guest.place not in (None, _CHAIR):
        _check_name(room, key, name)
    guest.name = name
    room.changed()


def _holder(room: Room, place: str) -> str | None:
    return next((key for key, guest in room.file.guests.items() if guest.place == place), None)


def _held(room: Room, place: str) -> Held:
    if key := _holder(room, place):
        return "phone" if room.connected[key] else "away"
    if room.session is None or place in room.file.open:
        return "stand-in" if place in room.file.stand_ins else "open"
    return "ai" if place not in room.session.places else "keyboard" if room.keyboard else "nobody"


def _check_name(room: Room, key: str, name: str) -> None:
    own = room.guest(key).place
    check_names([name, *(other for at, other in room.names.items() if at not in (own, _CHAIR))], "player")
