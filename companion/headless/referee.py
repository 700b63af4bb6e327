"""`threes referee`: plays a game move by move, and shows every die."""

import secrets

from pydantic import TypeAdapter, ValidationError

from companion.files.jsonl import Fields
from companion.problems import first_fault
from engine.refusal import Refusal
from engine.threes.game import Game
from engine.threes.moves import Guess, Move, Start

_MOVES: TypeAdapter[Move] = TypeAdapter(Move)


class Referee:
    def __init__(self) -> None:
        self._game: Game | None = None

    def play(self, fields: Fields) -> Fields:
        # These are for the transcript, and there is none here.
        unused = (
            "source",
            "effort",
            "crowd",
            "closeness",
            *(["text"] if fields.get("move") in ("verdict", "arrest") else []),
        )
        fields = {"seed": secrets.randbits(48)} | {name: value for name, value in fields.items() if name not in unused}
        try:
            move = _MOVES.validate_python(fields)
        except ValidationError as error:
            raise Refusal("bad_input", first_fault(error, skip=1)) from None
        if isinstance(move, Start):
            self._game = Game.start(move)
        elif self._game is None:
            raise Refusal("out_of_turn", 'No game has begun. Send a "start" move first.')
        elif isinstance(move, Guess):
            from companion.packs.dealing import crime_called
            from companion.threes.finale.closeness import closeness

            self._game.propose(move)  # so that one which is refused is not read
            near = closeness(move.text, crime_called(self._game.state.crime))
            self._game.play(move.model_copy(update={"closeness": near}))
            return {"closeness": near}
        else:
            self._game.play(move)
        return {}

    def standing(self) -> Fields:
        if self._game is None:
            return {"round": 0, "awaiting": None, "dice": {}, "rolled": None, "ending": None, "jailed": []}
        state = self._game.state
        offer = state.current.shift if state.current else None
        return {
            "round": state.round,
            "awaiting": state.awaiting,
            "dice": state.dice,
            "rolled": list(state.rolls[state.up[0]].faces) if state.awaiting == "finish_recall" else None,
            "ending": state.ended.ending if state.ended else None,
            "jailed": list(state.ended.jailed) if state.ended else [],
            "entry": self._game.head,
            "up": list(state.up),
            "choices": list(offer.faces) if offer else None,
        }
