"""The steps of a person's move in a run."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from companion.leather.narration import HOUSE, cost
from companion.story.prose import counted
from engine.leather import moves as m
from engine.leather.state import Board
from engine.leather.target import collapse_chance
from engine.leather.terms import Landing
from engine.refusal import Refusal
from tui.play.steps import Choose, Outcome, Step, Write, pick_name

Manner = Literal["aimed", "seeded", "real"]
Options = list[tuple[str, Callable[[], Outcome]]]
_TELLINGS = {
    "hit": "Tell us how you succeed.",
    "miss": "Tell us how you mess up.",
    "collapse": "Tell us how it all comes down.",
}


def play(board: Board, by: str, others: bool) -> Write:
    def then(text: str) -> Outcome:
        return _risk(board, by, text) if pips else m.Contribute(by=by, text=text)

    pips = board.team[by].pips
    return Write(
        who=by,
        prompt="What do you do?",
        owes=f"You hold {counted(pips, 'Pip')}, so it could be a Challenge." if pips else "",
        placeholder="Add to the story. Your Flaw and your Gripe are good for a Pip.",
        hint="Tab passes to someone else." * others,
        then=then,
    )


def _risk(board: Board, by: str, text: str) -> Choose:
    pips, talent = board.team[by].pips, board.team[by].sheet.talent
    dare, story = partial(m.Challenge, by=by, text=text), partial(m.Contribute, by=by, text=text)
    options: Options = [(f"A Challenge: stake {counted(pips, 'Pip')} {HOUSE}", dare)]
    if board.has_talent(by) and board.talent_pips:
        label = f"A Challenge for {pips + board.talent_pips} Pips {HOUSE}, with your Talent: {talent}"
        options.append((label, partial(dare, talent=True)))
    if board.may_earn(by):
        options.insert(0, ("Just story, for another Pip", story))
    else:
        options.append(("Just story, with no Pip to gain", story))
    needed = counted(board.rules.progress.victory_points - board.cup, "more Victory Point")
    return Choose(who=by, prompt="Is that story, or a Challenge?", options=options, hint=f"You need {needed}.")


def award(board: Board, people: Sequence[str]) -> Choose:
    options: Options = [(f"Yes, from {name}", partial(m.Award, by=name)) for name in people]
    options.append(("Not this time", partial(m.Award, by=people[0], given=False)))
    return Choose(prompt=f"Does that earn {board.actor} a Story Pip?", options=options)


def throw(board: Board, by: str, last: Manner, aim: Callable[[], Outcome], thrown_before: bool) -> Choose:
    if thrown_before:
        again: Options = [("Throw it again", partial(m.Throw, by=by))]
        return Choose(who=by, prompt="This throw was undone, so it will land as it did.", options=again)
    odds = board.rules.odds
    chances = f"{collapse_chance(odds, board.heat)}% Collapse, or else {getattr(odds, board.circle)}% Hit {HOUSE}"
    ways: dict[Manner, tuple[str, Callable[[], Outcome]]] = {
        "aimed": ("Aim and throw, on screen", aim),
        "seeded": (f"Leave it to chance: {chances}", partial(m.Throw, by=by)),
        "real": ("Real dice: enter the result", partial(_real, board, by)),
    }
    return Choose(who=by, prompt="Throw the d10.", options=list(ways.values()), at=list(ways).index(last))


def _real(board: Board, by: str) -> Choose:
    def missed(text: str) -> m.Throw:
        if not re.fullmatch("[0-9]|10", text):
            raise Refusal("wrong_dice", "Type the number on the d10, from 1 to 10. A 0 is a 10.")
        return m.Throw(by=by, real=Landing(outcome="miss", d10=int(text) or 10))

    def collapsed(text: str) -> m.Throw:
        if not re.fullmatch("[1-6]+", faces := re.sub(r"[\s,;+/]", "", text)):
            raise Refusal("wrong_dice", "Type the face of each die that fell, from 1 to 6.")
        return m.Throw(by=by, real=Landing(outcome="collapse", fallen=tuple(map(int, faces))))

    ask = partial(Write, who=by, speech=False, number=True)
    fell = f"Of the Heat's {board.heat} dice, what do those that fell show?"
    options: Options = [
        ("Hit: inside the circle", partial(m.Throw, by=by, real=Landing(outcome="hit"))),
        ("Miss: outside, or touching the line", partial(ask, prompt="What does the d10 show?", then=missed)),
        ("Collapse: the Heat came down", partial(ask, prompt=fell, placeholder="such as 4 1 6", then=collapsed)),
    ]
    return Choose(who=by, prompt="How did it land?", options=options, hint="Ctrl+P has a Target to print.")


def felony(board: Board, by: str) -> Choose:
    assert board.thrown
    total, rank = board.thrown.total or 0, board.team[by].rank + board.rules.felony.rank_step
    confess = partial(
        Write,
        who=by,
        prompt="What felony do you commit?",
        owes="The gloves are off." if board.violent else "No violence yet.",
        placeholder="It will be on your file.",
        then=lambda text: m.CommitFelony(by=by, text=text),
    )
    options: Options = [
        (f"Commit a felony: throw again, and add {rank} to every Miss from now on {HOUSE}", confess),
        (f"Take the {total}: {cost(board.rules.row(total))} {HOUSE}", partial(m.TakeMiss, by=by)),
    ]
    return Choose(who=by, prompt="A Miss. How badly do you want it?", options=options)


def recover(board: Board, by: str) -> Choose:
    return pick_name("Two Hits. Who recovers a Trauma?", board.hurt, lambda who: m.Recover(by=by, who=who), by)


def tell(board: Board, by: str) -> Write:
    assert board.thrown
    prompt = _TELLINGS[board.thrown.landing.outcome]
    return Write(
        who=by,
        prompt=prompt,
        optional=True,
        placeholder="Or say it aloud, and press Enter.",
        then=lambda text: m.Tell(by=by, text=text),
    )


def narrate(board: Board, by: str, hand_back: Callable[[], Outcome]) -> Write:
    return Write(
        who=by,
        prompt=f"Speak for {board.frame.adversary[:30]} {HOUSE}.",
        owes="Have the last word." if board.ending else "What is in their way now?",
        placeholder="Or press Enter, and leave it to the AI.",
        optional=True,
        speech=False,
        then=lambda text: m.Narrate(by=by, text=text) if text else hand_back(),
    )


def round_up(names: Sequence[str], people: Sequence[str], then: Callable[[Sequence[str]], Outcome]) -> Outcome:
    """Lets characters go until three are left, but never the last person."""
    if len(names) == 3:
        return then(names)
    prompt = f"There are {len(names)} of you, and the police have three chairs. Who slips away?"
    left = [name for name in names if name in people]
    may_go = [name for name in names if [name] != left]
    return pick_name(prompt, may_go, lambda gone: round_up([name for name in names if name != gone], people, then))


def waiting(board: Board, teammate: str | None) -> Step:
    hint = "Esc hurries them along. You can type meanwhile."
    if teammate:
        return Step(who=teammate, prompt="has the floor…", hint=hint)
    return Step(title=board.frame.adversary[:30].upper(), prompt="is closing in…", hint=hint)
