"""How the referee reads a line so far, while it is being typed."""

from companion.story.prose import Parts
from engine.text.implication import read_implication, supports
from engine.text.plain import too_long
from engine.text.questions import read_turn
from engine.text.sentences import count_sentences
from engine.threes.moves import Answer, Ask, Charge
from engine.threes.rules.interrogation import forces
from engine.threes.view import View


def charge_in(view: View, answer: Answer) -> Charge | None:
    if answer.declares:
        return answer.implicates
    read = read_implication(answer.text or "", view.suspects, answer.by)
    return Charge(target=read.target, way=read.way) if read else None


def read_answer(view: View, answer: Answer) -> Parts:
    if problem := too_long(answer.text or ""):
        return ((problem, "$error"),)
    return _tally(view, answer), ("  ·  ", "$faint"), *_implication(view, answer)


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


def _tally(view: View, answer: Answer) -> tuple[str, str]:
    count, allowed = count_sentences(answer.text or "", view.suspects), view.counts(answer.by)
    fitting = [number for number in (count.best, *count.accepted) if number in (allowed or ())]
    shown = fitting[0] if fitting else count.best
    tally = f"{shown} sentence{'' if shown == 1 else 's'}"
    if allowed is None:  # a tick would give covered dice away
        return f"{tally} (dice covered)", ""
    if fitting:
        return f"✓ {tally}", "bold $success"
    if more := [number - shown for number in allowed if number > shown]:
        return f"{tally}, {more[0]} to go", ""
    return f"✗ {tally}, {shown - allowed[-1]} too many", "bold $error"


def _implication(view: View, answer: Answer) -> Parts:
    charge = charge_in(view, answer)
    if charge is None:
        return (("implicates nobody", "$error" if view.owes_implication else "$faint"),)
    note = ""
    if answer.declares:
        backed = supports(answer.text or "", view.suspects, answer.by, charge.target)
        note = " (your call)" if backed else " (not in your words)"
    return (f"implicates {charge.target}: {charge.way.title()}", "bold $primary"), (note, "$faint")
