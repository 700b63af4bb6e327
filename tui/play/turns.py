"""The step that the game is waiting on."""

from dataclasses import replace
from functools import partial

from companion.threes import choices
from companion.threes.readings import read_answer, read_question
from companion.threes.saved import SavedThrees
from companion.threes.session import ThreesSession
from engine.refusal import listed
from engine.threes import moves as m
from engine.terms import Role
from engine.threes.view import View
from tui.play import aloud, recollection
from tui.play.drafting import Draft
from tui.play.steps import Choose, Step, Write, pick_move

INTERROGATOR = "INTERROGATOR"


def thinking(session: ThreesSession, name: str | None) -> Step:
    if session.judge == "audience":
        tally = f"{session.audience.laughing} so far, and it takes {session.audience.needed}."
        return Step(title="AUDIENCE", prompt="Was that funny? Laugh now.", hint=tally)
    doing = "is keeping a very straight face…" if session.view.awaiting == "verdict" else "is studying the file…"
    return Step(
        title=(name or INTERROGATOR).upper(), prompt=doing, hint="Esc stops waiting, and draws from the written deck."
    )


def speaking(name: str) -> Step:
    return Step(who=name, prompt="has the floor…", hint="Esc hurries them along. You can type meanwhile.")


def on_phones(session: ThreesSession, here: tuple[str, ...]) -> Step | None:
    """A wait, if the move is not this keyboard's to make."""
    view, hint = session.view, "F9 shows the room code, and can free a seat."
    if not view.up:
        away = Role.INTERROGATOR in session.remote
        return Step(title=INTERROGATOR, prompt="has the floor, on their phone.", hint=hint) if away else None
    if set(view.up) & set(here):
        return None
    first, *rest = (name for name in view.up if name in view.people)
    if view.awaiting != "answer" or view.forced_about:
        return Step(who=first, prompt="has the floor, on their phone.", hint=hint)
    prompt = f"or {listed(rest)}: whoever is first." if rest else f"answers in {choices.length(view, first)}."
    return Step(who=first, prompt=prompt.replace("your", "their"), owes=choices.duty(view, first), hint=hint)


def awaited(session: ThreesSession, draft: Draft, out_loud: bool) -> Step:
    """The step that a person must take next."""
    table, view = session.table, draft.view
    match view.awaiting:
        case "ask":
            return _question(draft, out_loud)
        case "verdict":
            return _verdict(session)
        case "shift":
            return _shift(table, view)
        case "finish_recall":
            return recollection.finish(table, view)
        case "side":
            return pick_move(choices.side(view), view.up[0])
        case "testify":
            return _testimony(view, draft.speaker)
    return recollection.begin(table, view, draft.speaker) if view.forced_about else _answer(draft, out_loud)


def how_many(answer: m.Answer) -> Choose:
    counts = [(f"{n} sentence{'s' * (n > 1)}", answer.model_copy(update={"confirmed_count": n})) for n in range(1, 7)]
    return pick_move(choices.Fork("The punctuation was a guess. How many sentences did you say?", [*counts]), answer.by)


def _answer(draft: Draft, out_loud: bool) -> Write:
    view, name = draft.view, draft.speaker
    prompt = f"Answer in {choices.length(view, name)}."
    for other in (each for each in view.up if each != name):
        if other in draft.here:
            prompt += f" Or Tab, and {other} goes first."
        else:
            prompt += f" {other} {'may get in first' if other in view.people else 'wants the last word'}."
    step = Write(
        who=name,
        prompt=prompt,
        owes=choices.duty(view, name),
        placeholder="Who had the Means, a Motive or the Opportunity?"
        if view.owes_implication
        else "Speak to the Interrogator. Enter sends.",
        then=draft.answer,
        read=lambda text: read_answer(view, draft.answer(text)),
    )
    return replace(step, then=partial(aloud.whom, view, name)) if out_loud else step


def _question(draft: Draft, out_loud: bool) -> Write:
    step = Write(
        title=INTERROGATOR,
        prompt=f"Ask {draft.speaker} a question. Tab picks another Suspect.",
        owes="Ctrl+P can arrest all three." if draft.view.may_arrest else "",
        placeholder="Questions only. F4 shows you the Crime.",
        then=draft.ask,
        read=lambda text: read_question(draft.view, draft.ask(text)),
    )
    return (
        replace(step, then=partial(aloud.what_kind, draft.view, draft.speaker, title=INTERROGATOR))
        if out_loud
        else step
    )


def _verdict(session: ThreesSession) -> Choose:
    own = session.judge == "interrogator"
    return Choose(
        title=INTERROGATOR if own else "TABLE",
        prompt="Did that last answer make you laugh? Be honest." if own else choices.DID_IT_LAND,
        options=[
            ("No, I kept a straight face" if own else "No", partial(session.verdict, False)),
            ("Yes: all six dice drop by one (Ctrl+L)", partial(session.verdict, True)),
        ],
    )


def _shift(table: SavedThrees, view: View) -> Choose:
    assert view.shift
    name, accuser = view.shift.die
    if view.shift.faces is None:
        look = ("Everyone else, look away: show me", lambda: _shift(table, table.view(name)))
        return Choose(who=name, prompt=f"Your covered die toward {accuser} must move.", options=[look])
    return pick_move(choices.shift(view), name, "That die is also a number of sentences you may say.")


def _testimony(view: View, name: str) -> Write:
    return Write(
        who=name,
        prompt=choices.testimony(view),
        placeholder="Put the whole night together. Spare nothing.",
        then=lambda text: m.Testify(by=name, text=text),
    )
