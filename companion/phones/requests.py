"""What a phone may ask of the host once it has joined."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, TypeAdapter, ValidationError

from companion.config.style import Length
from companion.phones.room import HOST, Room
from companion.phones.room_file import Place
from companion.phones.snapshots import may_leave
from companion.problems import Problem, first_fault
from companion.session import lateness as proposals
from companion.threes.actions import Fields
from companion.threes.session import ThreesSession
from engine.refusal import Refusal
from engine.terms import Name

_REMEMBERED = 2000  # requests that were carried out


class Sit(BaseModel):
    do: Literal["sit"]
    place: Place | None = None
    name: Name = ""


class Free(BaseModel):
    do: Literal["free"]
    place: Place


class SetChoices(BaseModel):
    do: Literal["choose"]
    length: Length | None = None
    aloud: StrictBool | None = None
    audience_judges: StrictBool | None = None


class Propose(BaseModel):
    do: Literal["play", "read"]
    move: dict[str, Any]
    game: str | None = None


class Press(BaseModel):
    do: Literal["start", "lobby", "laugh", "ping"]


Request = Annotated[Sit | Free | SetChoices | Propose | Press, Field(discriminator="do")]
_REQUESTS: TypeAdapter[Request] = TypeAdapter(Request)


def refused(refusal: Refusal) -> Fields:
    reply = {"ok": False, "rule": refusal.rule, "reason": refusal.reason, "overrulable": refusal.overrulable}
    return reply | ({"confirm": True} if refusal.rule == "sentence_count" else {})


class Requests:
    def __init__(self, party: Room, start: Callable[[], object], laughed: Callable[[], object]) -> None:
        self._party, self._start, self._laughed = party, start, laughed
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
            self._party.warn(str(problem))  # it may name the host's files
            return {"ok": False, "rule": "host", "reason": "The host could not do that. Its screen says why."}
        if ticket is not None and request.do not in ("read", "ping", "laugh"):
            self._done[key, ticket] = None
            if len(self._done) > _REMEMBERED:
                self._done.popitem(last=False)
        return {"ok": True, **(reply or {})}

    def _carry_out(self, key: str, request: Request) -> Fields | None:
        party = self._party
        match request:
            case Sit():
                party.sit(key, request.place, request.name)
            case Free():
                self._check(key == HOST, "Only the host can free a seat.")
                party.free(request.place)
            case SetChoices():
                self._check_has_a_say(key)
                for name, value in request.model_dump(exclude={"do"}, exclude_none=True).items():
                    setattr(party.register, name, value)
                party.changed()
            case Propose():
                session, seat = self._session, party.seat_at(party.guest(key).place)
                self._check(request.game in (None, session.table.file.path.stem), "That was meant for another game.")
                if request.do == "read":
                    return {"reading": proposals.read(session, seat, request.move)}
                proposals.play(session, seat, request.move)
            case Press(do="start"):
                self._check_has_a_say(key)
                self._check(party.session is None, "The game has already begun.")
                self._check(bool(party.names), "Someone has to take a seat first.")
                self._start()
            case Press(do="lobby") if party.session:
                self._check_has_a_say(key)
                self._check(key == HOST or may_leave(party.session), "Only the host can stop a game half way.")
                party.back_to_the_lobby()
            case Press(do="laugh"):
                self._check(key in party.audience, "Only the audience's laughs are counted.")
                self._session.audience.laugh(key)
                self._laughed()
        return None

    @property
    def _session(self) -> ThreesSession:
        if self._party.session is None or self._party.session.closed:
            raise Refusal("out_of_turn", "No game is being played.")
        return self._party.session

    def _check_has_a_say(self, key: str) -> None:
        self._check(key == HOST or bool(self._party.guest(key).place), "That is for the players to decide.")

    @staticmethod
    def _check(allowed: bool, otherwise: str) -> None:
        if not allowed:
            raise Refusal("out_of_turn", otherwise)
