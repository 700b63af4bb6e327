"""What a phone may ask of the host once it has joined."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictStr, TypeAdapter, ValidationError

from companion.files.jsonl import Fields
from companion.games import GAMES
from companion.phones.room import HOST, Room
from companion.phones.snapshots import may_leave
from companion.problems import Problem, first_fault
from companion.saves.saved_game import SavedGame
from companion.session.session import Session
from engine.refusal import Refusal
from engine.terms import Name

_REMEMBERED = 2000  # requests that were carried out


class Sit(BaseModel):
    do: Literal["sit"]
    place: Name | None = None
    name: Name = ""


class Free(BaseModel):
    do: Literal["free"]
    place: Name


class SetChoice(BaseModel):
    do: Literal["choose"]
    name: Name
    value: StrictStr | StrictBool


class Propose(BaseModel):
    do: Literal["play", "read"]
    move: dict[str, Any]
    game: str | None = None


class Press(BaseModel):
    do: Literal["start", "lobby", "laugh", "ping"]


Request = Annotated[Sit | Free | SetChoice | Propose | Press, Field(discriminator="do")]
_REQUESTS: TypeAdapter[Request] = TypeAdapter(Request)


def refused(refusal: Refusal) -> Fields:
    reply = {"ok": False, "rule": refusal.rule, "reason": refusal.reason, "overrulable": refusal.overrulable}
    return reply | ({"confirm": True} if refusal.rule == "sentence_count" else {})


class Requests:
    def __init__(
        self, room: Room, open_game: Callable[[SavedGame[Any, Any]], object], laughed: Callable[[], object]
    ) -> None:
        self._room, self._open_game, self._laughed = room, open_game, laughed
        self._done: OrderedDict[tuple[str, str], None] = OrderedDict()

    def serve(self, key: str, fields: Fields, ticket: str | None) -> Fields:
        """A request that comes again with the same `ticket` is not carried out again."""
        if (key, ticket) in self._done:
            return {"ok": True}
        try:
            request = _REQUESTS.validate_python(fields)
            reply = self._carry_out(key, request)
        except ValidationError as error:
            return refused(Refusal("bad_input", first_fault(error, skip=1)))
        except Refusal as refusal:
            return refused(refusal)
        except Problem as problem:
            self._room.warn(str(problem))  # it may name the host's files
            return {"ok": False, "rule": "host", "reason": "The host could not do that. Its screen says why."}
        if ticket is not None and request.do not in ("read", "ping", "laugh"):
            self._done[key, ticket] = None
            if len(self._done) > _REMEMBERED:
                self._done.popitem(last=False)
        return {"ok": True, **(reply or {})}

    def _carry_out(self, key: str, request: Request) -> Fields | None:
        room = self._room
        match request:
            case Sit():
                room.sit(key, request.place, request.name)
            case Free():
                _check(key == HOST, "Only the host can free a seat.")
                room.free(request.place)
            case SetChoice():
                self._check_has_a_say(key)
                room.choose(request.name, request.value)
            case Propose():
                return self._propose(key, request)
            case Press(do="start"):
                self._check_has_a_say(key)
                _check(room.session is None, "The game has already begun.")
                _check(bool(room.names), "Someone has to take a seat first.")
                self._open_game(GAMES[room.game].start(room.file.choices, room.names, room.models.settings))
            case Press(do="lobby") if room.session:
                self._check_has_a_say(key)
                _check(key == HOST or may_leave(room.session), "Only the host can stop a game half way.")
                room.back_to_the_lobby()
            case Press(do="laugh"):
                _check(key in room.spectators, "Only the audience's laughs are counted.")
                room.audience.laugh(key)
                self._laughed()
        return None

    def _propose(self, key: str, request: Propose) -> Fields | None:
        session, seat, move = self._session, self._room.seat_of(key), request.move
        _check(request.game in (None, session.table.file.path.stem), "That was meant for another game.")
        if seat is None:
            raise Refusal("out_of_turn", "The audience makes no moves. Take a seat first.")
        if request.do == "read":
            return {"reading": session.reading(seat, move)}
        if type(after := move.get("after")) is not int or not 0 <= after <= session.table.head:
            raise Refusal("bad_input", "A move needs `after`: the entry that it follows.")
        session.submit(seat, move)
        return None

    @property
    def _session(self) -> Session:
        if self._room.session is None or self._room.session.closed:
            raise Refusal("out_of_turn", "No game is being played.")
        return self._room.session

    def _check_has_a_say(self, key: str) -> None:
        _check(key == HOST or bool(self._room.guest(key).place), "That is for the players to decide.")


def _check(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refusal("out_of_turn", otherwise)
