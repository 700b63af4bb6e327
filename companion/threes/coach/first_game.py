"""The guided first game: a script for the AI seats that brings up each rule in turn, and what the coach says of it."""

from companion.threes.story.case import Case
from companion.threes.story.rounds import exchanges
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.suspect import MoveCheck
from engine.threes import moves as m
from engine.threes.view import View
from prompts.practice import GuidedLesson, first_game


def length() -> int:
    return len(first_game().rounds)


def advice(view: View) -> str | None:
    """For a learner whose turn it is."""
    script, lesson = first_game(), _under_way(view)
    if view.ended:
        return script.ending
    said = script.advice.get(view.awaiting or "") or (lesson and lesson.advice)
    return said.format_map(_roles(view)) if said else None


def interrogators_move(view: View, case: Case) -> m.Ask | m.Verdict | None:
    """None where the script leaves it to the real Interrogator."""
    if view.awaiting == "verdict":
        lesson = _under_way(view)
        laughed = lesson.laughed if lesson else None
        return None if laughed is None else m.Verdict(laughed=laughed, source="deck", after=view.head)
    lesson, roles = _lesson(view.round + 1), _roles(view)
    if lesson is None:
        return None
    text = lesson.question.format_map(roles)
    barred = text in case.withdrawn or case.taboo.forbids(text)
    return None if barred else m.Ask(to=roles[lesson.to], text=text, source="deck", after=view.head)


def next_speaker(view: View) -> str | None:
    lesson = _under_way(view)
    names = (_roles(view)[role] for role in lesson.order) if lesson and view.awaiting == "answer" else ()
    return next((name for name in names if name in view.up), None)


def suspects_move(context: SuspectContext, allows: MoveCheck) -> m.Play | None:
    """None where the learner has taken the game off its script."""
    view, me, lesson = context.view, context.me, _under_way(context.view)
    roles = _roles(view)
    if lesson is None or view.awaiting != "answer":
        return None
    if lesson.rolls_over and me == roles["rival"]:
        return m.RollOver(by=me, on=roles["friend"], after=view.head)
    lines = next((lines for role, lines in lesson.says.items() if roles[role] == me), ())
    texts = (" ".join(lines[:count]).format_map(roles) for count in reversed(view.counts(me) or ()))
    moves = (m.Answer(by=me, text=text, source="deck", after=view.head) for text in texts)
    return next(
        (move for move in moves if allows(move, True) and not context.case.taboo.forbids(move.text or "")), None
    )


def _lesson(number: int) -> GuidedLesson | None:
    rounds = first_game().rounds
    return rounds[number - 1] if 0 < number <= len(rounds) else None


def _under_way(view: View) -> GuidedLesson | None:
    """This round's, unless its question was thrown out."""
    lesson, rounds = _lesson(view.round), exchanges(view.story)
    return lesson if lesson and rounds[-1].question == lesson.question.format_map(_roles(view)) else None


def _roles(view: View) -> dict[str, str]:
    return dict(zip(("you", "friend", "rival"), view.suspects, strict=True))
