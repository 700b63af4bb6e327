"""What follows an ending: last words, then guesses, then the Crime. None of it changes the outcome."""

from typing import get_args

from engine.refusal import Refusal
from engine.terms import check_said
from engine.threes.events import Advanced, Event, Guessed, LastWordsSaid, Regraded
from engine.threes.moves import Advance, AudienceGuess, Guess, LastWords, Regrade
from engine.threes.state import State
from engine.threes.terms import Stage

STAGES: tuple[Stage, ...] = get_args(Stage)


def last_words(state: State, move: LastWords) -> list[Event]:
    if not (state.ended and move.by in state.ended.jailed):
        raise Refusal("out_of_turn", f"Last words are for the jailed, and {move.by} walked free.")
    if move.by in state.had_last_words:
        raise Refusal("out_of_turn", f"{move.by} has had their last words.")
    _check_in_time(state, "last words")
    if not (move.spoken or move.passes):
        check_said(move.text, "A farewell")
    return [LastWordsSaid(text=move.text, **move.credits)]


def guess(state: State, move: Guess | AudienceGuess) -> list[Event]:
    if not state.crime.strip():
        raise Refusal("bad_input", 'This game has no Crime to guess. Give "start" a "crime".')
    who = {"by": move.by, "source": move.source} if isinstance(move, Guess) else {"spectator": move.spectator}
    guessed = Guessed.model_validate({"text": move.text, "closeness": move.closeness, **who})
    if guessed.guesser in state.guessed:
        raise Refusal("out_of_turn", f"{guessed.name} has guessed, and everyone gets one guess.")
    _check_in_time(state, "a guess")
    if not move.passes:
        check_said(move.text, "A guess")
    return [guessed]


def advance(state: State, move: Advance) -> list[Event]:
    """Two people who skip a step at once skip only that step."""
    return (
        [Advanced(stage=move.stage)] if state.finale and STAGES.index(move.stage) > STAGES.index(state.finale) else []
    )


def regrade(state: State, move: Regrade) -> list[Event]:
    if state.finale != "crime_shown":
        raise Refusal("out_of_turn", "A guess can be overruled once the Crime has been shown.")
    return [Regraded(entry=move.entry, closeness=move.closeness)]


def _check_in_time(state: State, what: str) -> None:
    if state.finale and STAGES.index(state.finale) >= STAGES.index("guesses_shown"):
        raise Refusal("out_of_turn", f"It is too late for {what}. The guesses have been shown.")
