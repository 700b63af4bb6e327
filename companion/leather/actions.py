"""What each seat in a run can do now, and why not if it cannot."""

import re
from collections.abc import Iterator

from companion.files.jsonl import Fields
from companion.leather.narration import cost
from companion.leather.saved import SavedRun
from companion.session import actions as common
from companion.session.actions import Action, AimField, Field, Pick, Seat, Words, option
from companion.story.prose import counted
from engine.leather.events import Contributed
from engine.leather.rules import NO_PIP_DUE
from engine.leather.run import View
from engine.leather.state import Board
from engine.leather.target import collapse_chance
from engine.refusal import Refusal
from engine.terms import Role

WAYS_TO_THROW = ("aimed", "seeded", "real")
_PHONES_STRIKE = 12  # lines
_TELLINGS = {
    "hit": "Tell us how you succeed.",
    "miss": "Tell us how you mess up.",
    "collapse": "Tell us how it all comes down.",
}


def turn(view: View, me: str, way: str) -> Action:
    """What the run is waiting for, from a player who is up. `way` is how they last threw."""
    board = view.board
    match board.awaiting:
        case "scene":
            words = Words(placeholder="Or send nothing, and leave it to the AI.", optional=True, speech=False)
            owes = "Have the last word." if board.ending else "What is in their way now?"
            return _due("narrate", f"Speak for {board.frame.adversary[:30]}.", words, owes=owes)
        case "throw" if view.thrown_before:
            again = Pick(options=[option("Throw it again")])
            return _due("throw", "This throw was undone, so it will land as it did.", again)
        case "throw":
            return _due("throw", "Throw the d10.", _ways_to_throw(board, way), send="Throw")
        case "felony":
            return _due("felony", "A Miss. How badly do you want it?", _felony(board, me))
        case "recover":
            hurt = Pick(options=[option(name, who=name) for name in board.hurt])
            return _due("recover", "Two Hits. Who recovers a Trauma?", hurt, send=None)
        case "tell" if board.thrown:
            words = Words(placeholder="Or say it aloud, and send nothing.", optional=True)
            return _due("tell", _TELLINGS[board.thrown.landing.outcome], words)
    return play(board, me)


def play(board: Board, me: str) -> Action:
    pips, talent = board.team[me].pips, board.team[me].sheet.talent
    words = Words(placeholder="Add to the story. Your Flaw and your Gripe are good for a Pip.")
    if not pips:
        return _due("play", "What do you do?", words)
    options = [option(f"A Challenge: stake {counted(pips, 'Pip')}", challenge=True)]
    if board.has_talent(me) and board.talent_pips:
        label = f"A Challenge for {pips + board.talent_pips} Pips, with your Talent: {talent}"
        options.append(option(label, challenge=True, talent=True))
    if board.may_earn(me):
        options.insert(0, option("Just story, for another Pip"))
    else:
        options.append(option("Just story, with no Pip to gain"))
    needed = counted(board.rules.progress.victory_points - board.cup, "more Victory Point")
    risk = Pick(prompt="Is that story, or a Challenge?", options=options, start=0, hint=f"You need {needed}.")
    return _due(
        "play", "What do you do?", words, risk, owes=f"You hold {counted(pips, 'Pip')}, so it could be a Challenge."
    )


def carry_on(board: Board, me: str, *, alone: bool, due: bool) -> Action:
    """For a player whose character is out. One who is `alone` keeps nobody else from playing by skipping."""
    teammates = board.may_take_over(me)
    options = [option(f"Take over {name}", who=name) for name in teammates]
    options += [option("Skip to the end", skip=True)] * alone + [option("Stay, and speak for the Adversary")]
    return Action(
        key="carry_on",
        title="Take over, or skip",
        why_not=""
        if teammates
        else "That is for a player who is out, between turns, while an AI teammate is standing.",
        help="once you are out",
        prompt="You are out. What now?",
        fields=[Pick(options=options)],
        send=None,
        due=due,
    )


def award(view: View, givers: tuple[str, ...]) -> Action:
    """The latest line comes first."""
    latest = dict.fromkeys(beat.event.by for beat in view.story[::-1] if isinstance(beat.event, Contributed))
    gifts = ((to, next((by for by in givers if by != to), None)) for to in latest if to in view.board.deserving)
    options = [option(f"A Pip for {to}" + f", from {by}" * (len(givers) > 1), to=to, by=by) for to, by in gifts if by]
    return Action(
        key="award",
        title="Award a Pip",
        why_not="" if options else NO_PIP_DUE,
        help="for any line that added to the story",
        button="Pip",
        prompt="Who has earned a Story Pip?",
        fields=[Pick(options=options)],
        send=None,
        shared=True,
    )


def corrections(table: SavedRun, seat: Seat) -> Iterator[Action]:
    view, entry = table.view(), table.undoable
    mover = entry and getattr(entry.events[0], "who" if entry.events[0].event == "took_over" else "by")
    why_not = "" if mover == seat else f"The last move was {mover}'s to undo." if mover else "There is nothing to undo."
    yield common.undo(why_not, common.as_shown(view.story, entry))
    yield common.strike(view.story, view.board.frame.adversary, None if seat is Role.TABLE else _PHONES_STRIKE)


def as_a_move(fields: Fields) -> Fields:
    """From an action's fields to the engine's."""
    match fields:
        case {"move": "play"}:
            return fields | {"move": "challenge" if fields.get("challenge") else "contribute"}
        case {"move": "felony", "take": True}:
            return {"move": "take_miss"}
        case {"move": "carry_on"}:
            return fields | {"move": "take_over"}
        case {"move": "throw", "d10": typed}:
            if not re.fullmatch("[0-9]|10", str(typed)):
                raise Refusal("wrong_dice", "Type the number on the d10, from 1 to 10. A 0 is a 10.")
            return {"move": "throw", "real": {"outcome": "miss", "d10": int(typed) or 10}}
        case {"move": "throw", "fallen": typed}:
            if not re.fullmatch("[1-6]{1,99}", faces := re.sub(r"[\s,;+/]", "", str(typed))):
                raise Refusal("wrong_dice", "Type the face of each die that fell, from 1 to 6.")
            return {"move": "throw", "real": {"outcome": "collapse", "fallen": list(map(int, faces))}}
    return fields


def _due(key: str, prompt: str, *fields: Field, owes: str = "", send: str | None = "Send") -> Action:
    return Action(key=key, title=key.title(), prompt=prompt, owes=owes, fields=list(fields), send=send, due=True)


def _ways_to_throw(board: Board, last: str) -> Pick:
    def number(name: str, prompt: str, placeholder: str) -> Words:
        return Words(name=name, prompt=prompt, placeholder=placeholder, speech=False, number=True)

    odds = board.rules.odds
    chances = f"{collapse_chance(odds, board.heat)}% Collapse, or else {getattr(odds, board.circle)}% Hit"
    fell = f"Of the Heat's {board.heat} dice, what do those that fell show?"
    landings = [
        option("Hit: inside the circle", real={"outcome": "hit"}),
        option("Miss: outside, or touching the line", number("d10", "What does the d10 show?", "1 to 10")),
        option("Collapse: the Heat came down", number("fallen", fell, "such as 4 1 6")),
    ]
    ways = [
        option("Aim and throw, on screen", AimField()),
        option(f"Leave it to chance: {chances}"),
        option("Real dice: enter the result", Pick(prompt="How did it land?", options=landings)),
    ]
    return Pick(options=ways, start=WAYS_TO_THROW.index(last))


def _felony(board: Board, me: str) -> Pick:
    assert board.thrown
    total, rank = board.thrown.total or 0, board.team[me].rank + board.rules.felony.rank_step
    hint = "The gloves are off." if board.violent else "No violence yet."
    words = Words(prompt="What felony do you commit?", placeholder="It will be on your file.", hint=hint)
    commit = option(f"Commit a felony: throw again, and add {rank} to every Miss from now on", words)
    return Pick(options=[commit, option(f"Take the {total}: {cost(board.rules.row(total))}", take=True)])
