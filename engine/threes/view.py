"""What one seat may know. Screens and prompts are built from this alone."""

from dataclasses import dataclass, replace

from engine import log
from engine.terms import Role
from engine.text.implication import Situation
from engine.threes import events as e
from engine.threes.dice import bonded_to, bonds
from engine.threes.game import Game
from engine.threes.rules.recollections import barred, pickable
from engine.threes.state import State
from engine.threes.terms import Awaiting, Backstory, Die, Stage

Beat = log.Beat[e.Event]


@dataclass(frozen=True)
class ShiftChoice:
    die: Die
    faces: tuple[int, ...] | None  # None under a covering hand


@dataclass(frozen=True)
class View:
    head: int
    suspects: tuple[str, ...]
    ai_suspects: tuple[str, ...]
    scene: str
    crime: str | None
    backstory: Backstory | None
    round: int
    awaiting: Awaiting | None
    up: tuple[str, ...]
    dice: dict[str, dict[str, int]]  # without the Suspects whose dice this seat cannot see
    covered: frozenset[str]
    bonds: tuple[tuple[str, str], ...]
    cited: frozenset[str]
    recalled: frozenset[str]
    hands: tuple[str, ...]
    yet_to_answer: tuple[str, ...]
    may_raise_hand: tuple[str, ...]
    may_recall: dict[str, list[Die]]  # with the dice that each may pick
    already_rolled: frozenset[str]
    forced_about: str | None
    implication_due: bool
    owes_implication: bool
    situation: Situation
    shift: ShiftChoice | None
    rolling: tuple[Die, ...]
    rolled: tuple[int, ...] | None
    may_break: bool
    may_arrest: bool
    united: bool
    rolled_over: e.RolledOver | None
    sided: e.Sided | None
    ended: e.Ended | None
    finale: Stage | None
    guessed: frozenset[object]
    story: tuple[Beat, ...]
    retake: int | None  # the round
    first_take: tuple[Beat, ...]  # the story that the retake would replace

    @property
    def people(self) -> tuple[str, ...]:
        return self.others(*self.ai_suspects)

    @property
    def retake_done(self) -> bool:
        return self.retake is not None and (
            self.ended is not None or self.round >= self.retake + (self.awaiting != "ask")
        )

    def others(self, *names: str) -> tuple[str, ...]:
        return tuple(name for name in self.suspects if name not in names)

    def bonded(self, name: str) -> tuple[str, ...]:
        return bonded_to(name, self.bonds)

    def counts(self, name: str) -> tuple[int, ...] | None:
        return tuple(sorted(set(self.dice[name].values()))) if name in self.dice else None


def view(game: Game, seat: Role | str, stand_ins: tuple[str, ...] = ()) -> View:
    """`stand_ins` are people whose seats the AI has taken for now."""
    state = game.state
    ai_suspects = (*state.ai_suspects, *stand_ins)
    hidden = frozenset() if state.ended else state.covered - {seat}
    offer = state.current.shift if state.current else None
    roll = state.rolls[state.up[0]] if state.awaiting == "finish_recall" else None
    knows = state.finale == "crime_shown" or seat is Role.INTERROGATOR
    return View(
        head=game.head,
        suspects=state.suspects,
        ai_suspects=ai_suspects,
        scene=state.scene,
        crime=state.crime if knows else None,
        backstory=_backstory(game, knows),
        round=state.round,
        awaiting=state.awaiting,
        up=state.up or state.up_in_the_finale,
        dice={name: dict(held) for name, held in state.dice.items() if name not in hidden},
        covered=state.covered,
        bonds=bonds(state.dice),
        cited=state.cited,
        recalled=state.recalled,
        hands=state.current.hands if state.current else (),
        yet_to_answer=state.yet_to_answer,
        may_raise_hand=state.may_raise_hand,
        may_recall=_may_recall(state),
        already_rolled=frozenset(state.rolls),
        forced_about=state.forced_about,
        implication_due=state.implication_due,
        owes_implication=state.owes_implication,
        situation=_situation(game),
        shift=ShiftChoice(offer.die, None if offer.die.holder in hidden else offer.faces) if offer else None,
        rolling=roll.dice if roll else (),
        # The teller must see the roll to keep or swap it.
        rolled=roll.faces if roll and (seat == roll.by or _visible(roll, hidden)) else None,
        may_break=state.may_break,
        may_arrest=state.may_arrest,
        united=state.united,
        rolled_over=state.rolled_over,
        sided=state.sided,
        ended=state.ended,
        finale=state.finale,
        guessed=state.guessed,
        story=_story(game, seat, hidden, game.head, seat in ai_suspects),
        retake=state.retake.round if state.retake else None,
        first_take=_story(game, seat, hidden, state.retake.entry, False) if state.retake else (),
    )


def _backstory(game: Game, knows: bool) -> Backstory | None:
    """A fact goes when a question that read it out is struck."""
    if (past := game.state.backstory) is None:
        return None
    struck = game.struck_lines() if past.file else ()
    file = tuple(fact for fact in past.file if not any(fact.text in line for line in struck))
    return past.model_copy(update={"file": file}) if knows else Backstory(file=file)


def _situation(game: Game) -> Situation:
    situation, struck = game.state.situation, game.struck_lines()
    evidence = tuple(line for line in situation.evidence if line not in struck)
    return replace(situation, question=situation.question * (situation.question not in struck), evidence=evidence)


def _may_recall(state: State) -> dict[str, list[Die]]:
    if state.awaiting != "answer":
        return {}
    return {name: pickable(state, name) for name in state.up if not barred(state, name)}


def _story(game: Game, seat: Role | str, hidden: frozenset[str], head: int, is_ai: bool) -> tuple[Beat, ...]:
    beats = [beat for beat in game.story(head) if _visible(beat.event, hidden)]
    struck = {beat.entry for beat in beats if beat.struck}
    secret: dict[str, object] = {} if seat is Role.INTERROGATOR else {"trail": ()}
    if seat is not Role.INTERROGATOR and not is_ai:
        secret["lines"] = {}

    stage = game.state.finale
    rulings = {each.entry: each.closeness for each in (beat.event for beat in beats) if isinstance(each, e.Regraded)}

    def seen(beat: Beat) -> Beat:
        if isinstance(graded := beat.event, e.Guessed | e.Account):
            known = stage == "crime_shown" and not beat.struck
            shown: dict[str, object] = {"closeness": rulings.get(beat.entry, graded.closeness) if known else "cold"}
            if isinstance(graded, e.Guessed) and stage not in ("guesses_shown", "crime_shown"):
                shown["text"] = ""
            return replace(beat, event=graded.model_copy(update=shown))
        if not (isinstance(asked := beat.event, e.Asked) and asked.notes):
            return beat
        readings = tuple(each for each in asked.notes.readings if each.entry not in struck)
        notes = asked.notes.model_copy(update={"readings": readings, **secret})
        return replace(beat, event=asked.model_copy(update={"notes": notes}))

    return tuple(map(seen, beats))


def _visible(event: e.Event, hidden: frozenset[str]) -> bool:
    match event:
        case e.Started() | e.Undone() | e.ShiftOffered() | e.Retaken() | e.TakeKept():
            return False
        case e.DieMoved():
            return event.die.holder not in hidden
        case e.Rolled():
            return not any(die.holder in hidden for die in event.dice)
    return True
