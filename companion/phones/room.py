"""The people at a hosted table: who has joined, who sits where, and the game that they are in."""

import secrets
from collections import Counter
from collections.abc import Callable

from companion.files.jsonl import Fields
from companion.games import GAMES
from companion.llm.manager import ModelManager
from companion.phones.room_file import Guest, RoomFile, digest
from companion.problems import Problem
from companion.session.actions import Seat
from companion.session.audience import LiveAudience
from companion.session.changes import Changes
from companion.session.lobby import Lobby, Setting
from companion.session.session import Session
from engine.leather.terms import MAX_PHRASE
from engine.refusal import Refusal
from engine.terms import check_names
from engine.text.plain import one_line

MAX_GUESTS = 200
HOST = "host"  # stands where a guest's digest would


class Room:
    def __init__(self, file: RoomFile, models: ModelManager, warn: Callable[[str], object], *, keyboard: bool) -> None:
        """With a `keyboard`, that plays every person's seat that no phone holds."""
        self.file, self.models, self.keyboard, self.warn = file, models, keyboard, warn
        self.session: Session | None = None
        self.connected: Counter[str] = Counter()
        self.audience = LiveAudience()
        self.changes = Changes()
        self._unstored = False
        self._held: dict[str, str] = {}  # places given up in this game: a new seat would bring its secrets

    def admit(self) -> str:
        """A new guest's token."""
        guests = self.file.guests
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
        if secrets.compare_digest(key, digest(self.file.host_token)):
            return HOST
        return key if key in self.file.guests else None

    def guest(self, key: str) -> Guest:
        return self.file.guests.get(key) or Guest()

    def holder(self, place: str) -> str | None:
        return next((key for key, guest in self.file.guests.items() if guest.place == place), None)

    def seat_of(self, key: str) -> Seat | None:
        return self.session.places.get(self.guest(key).place or "") if self.session else None

    @property
    def names(self) -> dict[str, str]:
        """Of those who are seated, by their place."""
        return {guest.place: guest.name for guest in self.file.guests.values() if guest.place}

    @property
    def spectators(self) -> frozenset[str]:
        return frozenset(key for key in +self.connected if key != HOST and not self.guest(key).place)

    @property
    def game(self) -> str:
        """The one that is being played, or else the one that the lobby has chosen."""
        chosen = self.file.choices.get("game")
        return self.session.table.key if self.session else next((key for key in GAMES if key == chosen), "threes")

    @property
    def has_laughs(self) -> bool:
        return GAMES[self.game].laughs

    def lobby(self) -> Lobby:
        own = GAMES[self.game].lobby(self.file.choices, self.names, self.models.settings)
        game = Setting(
            name="game", label="Game", value=self.game, options=[(each.title, key) for key, each in GAMES.items()]
        )
        return own._replace(settings=[game, *own.settings])

    def seats(self) -> list[Fields]:
        session, seated = self.session, self.names
        titles, names, people = dict(self.lobby().places), seated, None
        if session:
            people = session.places
            names = {str(at): name for at, name in enumerate(session.names, 1)}
            names |= {place: seat if isinstance(seat, str) else seated.get(place, "") for place, seat in people.items()}
            titles = {
                place: titles.get(place, f"Seat {place}")
                for place in (*names, *(each for each in titles if not each.isdigit()))
            }

        def held(place: str) -> str:
            if key := self.holder(place):
                return "phone" if self.connected[key] else "away"
            if people is not None and place not in people:
                return "ai"
            return "open" if self.is_open(place) else "keyboard" if self.keyboard else "nobody"

        return [
            {"place": at, "title": title, "name": names.get(at, ""), "held": held(at)} for at, title in titles.items()
        ]

    def is_open(self, place: str) -> bool:
        return place not in self.names and place in (self.file.open if self.session else self.lobby().places)

    def choose(self, name: str, value: str | bool) -> None:
        if name == "audience_judges" and isinstance(value, bool):
            self.file.audience_judges = value
            return self.changed()
        settings = [] if self.session else self.lobby().settings
        setting = next((each for each in settings if each.name == name), None)
        words = isinstance(value, str) and len(value) <= MAX_PHRASE
        if setting is None or not (value in dict(setting.options).values() if setting.options else words):
            raise Refusal("bad_input", "That is not one of the lobby's choices just now.")
        cleared = {each.name for each in settings if each.group and setting.resets and value != setting.value}
        self.file.choices = {key: each for key, each in self.file.choices.items() if key not in cleared}
        self.file.choices[name] = one_line(value) if isinstance(value, str) else value
        self._unseat_the_placeless()
        return self.changed()

    def sit(self, key: str, place: str | None, name: str) -> None:
        guest = self.guest(key)
        if key == HOST:
            raise Refusal("out_of_turn", "The host's page takes no seat. Join with the room code.")
        if place and place != guest.place:
            if place in self.names:
                raise Refusal("out_of_turn", f"{self.names[place] or 'Someone'} got to that seat first.")
            if not self.is_open(place) or (self.session and self._held.get(key, guest.place) not in (None, place)):
                raise Refusal("out_of_turn", "That seat is not yours to take in this game. The host can free one.")
        if self.session and isinstance(seat := self.session.places.get(place or ""), str):
            name = seat
        elif place and place.isdigit():
            check_names([name, *(other for at, other in self.names.items() if at != guest.place and at.isdigit())])
        if self.session and guest.place:
            self._held[key] = guest.place
        opened = [each for each in (*self.file.open, guest.place) if each and each != place]
        self.file.open = opened if self.session else []
        guest.place, guest.name = place, name if place else guest.name
        self.changed()

    def free(self, place: str) -> None:
        if self.session and place not in self.session.places:
            raise Refusal("out_of_turn", "The AI keeps its seat until the game is over.")
        if key := self.holder(place):
            self.guest(key).place = None
            self._held.pop(key, None)
        if self.session and place not in self.file.open:
            self.file.open.append(place)
        self.changed()

    def attend(self, session: Session, *, fresh: bool = False) -> None:
        """Follows a game. In a `fresh` one the seats are settled; in any other, those that no phone holds are open."""
        file, self.session, self._held = self.file, session, {}
        if file.save != session.table.file.path:
            file.save, file.choices["game"] = session.table.file.path, session.table.key
            places = {seat if isinstance(seat, str) else None: place for place, seat in session.places.items()}
            for guest in file.guests.values():
                if guest.place:  # a name finds its seat, wherever that now is
                    guest.place = places.pop(guest.name if guest.place.isdigit() else None, None)
            file.open = [] if fresh else list(places.values())
        session.changes.subscribe(self._follow_the_game)
        self.changed()

    def back_to_the_lobby(self) -> None:
        session, self.session, self.file.save, self.file.open = self.session, None, None, []
        if session:
            session.close()
        self._unseat_the_placeless()
        self.changed()

    def disband(self) -> None:
        """The keyboard takes every seat back, and the next host starts afresh."""
        if self.session:
            self.session.changes.unsubscribe(self._follow_the_game)
            self.session.seat_phones(frozenset(), None)
        self.session, self.file = None, RoomFile()
        self.changed()

    def come_and_go(self, key: str, step: int) -> None:
        self.connected[key] += step
        self._refresh()

    def changed(self) -> None:
        try:
            self.file.store()
            self._unstored = False
        except Problem as problem:
            if not self._unstored:
                self.warn(f"{problem} After a restart, phones may have to join again.")
            self._unstored = True
        self._refresh()

    @property
    def _remote(self) -> frozenset[Seat]:
        return (
            frozenset(seat for place, seat in self.session.places.items() if place in self.names)
            if self.session
            else frozenset()
        )

    def _unseat_the_placeless(self) -> None:
        """When a game has fewer places, they move up, or else join the audience."""
        places = self.lobby().places
        for guest in self.file.guests.values():
            if guest.place and guest.place not in places:
                free = (each for each in places if each.isdigit() and each not in self.names)
                guest.place = next(free, None) if guest.place.isdigit() else None

    def _refresh(self) -> None:
        self.audience.judges, self.audience.present = self.file.audience_judges, self.spectators
        if self.session:
            self.session.seat_phones(self._remote, self.audience)
        else:
            self.changes.publish()

    def _follow_the_game(self, notice: str | None) -> None:
        if self.session and self.session.remote != self._remote:  # a player has changed characters
            self._refresh()
        self.changes.publish()
