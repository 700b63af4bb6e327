"""The steps for a table that speaks its lines, and taps in only what moves the dice."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from companion.threes import choices
from engine.text.implication import Way
from engine.threes.moves import Answer, Ask, Charge
from engine.threes.view import View
from tui.play.steps import Choose, Outcome


def whom(view: View, by: str, words: str) -> Choose:
    def answer(charge: Charge | None) -> Answer:
        return Answer(by=by, text=words, spoken=True, implicates=charge)

    def how(target: str) -> Choose:
        ways = [(way.title(), partial(answer, Charge(target=target, way=way))) for way in get_args(Way)]
        return Choose(who=by, prompt=f"What did that give {target}?", options=ways)

    options: list[tuple[str, Callable[[], Outcome]]] = [("Nobody", partial(answer, None))]
    options += [(name if name != by else f"{by} themselves", partial(how, name)) for name in (*view.others(by), by)]
    owes = choices.duty(view, by) if view.owes_implication else ""
    return Choose(who=by, prompt="Whom did that implicate?", owes=owes, options=options)


def what_kind(view: View, to: str, words: str, title: str) -> Choose:
    options = [
        (label, partial(Ask, to=to, text=words, spoken=True, **fields))
        for label, fields in choices.kinds_of_question(view, to)
    ]
    return Choose(title=title, prompt=f"What did you ask {to}?", options=options)
