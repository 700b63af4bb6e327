"""A hosted table: who has joined, what the lobby has chosen, and the game that they are in."""

import secrets
from collections import Counter
from collections.abc import Callable, Container
from contextlib import suppress
from functools import cached_property

from pydantic import ValidationError

from companion.export.dossier import Dossier
from companion.games import GAMES, case_file
from companion.llm.manager import ModelManager
from companion.phones.room_file import Guest, RoomFile, digest
from companion.problems import Problem
from companion.session.actions import Seat
from companion.session.changes import Changes
from companion.session.lobby import Lobby, Setting
from companion.session.room_state import RoomState
from companion.session.session import Session
from engine.leather.terms import MAX_PHRASE
from engine.refusal import Refusal
from engine.text.plain import one_line
from engine.threes.terms import Spectator

MAX_GUESTS = 200
HOST = "host"  # stands where a guest's digest would
_ID_CHARS = 12  # of a digest, to tell spectators apart in a save


class Room:
    def __init__(self, file: RoomFile, models: ModelManager, warn: Callable[[str], object], *, keyboard: bool) -> None:
        """With a `keyboard`, that plays every person's seat that no phone holds."""
        self.file, self.models, self.keyboard, self.warn = file, models, keyboard, warn
        self.session: Session | None = None
        self.finished: Session | None = None  # the last game, for phones that are still reading its ending
        self.connected: Counter[str] = Counter()
        self.changes = Changes()
        self.news = ("", "")  # an id, and the last thing that everyone was told
        self._unstored = False

    def admit(self, *, held: str | None = None) -> str:
        """A new guest's token."""
        guests = self.file.guests
        if len(guests) >= MAX_GUESTS:
            gone = next((key for key, guest in guests.items() if not (guest.place or self.connected[key])), None)
            if gone is None:
                raise Refusal("out_of_turn", f"The room is full, at {MAX_GUESTS} phones.")
            del guests[gone]
        token = secrets.token_urlsafe(16)
        guests[digest(token)] = Guest(held=held)
        self.changed()
        return token

    def known(self, token: str) -> str | None:
        key = digest(token)
        if secrets.compare_digest(key, digest(self.file.host_token)):
            self.file.guests.setdefault(HOST, Guest())
            return HOST
        return key if key in self.file.guests else None

    def guest(self, key: str) -> Guest:
        return self.file.guests.get(key) or Guest()

    def called(self, key: str) -> str:
        guest = self.guest(key)
        titles = {"interrogator": "The Interrogator", None: "The host" if key == HOST else "Someone"}
        return guest.name or titles.get(guest.place, "Someone")

    def seat_of(self, key: str) -> Seat | None:
        return self.session.places.get(self.guest(key).place or "") if self.session else None

    def spectator(self, key: str) -> Spectator:
        return Spectator(id=key[:_ID_CHARS], name=self.guest(key).name or "Someone in the audience")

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

    @cached_property
    def lobby(self) -> Lobby:
        own = GAMES[self.game].lobby(self.file.choices, self.names, self.models.settings)
        game = Setting(
            name="game", label="Game", value=self.game, options=[(each.title, key) for key, each in GAMES.items()]
        )
        return own._replace(settings=[game, *own.settings])

    @property
    def settings(self) -> list[Setting]:
        return self.session.settings() if self.session else list(self.lobby.settings)

    @cached_property
    def last_game(self) -> Dossier | None:
        """Read from its save, so that it goes when that is deleted."""
        with suppress(Problem):
            return case_file(self.file.last_save) if self.file.last_save else None
        return None

    def choose(self, name: str, value: str | bool) -> None:
        settings, before = self.settings, self.file.choices
        setting = next((each for each in settings if each.name == name), None)
        words = isinstance(value, str) and len(value) <= MAX_PHRASE
        if setting is None or not (value in dict(setting.options).values() if setting.options else words):
            raise Refusal("bad_input", "That is not one of the lobby's choices just now.")
        if setting.why_not:
            raise Refusal("bad_input", setting.why_not)
        cleared = {each.name for each in settings if each.group and setting.resets and value != setting.value}
        choices = {key: each for key, each in before.items() if key not in cleared}
        choices[name] = one_line(value) if isinstance(value, str) else value
        try:
            GAMES[self.game].lobby(choices, self.names, self.models.settings)
        except ValidationError:
            raise Refusal("bad_input", "Rule out up to 30 short topics, with commas between them.") from None
        self.file.choices = choices
        self.changed()

    def attend(self, session: Session, *, fresh: bool = False) -> None:
        """Follows a game. In a `fresh` one the seats are settled; in any other, those that no phone holds are open."""
        file, self.session = self.file, session
        if file.save != session.table.file.path:
            file.save, file.choices["game"] = session.table.file.path, session.table.key
            places = {seat if isinstance(seat, str) else None: place for place, seat in session.places.items()}
            for guest in file.guests.values():
                if guest.place:  # a name finds its seat, wherever that now is
                    guest.place = places.pop(guest.name if guest.place.isdigit() else None, None)
                guest.held = None
            file.open, file.stand_ins = [] if fresh else list(places.values()), []
        for guest in file.guests.values():
            guest.held = guest.place or guest.held
        session.changes.subscribe(self._follow_the_game)
        self.changed()

    def back_to_the_lobby(self, by: str = HOST) -> None:
        file, session, self.session = self.file, self.session, None
        if session and session.over:
            self.finished, file.last_save = session, file.save
            vars(self).pop("last_game", None)
        elif session:
            self.announce(f"{self.called(by)} stopped the game. It is saved on the host's computer.")
        file.save, file.open, file.stand_ins = None, [], []
        if session:
            session.close()
        self.changed()

    def disband(self) -> None:
        """The keyboard takes every seat back, and the next host starts afresh."""
        if self.session:
            self.session.changes.unsubscribe(self._follow_the_game)
            self.session.follow_room(RoomState())
        self.session, self.file = None, RoomFile()
        self.announce("The host has closed the room.")
        self.changed()

    def announce(self, text: str) -> None:
        """With the next change."""
        self.news = secrets.token_hex(4), text
        if self.keyboard:
            self.warn(text)

    def come_and_go(self, key: str, step: int) -> None:
        self.connected[key] += step
        self._refresh()

    def changed(self) -> None:
        vars(self).pop("lobby", None)
        if not self.session:
            self._unseat_the_placeless()
        try:
            self.file.store()
            self._unstored = False
        except Problem as problem:
            if not self._unstored:
                self.warn(f"{problem} After a restart, phones may have to join again.")
            self._unstored = True
        self._refresh()

    def _unseat_the_placeless(self) -> None:
        """When a game has fewer places, they move up, or else join the audience."""
        places = self.lobby.places
        for guest in self.file.guests.values():
            if guest.place and guest.place not in places:
                free = (each for each in places if each.isdigit() and each not in self.names)
                guest.place = next(free, None) if guest.place.isdigit() else None
                vars(self).pop("lobby", None)

    def _state(self, session: Session) -> RoomState:
        def seats(places: Container[str]) -> frozenset[Seat]:
            return frozenset(seat for place, seat in session.places.items() if place in places)

        audience = frozenset(key[:_ID_CHARS] for key in self.spectators)
        return RoomState(True, seats(self.names), seats(self.file.stand_ins), audience, dict(self.file.choices))

    def _refresh(self) -> None:
        if self.session:
            self.session.follow_room(self._state(self.session))
        else:
            self.changes.publish()

    def _follow_the_game(self, notice: str | None) -> None:
        if self.session and self.session.room != self._state(self.session):  # a player has changed characters
            self._refresh()
        self.changes.publish()
