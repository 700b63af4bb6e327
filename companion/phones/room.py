"""The people at a hosted table: who has joined, who sits where, and the game that they are in."""

import secrets
from collections import Counter
from collections.abc import Callable

from companion.phones.room_file import PLACES, Guest, Place, RoomFile, digest
from companion.problems import Problem
from companion.threes.session import ThreesSession
from engine.refusal import Refusal
from engine.terms import check_names
from engine.terms import Role

MAX_GUESTS = 200
HOST = "host"  # stands where a guest's digest would


class Room:
    def __init__(self, register: RoomFile, on_notice: Callable[[str], object], *, keyboard: bool) -> None:
        """With a `keyboard`, that plays every person's seat that no phone holds."""
        self.register, self.keyboard = register, keyboard
        self.session: ThreesSession | None = None
        self.connected: Counter[str] = Counter()
        self.watchers: list[Callable[[], object]] = []
        self.warn = on_notice
        self._unstored = False
        self._held: dict[str, Place] = {}  # given up in this game: a new seat would bring its secrets

    def admit(self) -> str:
        """A new guest's token."""
        guests = self.register.guests
        if len(guests) >= MAX_GUESTS:
            gone = next((key for key, guest in guests.items() if not (guest.place or self.connected[key])), None)
            if gone is None:
                raise Refusal("out_of_turn", f"The room is full, at {MAX_GUESTS} phones.")
            del guests[gone]
        token = secrets.token_urlsafe(16)
        guests[digest(token)] = Guest()
        self.changed()
        return token

    def known(self, token: str) -> str | None:
        key = digest(token)
        if secrets.compare_digest(key, digest(self.register.host_token)):
            return HOST
        return key if key in self.register.guests else None

    def guest(self, key: str) -> Guest:
        return self.register.guests.get(key) or Guest()

    def holder(self, place: Place) -> str | None:
        return next((key for key, guest in self.register.guests.items() if guest.place == place), None)

    @property
    def names(self) -> dict[Place, str]:
        """Of those who are seated."""
        return {guest.place: guest.name for guest in self.register.guests.values() if guest.place}

    @property
    def audience(self) -> frozenset[str]:
        return frozenset(key for key in +self.connected if key != HOST and not self.guest(key).place)

    def seat_at(self, place: Place | None) -> str | Role:
        """Whose view that place has, in the game."""
        if self.session is None or place is None:
            return Role.TABLE
        return Role.INTERROGATOR if place == "interrogator" else self.session.view.suspects[PLACES.index(place)]

    def is_a_persons(self, place: Place) -> bool:
        if self.session is None:
            return True
        seat = self.seat_at(place)
        return (
            self.session.table.header.interrogator == "human"
            if seat is Role.INTERROGATOR
            else seat in self.session.view.people
        )

    def is_open(self, place: Place) -> bool:
        return place not in self.names and (self.session is None or place in self.register.open)

    def sit(self, key: str, place: Place | None, name: str) -> None:
        guest = self.guest(key)
        if key == HOST:
            raise Refusal("out_of_turn", "The host's page takes no seat. Join with the room code.")
        if place and place != guest.place:
            if place in self.names:
                raise Refusal("out_of_turn", f"{self.names[place] or 'Someone'} got to that seat first.")
            if not self.is_open(place) or (self.session and self._held.get(key, guest.place) not in (None, place)):
                raise Refusal("out_of_turn", "That seat is not yours to take in this game. The host can free one.")
        if isinstance(seat := self.seat_at(place), str):
            name = seat
        elif place and place != "interrogator":
            check_names([name, *(other for at, other in self.names.items() if at not in (guest.place, "interrogator"))])
        if self.session and guest.place:
            self._held[key] = guest.place
        opened = [each for each in (*self.register.open, guest.place) if each and each != place]
        self.register.open = opened if self.session else []
        guest.place, guest.name = place, name if place else guest.name
        self.changed()

    def free(self, place: Place) -> None:
        if not self.is_a_persons(place):
            raise Refusal("out_of_turn", "The AI keeps its seat until the game is over.")
        if key := self.holder(place):
            self.guest(key).place = None
            self._held.pop(key, None)
        if self.session and place not in self.register.open:
            self.register.open.append(place)
        self.changed()

    def attend(self, session: ThreesSession, *, fresh: bool = False) -> None:
        """Follows a game. In a `fresh` one the seats are settled; in any other, those that no phone holds are open."""
        register, self.session, self._held = self.register, session, {}
        if register.save != session.table.file.path:
            register.save = session.table.file.path
            for guest in register.guests.values():
                if guest.place and not (
                    self.is_a_persons(guest.place) and self.seat_at(guest.place) in (guest.name, Role.INTERROGATOR)
                ):
                    guest.place = None
            register.open = [
                each for each in PLACES if self.is_a_persons(each) and each not in self.names and not fresh
            ]
        session.watchers.append(self._tell)
        self.changed()

    def back_to_the_lobby(self) -> None:
        session, self.session, self.register.save, self.register.open = self.session, None, None, []
        if session:
            session.close()
        self.changed()

    def disband(self) -> None:
        """The keyboard takes every seat back, and the next host starts afresh."""
        if self.session:
            self.session.watchers.remove(self._tell)
            self.session.remote, self.session.audience.present = frozenset(), frozenset()
            self.session.tell()
        self.session, self.register = None, RoomFile()
        self.changed()

    def come_and_go(self, key: str, step: int) -> None:
        self.connected[key] += step
        self._refresh()

    def changed(self) -> None:
        try:
            self.register.store()
            self._unstored = False
        except Problem as problem:
            if not self._unstored:
                self.warn(f"{problem} After a restart, phones may have to join again.")
            self._unstored = True
        self._refresh()

    def _refresh(self) -> None:
        if self.session:
            self.session.remote = frozenset(map(self.seat_at, self.names))
            self.session.audience.judges, self.session.audience.present = self.register.audience_judges, self.audience
            self.session.tell()
        else:
            self._tell()

    def _tell(self) -> None:
        for watcher in list(self.watchers):
            watcher()
