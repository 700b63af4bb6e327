"""Steps for the moves that nobody is waiting on: endings, covered dice, hands, strikes and retakes."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.threes.coach.retakes import retake_points
from companion.threes.saved import SavedThrees
from companion.threes.story.case import crime_in
from engine.refusal import listed
from engine.text.plain import one_line
from engine.threes import moves as m
from engine.terms import Role
from engine.threes.view import View
from tui.play.steps import Choose, Outcome, Write, pick_name
from tui.play.turns import INTERROGATOR


def roll_over(view: View, here: Sequence[str]) -> Choose:
    def on_whom(by: str) -> Choose:
        return pick_name("Whom do you roll over on?", view.others(by), lambda on: m.RollOver(by=by, on=on), by)

    return pick_name("Who is rolling over? This starts the end of the game.", here, on_whom)


def confess(view: View, here: Sequence[str]) -> Choose:
    def with_whom(by: str) -> Choose:
        return pick_name("Who goes down with you?", view.others(by), partial(words, by), by)

    def words(by: str, other: str) -> Write:
        return Write(
            who=by,
            prompt=f"Confess to what you and {other} did, at any length.",
            placeholder="All right. It was us…",
            then=lambda text: m.Confess(by=by, accomplice=other, text=text),
        )

    return pick_name("Who is confessing? This ends the game.", here, with_whom)


def arrest() -> Choose:
    return Choose(title=INTERROGATOR, prompt="Arrest all three?", options=[("Cuff them", m.Arrest), ("Not yet", _done)])


def raise_hand(view: View, here: Sequence[str]) -> Choose:
    options = [
        (
            f"{name} {'lowers their hand' if name in view.hands else 'raises a hand'}",
            partial(m.RaiseHand, by=name, raised=name not in view.hands),
        )
        for name in view.may_raise_hand
        if name in here
    ]
    return Choose(prompt="The first hand up answers next.", options=options)


def secrets(table: SavedThrees, view: View, here: Sequence[str], interrogator_here: bool) -> Choose:
    options: list[tuple[str, Callable[[], Outcome]]] = []
    if interrogator_here:
        options.append(("Interrogator: read the Crime (Suspects, look away)", partial(_crime, table)))
    for name in here:
        hide = name not in view.covered
        options.append((f"{name}: {'cover' if hide else 'uncover'} your dice", partial(m.Cover, by=name, covered=hide)))
    for name in here:
        if name in view.covered:
            options.append((f"{name}: peek at your dice (others, look away)", partial(_peek, table, name)))
    return Choose(prompt="Covered dice are hidden from the others. Bonds still show.", options=options)


def retake(view: View) -> Choose:
    options = [
        (f"Round {each.round}: {one_line(each.text)[:200]}", partial(m.Retake, entry=each.entry))
        for each in reversed(retake_points(view))
    ]
    return Choose(prompt="Retake which round? You will compare the two takes, and keep either.", options=options)


def _peek(table: SavedThrees, name: str) -> Choose:
    held = listed((f"{face} toward {other}" for other, face in table.view(name).dice[name].items()), "and")
    return Choose(who=name, prompt=f"You hold {held}.", options=[("Hide them again", _done)])


def _crime(table: SavedThrees) -> Choose:
    crime = crime_in(table.view(Role.INTERROGATOR))
    hint = f"Evidence to drop in: {'; '.join(crime.exhibits)}."
    return Choose(title="THE CRIME", prompt=crime.text, hint=hint, options=[("Hide it again", _done)])


def _done() -> None:
    return None
