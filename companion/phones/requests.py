"""What a phone may ask of the host once it has joined."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError

from companion.export.export import exported
from companion.files.jsonl import Fields
from companion.games import GAMES, case_file
from companion.phones import seating
from companion.phones.address import Invitation
from companion.phones.room import HOST, Room
from companion.phones.snapshots import game_id, may_stop
from companion.problems import Problem, first_fault
from companion.saves.saved_game import SavedGame
from companion.session.actions import Unsure
from companion.session.session import Session
from engine.refusal import Refusal
from engine.terms import Name

_REMEMBERED = 2000  # requests that were carried out


class Sit(BaseModel):
    do: Literal["sit"]
    place: Name | None = None
    name: Name = ""


class Rename(BaseModel):
    do: Literal["rename"]
    name: Name


class Free(BaseModel):
    do: Literal["free", "hand_to_the_ai"]
    place: Name


class Laugh(BaseModel):
    do: Literal["laugh"]
    answer: StrictInt


class SetChoice(BaseModel):
    do: Literal["choose"]
    name: Name
    value: StrictStr | StrictBool


class Propose(BaseModel):
    do: Literal["play", "read"]
    move: dict[str, Any]
    game: str | None = None


class Press(BaseModel):
    do: Literal["start", "lobby", "leave", "notes", "case_file", "next_address", "ping"]
    game: str | None = None


Request = Annotated[Sit | Rename | Free | Laugh | SetChoice | Propose | Press, Field(discriminator="do")]
_REQUESTS: TypeAdapter[Request] = TypeAdapter(Request)


def refused(refusal: Refusal) -> Fields:
    reply = {"ok": False, "rule": refusal.rule, "reason": refusal.reason, "overrulable": refusal.overrulable}
    if isinstance(refusal, Unsure):
        return reply | {"options": [each.model_dump() for each in refusal.options]}
    return reply | ({"confirm": True} if refusal.rule == "sentence_count" else {})


class Requests:
    def __init__(
        self,
        room: Room,
        invitation: Invitation,
        open_game: Callable[[SavedGame[Any, Any]], object],
        laughed: Callable[[], object],
    ) -> None:
        self._room, self._invitation, self._open_game, self._laughed = room, invitation, open_game, laughed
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
        if ticket is not None and reply is None and request.do not in ("ping", "laugh"):
            self._done[key, ticket] = None
            if len(self._done) > _REMEMBERED:
                self._done.popitem(last=False)
        return {"ok": True, **(reply or {})}

    def _carry_out(self, key: str, request: Request) -> Fields | None:
        room = self._room
        match request:
            case Sit(place=None):
                seating.stand(room, key)
            case Sit(place=str(place)):
                seating.sit(room, key, place, request.name)
            case Rename():
                seating.rename(room, key, request.name)
            case Free():
                self._check_has_a_say(key)
                held = next((each.held for each in seating.seats(room) if each.place == request.place), None)
                _check(
                    key == HOST or held not in ("phone", "keyboard"), "Only the host can free a seat that is in use."
                )
                seating.free(room, key, request.place, to_the_ai=request.do == "hand_to_the_ai")
            case SetChoice():
                self._check_has_a_say(key)
                room.choose(request.name, request.value)
            case Propose():
                return self._propose(key, request)
            case Laugh():
                _check(key in room.spectators, "That button is the audience's.")
                self._session.submit(room.spectator(key), {"move": "laugh", "answer": request.answer})
                self._laughed()
            case Press(do="start"):
                self._check_has_a_say(key)
                _check(room.session is None, "The game has already begun.")
                _check(bool(room.names), "Someone has to take a seat first.")
                self._open_game(GAMES[room.game].start(room.file.choices, room.names, room.models.settings))
            case Press(do="lobby") if room.session and request.game in (None, game_id(room.session)):
                self._check_has_a_say(key)
                _check(key == HOST or may_stop(room.session), "Only the host can stop a game half way.")
                room.back_to_the_lobby(key)
            case Press(do="leave"):
                if room.connected[key] == 1:  # or another tab is still playing that seat
                    seating.stand(room, key)
                knows = "interrogator" if room.guest(key).held == "interrogator" else None
                return {"token": room.admit(held=knows)}
            case Press(do="notes"):
                return {"notes": self._session.notes()}
            case Press(do="case_file"):
                return self._case_file(request.game)
            case Press(do="next_address"):
                _check(key == HOST, "That is for the host.")
                self._invitation.switch()
                room.changed()
        return None

    def _propose(self, key: str, request: Propose) -> Fields | None:
        session, seat, move = self._session, self._room.seat_of(key), request.move
        _check(request.game in (None, game_id(session)), "That was meant for another game.")
        _check(bool(seat) or key != HOST, "Take a seat first.")
        if request.do == "read":
            return {"reading": session.reading(seat, move) if seat else ()}
        if type(after := move.get("after")) is not int or not 0 <= after <= session.table.head:
            raise Refusal("bad_input", "A move needs `after`: the entry that it follows.")
        session.submit(seat or self._room.spectator(key), move)
        return None

    def _case_file(self, game: str | None) -> Fields:
        """Only of a game that is over, since it holds the Crime."""
        room = self._room
        over = room.session and room.session.over and game in (None, game_id(room.session))
        if (save := room.file.save if over else room.file.last_save) is None:
            raise Refusal("out_of_turn", "There is a case file once a game is over.")
        return {"name": f"threes-{save.stem}.html", "html": exported(case_file(save), "html").decode()}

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
