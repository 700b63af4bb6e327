"""The Interrogator's moves: questions, the file, the Funny and the mass arrest."""

from collections.abc import Collection

from engine.refusal import Refusal
from engine.terms import check_said
from engine.text.questions import ReadQuestion, read_turn
from engine.threes.dice import all_dice, bonds, face, move_dice, turned
from engine.threes.events import Arrested, Asked, Ended, Event, Judged, Remarked
from engine.threes.moves import Arrest, Ask, Remark, Verdict
from engine.threes.rules.turns import check_suspect
from engine.threes.state import State


def forces(turn: ReadQuestion, to: str, suspects: Collection[str], recalled: Collection[str]) -> bool:
    """Whether this turn makes the Suspect asked tell their recollection."""
    return turn.about in suspects and turn.about != to and to not in recalled


def ask(state: State, move: Ask) -> list[Event]:
    check_suspect(state, move.to)
    turn = _declared(move) if move.spoken else read_turn(move.text, state.suspects)
    cites = turn.move == "cite_file"
    if move.overrule and not move.spoken:
        check_said(move.text, "A question")
    else:
        _check_legal(turn)
        if cites and move.to in state.cited:
            reason = f"The file on {move.to} has been cited already. Ask a plain question, or cite another Suspect's."
            raise Refusal("file_cited", reason, overrulable=not move.spoken)
    return [
        Asked(
            to=move.to,
            text=move.text,
            fact=(turn.fact or move.text) if cites and move.to not in state.cited else None,
            about=turn.about if forces(turn, move.to, state.suspects, state.recalled) else None,
            overruled=move.overrule,
            spoken=move.spoken,
            source=move.source,
            notes=move.notes,
        )
    ]


def verdict(state: State, move: Verdict) -> list[Event]:
    _check_remark(state, move.text)
    events: list[Event] = [
        Judged(
            laughed=move.laughed,
            mark=move.mark,
            crowd=move.crowd,
            text=move.text,
            overruled=move.overrule,
            source=move.source,
        )
    ]
    faces = {die: max(1, face(state.dice, die) - 1) for die in all_dice(state.suspects)} if move.laughed else {}
    events += move_dice(state.dice, faces, "laugh")
    if state.open_round.stonewalling and len(bonds(turned(state.dice, faces))) == 3:
        events.append(Ended(ending="stonewall", jailed=()))
    return events


def arrest(state: State, move: Arrest) -> list[Event]:
    _check_remark(state, move.text)
    return [Arrested(text=move.text, source=move.source), Ended(ending="mass_arrest", jailed=state.suspects)]


def remark(state: State, move: Remark) -> list[Event]:
    _check_remark(state, move.text)
    return [Remarked(text=move.text)] if move.text else []


def _declared(move: Ask) -> ReadQuestion:
    return ReadQuestion(True, "cite_file" if move.cites else "question", None, move.forces, None)


def _check_legal(turn: ReadQuestion) -> None:
    if not turn.legal:
        raise Refusal("not_a_question", turn.problem or "The Interrogator speaks only in questions.", overrulable=True)


def _check_remark(state: State, text: str) -> None:
    """Words that go with a verdict or an arrest are questions too."""
    if not text:
        return
    turn = read_turn(text, state.suspects)
    if not turn.legal or turn.move == "cite_file":
        raise Refusal("not_a_question", "The Interrogator speaks only in questions, even here. Ask, or say nothing.")
