"""The steps of a recollection: half a story, two dice, keep or swap, the rest."""

from functools import partial

from companion.table.table import Table
from engine.threes.dice import bonds, turned
from engine.threes.moves import FinishRecall, Recall
from engine.threes.refusal import listed
from engine.threes.terms import Die
from engine.threes.view import View
from tui.play.steps import Choose, Outcome, Step, Write


def begin(table: Table, view: View, name: str) -> Write:
    about = f" about you and {view.forced_about}" if view.forced_about else ""
    return Write(
        who=name,
        prompt=f"Tell the first half of a story{about}, at any length.",
        placeholder="I remember this time, when…",
        hint="Next you reroll two dice, and the result decides how the story ends.",
        then=lambda text: _pick(table, table.view(), Recall(by=name, text=text, dice=())),
    )


def finish(table: Table, view: View) -> Step:
    name = view.up[0]
    if view.rolled is None:
        look = ("Everyone else, look away: show me", lambda: finish(table, table.view(name)))
        return Choose(who=name, prompt="You rolled a covered die.", options=[look])
    if view.rolled[0] == view.rolled[1]:
        news = _bond_news(view, dict.fromkeys(view.rolling, view.rolled[0]))
        return _rest(name, False, f"Both dice came up {view.rolled[0]}. {news}")
    options = []
    for swap, faces in ((False, view.rolled), (True, view.rolled[::-1])):
        landed = dict(zip(view.rolling, faces, strict=True))
        news = _bond_news(view, landed)
        places = ", ".join(f"{die.holder[:8]}›{die.toward[:8]} {face}" for die, face in landed.items())
        options.append((f"{'Swap' if swap else 'Keep'}: {places}. {news}", partial(_rest, name, swap, news)))
    return Choose(who=name, prompt=f"You rolled {listed(view.rolled, 'and')}. Where do they land?", options=options)


def _pick(table: Table, view: View, move: Recall) -> Outcome:
    if len(move.dice) == 2:
        by_hand = table.header.real_dice and move.by not in view.already_rolled
        return _enter_roll(move, ()) if by_hand else move

    def label(die: Die) -> str:
        face = f"now {view.dice[die.holder][die.toward]}" if die.holder in view.dice else "covered"
        return f"{die.holder}'s die toward {die.toward} ({face}{', a bond' * (die.toward in view.bonded(die.holder))})"

    options = [
        (label(die), partial(_pick, table, view, move.model_copy(update={"dice": (*move.dice, die)})))
        for die in view.may_recall[move.by]
        if die not in move.dice
    ]
    return Choose(who=move.by, prompt=f"Pick the {'second' if move.dice else 'first'} die to reroll.", options=options)


def _enter_roll(move: Recall, faces: tuple[int, ...]) -> Outcome:
    if len(faces) == 2:
        return move.model_copy(update={"rolled": faces})
    die = move.dice[len(faces)]
    options = [("● " * face, partial(_enter_roll, move, (*faces, face))) for face in range(1, 7)]
    return Choose(who=move.by, prompt=f"Roll {die.holder}'s die toward {die.toward}. What came up?", options=options)


def _rest(name: str, swap: bool, news: str) -> Write:
    return Write(
        who=name,
        prompt="Finish the story, so that it explains the dice.",
        placeholder="…and that's why…",
        hint=news,
        then=lambda text: FinishRecall(by=name, text=text, swap=swap),
    )


def _bond_news(view: View, landed: dict[Die, int]) -> str:
    if len(view.dice) < 3:
        return ""
    after = bonds(turned(view.dice, landed))
    news = [f"{a} and {b} bond." for a, b in after if (a, b) not in view.bonds]
    news += [f"{a} and {b} split." for a, b in view.bonds if (a, b) not in after]
    return " ".join(news) or "No bond changes."
