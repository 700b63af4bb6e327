"""The four rules for an answer, and the die that an implication moves."""

from engine.refusal import Refusal, listed
from engine.terms import check_said
from engine.text.address import to_interrogator
from engine.text.implication import read_implication, supports
from engine.text.sameness import is_me_too, is_no_memory, same_answer
from engine.text.sentences import Count, count_sentences
from engine.threes.dice import move_dice, shifts
from engine.threes.events import Answered, Event, Implicated, ShiftOffered
from engine.threes.moves import Answer, Shift
from engine.threes.rules.turns import check_suspect
from engine.threes.state import Given, State
from engine.threes.terms import Die


def answer(state: State, move: Answer, *, whole: bool = True) -> list[Event]:
    """One that is not `whole` yet is excused its count."""
    if state.forced_about:
        reason = f"{move.by} was asked about {state.forced_about} and must answer with a recollection."
        raise Refusal("recollection_forced", reason)
    if move.text is None and not move.spoken:
        raise Refusal("bad_input", 'An answer needs its text, or "spoken": true.')
    text = move.text or ""
    count = count_sentences(text, state.suspects)
    if move.confirmed_count and count.best:
        count = Count(move.confirmed_count, (move.confirmed_count,))
    charge = _charge(state, move, text)
    repeated = _repeated(state, move.by, text, charge)
    no_memory = is_no_memory(text, state.suspects) or (
        is_me_too(text, state.suspects) and any(given.no_memory for given in repeated)
    )

    if not (move.overrule or move.spoken):
        if whole:
            _check_count(state, move.by, count, no_memory)
        check_address(state, move.by, text)
        _check_sameness(state, move.by, repeated)
        _check_duty(state, move.by, charge, no_memory)
    elif not move.spoken:
        check_said(text, "An answer")

    answered = Answered(
        text=text,
        sentences=count.best,
        repeats=tuple(given.by for given in repeated),
        no_memory=no_memory,
        overruled=move.overrule,
        confirmed=move.confirmed_count is not None,
        **move.credits,
    )
    return [answered, charge, *_recoil(state, charge)] if charge else [answered]


def shift(state: State, move: Shift) -> list[Event]:
    offer = state.open_round.shift
    assert offer is not None
    if move.to not in offer.faces:
        if move.by in state.covered:
            raise Refusal("wrong_dice", "That die can't go there. Look under your hand, and pick one of its two moves.")
        raise Refusal("wrong_dice", f"That die can go to {listed(offer.faces)}, not {move.to}.")
    return move_dice(state.dice, {offer.die: move.to}, "implication")


def check_address(state: State, by: str, text: str) -> None:
    if not to_interrogator(text, state.suspects, by):
        reason = "That's spoken to another Suspect. Talk about them all you like, but say it to the Interrogator."
        raise Refusal("address", reason, overrulable=True)


def _check_count(state: State, by: str, count: Count, no_memory: bool) -> None:
    if set(count.accepted) & set(state.counts(by)):
        return
    said = f"That's {count.best} sentence{'' if count.best == 1 else 's'}"
    if by in state.covered:
        reason = f"{said}, which matches neither of your covered dice. Look under your hand."
    else:
        reason = f"{said}; your dice allow {listed(state.counts(by))}."
    if no_memory:
        reason += " Even “I don't remember” must fit the count."
    raise Refusal("sentence_count", reason, overrulable=True)


def _check_sameness(state: State, by: str, repeated: list[Given]) -> None:
    givers = [given.by for given in repeated]
    if givers and not set(givers) & set(state.bonded(by)):
        reason = f"{listed(givers, 'and')} already gave that answer, and you share no bond. Say something new."
        raise Refusal("same_answer", reason, overrulable=True)


def _check_duty(state: State, by: str, charge: Implicated | None, no_memory: bool) -> None:
    if charge or not state.owes_implication or (no_memory and state.bonded(by)):
        return
    reason = "You're last and nobody has been implicated. Give a Suspect the Means, a Motive or the Opportunity"
    reason += ", or use your bond and say that you don't remember." if state.bonded(by) else "."
    raise Refusal("must_implicate", reason, overrulable=True)


def _charge(state: State, move: Answer, text: str) -> Implicated | None:
    read = read_implication(text, state.suspects, move.by, state.situation)
    meant = move.implicates if move.declares else read
    if meant is None:
        return None
    check_suspect(state, meant.target)
    supported = (
        move.spoken
        or bool(read and read.target == meant.target)
        or supports(text, state.suspects, move.by, meant.target)
    )
    if not supported and move.by in state.ai_suspects:
        raise Refusal("bad_input", f"That answer does not implicate {meant.target}, and an AI seat can't say it does.")
    return Implicated(by=move.by, target=meant.target, way=meant.way, supported=supported)


def _repeated(state: State, by: str, text: str, charge: Implicated | None) -> list[Given]:
    """This round's answers that the text says again."""
    earlier = state.open_round.answers
    if is_me_too(text, state.suspects):
        matches = list(earlier[-1:])
    else:
        matches = [
            given
            for given in earlier
            if not _another_accused(given.charge, charge)
            and same_answer(given.text, text, state.suspects, earlier_by=given.by, by=by)
        ]
    # An echo and its original are one answer, given by both.
    givers = {name for given in matches for name in (given.by, *given.repeats)}
    return [given for given in earlier if givers & {given.by, *given.repeats}]


def _another_accused(first: Implicated | None, second: Implicated | None) -> bool:
    return bool(first and second and first.supported and second.supported and first.target != second.target)


def _recoil(state: State, charge: Implicated) -> list[Event]:
    if charge.target == charge.by:
        return []
    die = Die(charge.target, charge.by)
    accused, accuser = state.dice[charge.target][charge.by], state.dice[charge.by][charge.target]
    faces = shifts(accused, accuser, state.house_rules.rollover)
    if len(faces) == 2:
        return [ShiftOffered(die=die, faces=faces)]
    return move_dice(state.dice, {die: faces[0]}, "implication")
