"""Applies events. It reads no text and rolls no dice, so an old log replays the same for ever."""

from dataclasses import replace
from typing import Any

from engine.threes import events as e
from engine.threes.dice import all_dice, turned
from engine.threes.state import Given, Round, State

_IN_MIND = 12  # lines of evidence


def begin(event: e.Started) -> State:
    dice: dict[str, dict[str, int]] = {name: {} for name in event.suspects}
    for holder, toward in all_dice(event.suspects):
        dice[holder][toward] = event.dice[holder][toward]
    return State(
        event.suspects,
        event.seed,
        dice,
        event.house_rules,
        event.crime,
        event.scene,
        event.ai_suspects,
        event.backstory,
    )


def evolve(state: State, event: e.Event) -> State:
    match event:
        case e.Asked():
            cited = event.fact is not None
            return replace(
                state,
                round=state.round + 1,
                current=Round(event.to, cited, event.about, stonewalling=state.united, question=event.text),
                evidence=(*state.evidence, event.text)[-_IN_MIND:],
                cited=state.cited | {event.to} if cited else state.cited,
            )
        case e.Answered():
            return _given(state, Given(event.by, event.text, event.repeats, event.no_memory))
        case e.Implicated():
            *earlier, last = state.open_round.answers
            state = _in_round(state, answers=(*earlier, replace(last, charge=event)))
            return replace(state, implicated=state.implicated | {event.target}, evidence=(*state.evidence, last.text))
        case e.ShiftOffered():
            return _in_round(state, shift=event)
        case e.DieMoved():
            state = replace(state, dice=turned(state.dice, {event.die: event.now}))
            return _in_round(state, shift=None) if event.why == "implication" else state
        case e.Judged():
            return replace(state, current=None)
        case e.RecollectionBegun():
            state = _in_round(state, teller=event.by, half_told=event.text)
            return replace(state, recalled=state.recalled | {event.by})
        case e.Rolled():
            return replace(state, rolls={**state.rolls, event.by: event})
        case e.RecollectionEnded():
            story = f"{state.open_round.half_told}\n{event.text}"
            return _given(_in_round(state, half_told=None), Given(event.by, story))
        case e.RolledOver():
            return replace(state, rolled_over=event, current=None)
        case e.Sided():
            return replace(state, sided=event)
        case e.Testified():
            return replace(state, testified=state.testified | {event.by})
        case e.Ended():
            return replace(state, ended=event, current=None)
        case e.LastWordsSaid():
            return replace(state, had_last_words=state.had_last_words | {event.by})
        case e.Guessed():
            return replace(state, guessed=state.guessed | {event.guesser})
        case e.Advanced():
            return replace(state, advanced_to=event.stage)
        case e.HandRaised():
            hands = _without(state.open_round.hands, event.by)
            return _in_round(state, hands=(*hands, event.by) if event.raised else hands)
        case e.Covered():
            return replace(state, covered=state.covered | {event.by} if event.covered else state.covered - {event.by})
        case e.Undone():
            return replace(state, rolls={roll.by: roll for roll in event.rolls})
        case e.Retaken():
            return replace(state, retake=event)
        case e.TakeKept():
            return replace(state, retake=None)
        case e.BondChanged() | e.Confessed() | e.Arrested() | e.Reported() | e.Remarked() | e.Regraded() | e.Struck():
            return state  # these are for the story alone
        case e.Started():
            raise ValueError("a game starts only once")


def _in_round(state: State, **changes: Any) -> State:
    return replace(state, current=replace(state.open_round, **changes))


def _given(state: State, given: Given) -> State:
    current = state.open_round
    return _in_round(state, answers=(*current.answers, given), hands=_without(current.hands, given.by))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)
