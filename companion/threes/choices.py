"""What a Suspect is asked on their turn, and what each choice would do."""

from typing import Any, NamedTuple

from engine.refusal import listed
from engine.threes import moves as m
from engine.threes.dice import bonds, turned
from engine.threes.terms import Die
from engine.threes.view import View

DID_IT_LAND = "Did that last answer get a laugh?"


class Fork(NamedTuple):
    prompt: str
    moves: list[tuple[str, m.Play]]


class Placement(NamedTuple):
    swap: bool
    label: str
    news: str


def length(view: View, name: str) -> str:
    counts = view.counts(name)
    if counts is None:
        return "as many sentences as one of your covered dice"
    return f"{listed(counts)} sentence{'' if counts == (1,) else 's'}"


def duty(view: View, name: str) -> str:
    if view.owes_implication:
        return "Implicate someone, or “I don't remember”." if view.bonded(name) else "You must implicate someone."
    return "Last answer: go for the laugh." if len(view.yet_to_answer) == 1 else ""


def shift(view: View) -> Fork:
    """From a view that shows the die."""
    assert view.shift
    name, accuser = view.shift.die
    now = view.dice[name][accuser]
    if accuser in view.bonded(name):
        prompt = f"{accuser} betrayed your bond. Which way does your {now} go?"
    else:
        prompt = f"Your {now} can't step further from {accuser}, but it can wrap round."
    steps = {-1: "Down to", 0: "Stay on", 1: "Up to"}
    faces = view.shift.faces or ()
    return Fork(prompt, [(f"{steps.get(to - now, 'Wrap round to')} {to}", m.Shift(by=name, to=to)) for to in faces])


def side(view: View) -> Fork:
    assert view.rolled_over
    pairs = ((view.rolled_over.by, view.rolled_over.on), (view.rolled_over.on, view.rolled_over.by))
    return Fork(
        "It's up to you. Whose side are you on?",
        [(f"Back {ally}, and {foe} goes down", m.Side(by=view.up[0], ally=ally)) for ally, foe in pairs],
    )


def testimony(view: View) -> str:
    assert view.sided
    return f"Testify against {view.others(view.sided.by, view.sided.ally)[0]}, at any length."


def first_half(view: View) -> str:
    about = f" about you and {view.forced_about}" if view.forced_about else ""
    return f"Tell the first half of a story{about}, at any length."


def kinds_of_question(view: View, to: str) -> list[tuple[str, dict[str, Any]]]:
    """What a spoken question may have been, with the fields that say so."""
    kinds: list[tuple[str, dict[str, Any]]] = [("A plain question", {})]
    kinds += [("“It says here that you…”", {"cites": True})] * (to not in view.cited)
    about = () if to in view.recalled else view.others(to)
    return kinds + [(f"“How well do you know {name}?”", {"forces": name}) for name in about]


def die_label(view: View, die: Die) -> str:
    face = f"now {view.dice[die.holder][die.toward]}" if die.holder in view.dice else "covered"
    return f"{die.holder}'s die toward {die.toward} ({face}{', a bond' * (die.toward in view.bonded(die.holder))})"


def landings(view: View) -> list[Placement]:
    """Where a recollection's roll can land. Doubles leave no choice."""
    assert view.rolled
    found = []
    for swap, faces in ((False, view.rolled), (True, view.rolled[::-1]))[: len(set(view.rolled))]:
        landed = dict(zip(view.rolling, faces, strict=True))
        news = _bond_news(view, landed)
        places = ", ".join(f"{die.holder[:8]}›{die.toward[:8]} {face}" for die, face in landed.items())
        found.append(Placement(swap, f"{'Swap' if swap else 'Keep'}: {places}. {news}", news))
    return found


def _bond_news(view: View, landed: dict[Die, int]) -> str:
    if len(view.dice) < 3:
        return ""
    after = bonds(turned(view.dice, landed))
    news = [f"{a} and {b} bond." for a, b in after if (a, b) not in view.bonds]
    news += [f"{a} and {b} split." for a, b in view.bonds if (a, b) not in after]
    return " ".join(news) or "No bond changes."
