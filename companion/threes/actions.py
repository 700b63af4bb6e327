"""The moves that are open to a seat, as forms. The page fills one in and sends it back, and knows no rules."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Literal, get_args

from pydantic import BaseModel

from companion.threes import choices
from companion.threes.session import ThreesSession
from engine.refusal import listed
from engine.text.implication import Way
from engine.text.plain import one_line
from engine.threes import events as e
from engine.threes.view import Role, View

Fields = dict[str, Any]
_STRIKABLE = 12


class Option(BaseModel):
    label: str
    adds: Fields  # to the move: lists are joined, and objects merged
    leads_on: bool = False


class Pick(BaseModel):
    label: str = ""
    options: list[Option]
    count: int = 1
    start: int | None = None
    follows: bool = False  # asked only if the option chosen just before leads on
    only: Literal["typed", "aloud"] | None = None
    folded: bool = False


class Form(BaseModel):
    key: str
    title: str
    move: Fields
    prompt: str = ""
    owes: str = ""
    box: str | None = None  # the placeholder, if it takes words
    picks: list[Pick] = []
    send: str | None = "Send"  # with none, the first tap makes the move
    open: bool = True  # a closed one can be drafted
    due: bool = False  # the table is waiting on it


def forms(session: ThreesSession, view: View, seat: str | Role) -> list[Form]:
    """`view` is the seat's own."""
    if seat is Role.TABLE or view.retake is not None:
        return []
    found = list(_suspects(session, view, seat) if isinstance(seat, str) else _interrogators(view))
    if session.judge == "table":
        found.insert(0, _verdict(choices.DID_IT_LAND))
    return [*found, *_corrections(session, view, seat)]


def _pick(label: str, options: Iterable[tuple[str, Fields]], **more: Any) -> Pick:
    return Pick(label=label, options=[Option(label=text, adds=adds) for text, adds in options], **more)


def _fork(fork: choices.Fork) -> Form:
    moves = [(label, move.model_dump(by_alias=True, exclude={"after"})) for label, move in fork.moves]
    key = moves[0][1]["move"]
    return Form(key=key, title="Choose", move={}, prompt=fork.prompt, picks=[_pick("", moves)], send=None, due=True)


def _suspects(session: ThreesSession, view: View, me: str) -> Iterator[Form]:
    if view.ended:
        return
    up = me in view.up and not session.partner
    match view.awaiting if up else None:
        case "shift":
            yield _fork(choices.shift(view))
        case "side":
            yield _fork(choices.side(view))
        case "finish_recall":
            yield _second_half(view)
        case "testify":
            box = "Put the whole night together. Spare nothing."
            yield Form(
                key="testify",
                title="Testify",
                move={"move": "testify"},
                prompt=choices.testimony(view),
                box=box,
                due=True,
            )
        case "answer" if view.forced_about:
            yield _first_half(session, view, me)
        case _ if not view.rolled_over:
            yield _answer(view, me, up)
            if up and me in view.may_recall:
                yield _first_half(session, view, me)
    if view.may_break:
        others = view.others(me)
        yield Form(
            key="roll_over",
            title="Roll over",
            move={"move": "roll_over"},
            prompt="Rat out a friend. The third picks a side, and the game ends.",
            picks=[_pick("On whom?", ((name, {"on": name}) for name in others))],
            send="Roll over",
        )
        yield Form(
            key="confess",
            title="Confess",
            move={"move": "confess"},
            prompt="Go down, and take one friend with you. This ends the game.",
            box="All right. It was us…",
            picks=[_pick("Who goes down with you?", ((name, {"with": name}) for name in others))],
            send="Confess",
        )


def _answer(view: View, me: str, up: bool) -> Form:
    names = [
        Option(label="Myself" if name == me else name, adds={"implicates": {"target": name}}, leads_on=True)
        for name in (*view.others(me), me)
    ]
    nobody, as_read = Option(label="Nobody", adds={"implicates": None}), Option(label="As it reads", adds={})
    ways = [(way.title(), {"implicates": {"way": way}}) for way in get_args(Way)]
    owed = up and view.owes_implication
    return Form(
        key="answer",
        title="Answer",
        move={"move": "answer"},
        prompt=f"Answer in {choices.length(view, me)}." if up else "",
        owes=choices.duty(view, me) if up else "",
        box="Who had the Means, a Motive or the Opportunity?" if owed else "Speak to the Interrogator.",
        picks=[
            Pick(
                label="Correct the implication", options=[as_read, nobody, *names], start=0, only="typed", folded=True
            ),
            _pick("", ways, follows=True, only="typed"),
            Pick(label="Whom did you implicate?", options=[nobody, *names], start=None if owed else 0, only="aloud"),
            _pick("How?", ways, follows=True, only="aloud"),
        ],
        open=up,
        due=up,
    )


def _first_half(session: ThreesSession, view: View, me: str) -> Form:
    dice = [(choices.die_label(view, die), {"dice": [die]}) for die in view.may_recall[me]]
    picks = [_pick("Pick two dice to reroll. They decide how it ends.", dice, count=2)]
    if session.table.header.real_dice and me not in view.already_rolled:
        faces = [(str(face), {"rolled": [face]}) for face in range(1, 7)]
        picks += [_pick(f"Roll the one that you picked {which}", faces) for which in ("first", "second")]
    return Form(
        key="recall",
        title="Recollect ✦",
        move={"move": "recall"},
        prompt=choices.first_half(view),
        box="I remember this time, when…",
        picks=picks,
        send="Roll",
        due=bool(view.forced_about),
    )


def _second_half(view: View) -> Form:
    landings = choices.landings(view)
    options = [(each.label if len(landings) > 1 else f"Doubles. {each.news}", {"swap": each.swap}) for each in landings]
    return Form(
        key="finish_recall",
        title="Finish",
        move={"move": "finish_recall"},
        prompt=f"You rolled {listed(view.rolled or (), 'and')}. Finish the story, so that it explains the dice.",
        box="…and that's why…",
        picks=[_pick("Where do they land?", options, start=0)],
        due=True,
    )


def _interrogators(view: View) -> Iterator[Form]:
    if view.awaiting == "verdict":
        yield _verdict("Did that last answer make you laugh? Be honest.")
    elif not (view.ended or view.rolled_over):
        asked = next((beat.event.to for beat in reversed(view.story) if isinstance(beat.event, e.Asked)), None)
        in_turn = (view.suspects.index(asked) + 1) % 3 if asked else 0
        up = view.awaiting == "ask"
        kinds: list[tuple[str, Fields]] = [("A plain question", {}), ("“It says here that you…”", {"cites": True})]
        kinds += [(f"“How well do you know {name}?”", {"forces": name}) for name in view.suspects]
        yield Form(
            key="ask",
            title="Ask",
            move={"move": "ask"},
            prompt="Ask a question." if up else "",
            box="Questions only. “It says here that you…” cites the file. “How well do you know…?” forces a story.",
            picks=[
                _pick("To", ((name, {"to": name}) for name in view.suspects), start=in_turn),
                _pick("What did you ask?", kinds, start=0, only="aloud"),
            ],
            send="Ask",
            open=up,
            due=up,
        )
    if view.may_arrest:
        yield _button("arrest", "Arrest all three", "All three are implicated. This ends the game.", "Cuff them")


def _verdict(prompt: str) -> Form:
    options = [("HA! All six dice drop", {"laughed": True}), ("No laugh", {"laughed": False})]
    picks = [_pick("", options)]
    return Form(
        key="verdict", title="Verdict", move={"move": "verdict"}, prompt=prompt, picks=picks, send=None, due=True
    )


def _button(move: str, title: str, prompt: str, send: str) -> Form:
    return Form(key=move, title=title, move={"move": move}, prompt=prompt, send=send)


def _corrections(session: ThreesSession, view: View, seat: str | Role) -> Iterator[Form]:
    table = session.table
    if may_undo(session, seat):
        yield _button("undo", "Undo", "Take back your last move. It gives no fresh roll.", "Undo")
    if may_overrule(session, seat):
        if table.fresh_verdict:
            yield _button("flip", "Flip the verdict", "That was funny, or it wasn't.", "Flip it")
        if table.fresh_question and table.header.interrogator == "ai":
            yield _button("another_question", "Another question", "Throw this question out.", "Throw it out")
    lines = list(islice(_strikable(view), _STRIKABLE))
    if lines:
        prompt = "No reason needed, and it is gone for good."
        picks = [_pick("", lines)]
        yield Form(
            key="strike", title="Strike a line", move={"move": "strike"}, prompt=prompt, picks=picks, send="Strike it"
        )


def _strikable(view: View) -> Iterator[tuple[str, Fields]]:
    for beat in reversed(view.story):
        if isinstance(line := beat.event, e.Spoken) and line.text and not isinstance(line, e.Reported):
            yield f"{e.mover(line) or 'Interrogator'}: {one_line(line.text[:90])}", {"entry": beat.entry}


def may_overrule(session: ThreesSession, seat: str | Role) -> bool:
    """Any Suspect may overrule the AI. A person in the chair answers to nobody."""
    return session.table.header.interrogator == "ai" or seat is Role.INTERROGATOR


def may_undo(session: ThreesSession, seat: str | Role) -> bool:
    entry = session.table.undoable
    if entry is None:
        return False
    mover = e.mover(entry.events[0])
    return mover == seat if mover else may_overrule(session, seat)
