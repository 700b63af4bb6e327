"""The steps of a recollection: half a story, two dice, keep or swap, the rest."""

from functools import partial

from companion.threes import choices
from companion.threes.saved import SavedThrees
from engine.refusal import listed
from engine.threes.moves import FinishRecall, Recall
from engine.threes.view import View
from tui.play.steps import Choose, Outcome, Step, Write


def begin(table: SavedThrees, view: View, name: str) -> Write:
    return Write(
        who=name,
        prompt=choices.first_half(view),
        placeholder="I remember this time, when…",
        hint="Next you reroll two dice, and the result decides how the story ends.",
        then=lambda text: _pick(table, table.view(), Recall(by=name, text=text, dice=())),
    )


def finish(table: SavedThrees, view: View) -> Step:
    name = view.up[0]
    if view.rolled is None:
        look = ("Everyone else, look away: show me", lambda: finish(table, table.view(name)))
        return Choose(who=name, prompt="You rolled a covered die.", options=[look])
    landings = choices.landings(view)
    if len(landings) == 1:
        return _rest(name, False, f"Both dice came up {view.rolled[0]}. {landings[0].news}")
    options = [(each.label, partial(_rest, name, each.swap, each.news)) for each in landings]
    return Choose(who=name, prompt=f"You rolled {listed(view.rolled, 'and')}. Where do they land?", options=options)


def _pick(table: SavedThrees, view: View, move: Recall) -> Outcome:
    if len(move.dice) == 2:
        by_hand = table.header.real_dice and move.by not in view.already_rolled
        return _enter_roll(move, ()) if by_hand else move

    options = [
        (choices.die_label(view, die), partial(_pick, table, view, move.model_copy(update={"dice": (*move.dice, die)})))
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
