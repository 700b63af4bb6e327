"""How the referee reads a line so far, while it is being typed."""

from companion.session.actions import Option, option
from companion.story.prose import Parts, counted
from engine.refusal import Refusal
from engine.text.implication import UNSURE, WAYS, read_implication, supports, suspicions
from engine.text.plain import too_long
from engine.text.questions import read_turn
from engine.text.sameness import is_no_memory
from engine.text.sentences import count_sentences
from engine.threes.moves import Answer, Ask, Charge
from engine.threes.rules.interrogation import forces
from engine.threes.view import View

_OBJECTIONS = {"address": "spoken to a Suspect", "same_answer": "that answer has been given"}


def charge_in(view: View, answer: Answer) -> Charge | None:
    if answer.declares:
        return answer.implicates
    read = read_implication(answer.text or "", view.suspects, answer.by, view.situation)
    return Charge(target=read.target, way=read.way) if read else None


def likeliest_charges(view: View, by: str, text: str) -> list[Charge | None]:
    """Every way to read an answer: those whom it names first, and then nobody."""
    ways = {each.target: each.ways for each in suspicions(text, view.suspects, by, view.situation)}
    targets = dict.fromkeys((*ways, None, *view.others(by), by))
    return [
        charge
        for name in targets
        for charge in ([Charge(target=name, way=way) for way in ways.get(name, WAYS)] if name else [None])
    ]


def doubts(view: View, answer: Answer) -> list[Charge | None]:
    """The readings to put to the speaker, likeliest first. None at all when the referee is sure."""
    text = answer.text or ""
    found = [] if answer.declares or answer.spoken else suspicions(text, view.suspects, answer.by, view.situation)
    owed = _owed(view, answer)
    if not found or found[0].odds >= UNSURE or (found[0].odds <= -UNSURE and not owed):
        return []
    possible = [each for each in found if owed or each.odds > -UNSURE][:2]
    charges = [Charge(target=each.target, way=way) for each in possible for way in each.ways]
    return [*charges] if owed else [*charges, None] if found[0].odds > 0 else [None, *charges]


def as_options(charges: list[Charge | None]) -> list[Option]:
    return [
        option(f"{each.target}: {each.way.title()}", implicates=each.model_dump())
        if each
        else option("Nobody", implicates=None)
        for each in charges
    ]


def read_answer(view: View, answer: Answer, objection: Refusal | None) -> Parts:
    """It shows a tick only for a line that Enter would send."""
    if problem := too_long(answer.text or ""):
        return ((problem, "$error"),)
    tally, fits = _tally(view, answer)
    if objection and objection.rule in _OBJECTIONS:
        verdict = f"✗ {_OBJECTIONS[objection.rule]}", "bold $error"
    elif fits and not objection and not doubts(view, answer):
        verdict = f"✓ {tally}", "bold $success"
    else:
        verdict = tally, "bold $error" * tally.startswith("✗")
    return verdict, ("  ·  ", "$faint"), *_implication(view, answer)


def read_question(view: View, ask: Ask) -> Parts:
    if problem := too_long(ask.text):
        return ((problem, "$error"),)
    turn, to = read_turn(ask.text, view.suspects), ask.to
    if not turn.legal:
        return ((f"To {to}: not a question yet", "$faint"),)
    if turn.move == "cite_file" and to in view.cited:
        return ((f"✗ The file on {to} has been cited already", "bold $error"),)
    forcing = forces(turn, to, view.suspects, view.recalled)
    does = "cites the file" if turn.move == "cite_file" else "forces a recollection" if forcing else "a question"
    return ((f"✓ To {to}: {does}", "bold $success"),)


def _tally(view: View, answer: Answer) -> tuple[str, bool]:
    """With whether it is known to fit."""
    count, allowed = count_sentences(answer.text or "", view.suspects), view.counts(answer.by)
    fitting = [number for number in (count.best, *count.accepted) if number in (allowed or ())]
    shown = fitting[0] if fitting else count.best
    tally = counted(shown, "sentence")
    if allowed is None:  # a tick would give covered dice away
        return f"{tally} (dice covered)", False
    if fitting:
        return tally, True
    if more := [number - shown for number in allowed if number > shown]:
        return f"{tally}, {more[0]} to go", False
    return f"✗ {tally}, {shown - allowed[-1]} too many", False


def _implication(view: View, answer: Answer) -> Parts:
    if unsure := next(filter(None, doubts(view, answer)), None):
        return ((f"may implicate {unsure.target}: you will be asked", "$warning"),)
    charge = charge_in(view, answer)
    if charge is None:
        return (("must implicate someone", "$error") if _owed(view, answer) else ("implicates nobody", "$faint"),)
    note = ""
    if answer.declares:
        backed = supports(answer.text or "", view.suspects, answer.by, charge.target)
        note = " (your call)" if backed else " (not in your words)"
    return (f"implicates {charge.target}: {charge.way.title()}", "bold $primary"), (note, "$faint")


def _owed(view: View, answer: Answer) -> bool:
    return view.owes_implication and not (view.bonded(answer.by) and is_no_memory(answer.text or "", view.suspects))
