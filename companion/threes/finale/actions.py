"""What each seat, and each spectator, can do in the finale."""

from collections.abc import Iterator, Set
from typing import get_args

from companion.session.actions import Action, Pick, Seat, Words, option
from companion.threes.finale.reveal import guesses
from engine.refusal import listed
from engine.text.plain import one_line
from engine.threes.terms import Closeness, Spectator
from engine.threes.view import View

_RULINGS: dict[Closeness, str] = {"exact": "Spot on", "near": "Close enough", "cold": "Nowhere near"}
_PASS = "Or send nothing, to pass."


def own_turns(view: View, me: str, *, free: bool) -> Iterator[Action]:
    up = free and me in view.up
    if view.finale == "last_words" and me in view.up:
        words = Words(placeholder=f"At any length. {_PASS}", optional=True)
        prompt = "You are going down. Any last words?"
        yield Action(key="last_words", title="Last words", prompt=prompt, fields=[words], due=up)
    if view.finale in ("last_words", "guessing") and me not in view.guessed:
        yield _guess(open_now=view.finale == "guessing", due=up and view.finale == "guessing")


def spectators_turns(view: View, spectator: Spectator) -> list[Action]:
    return [_guess(open_now=True, due=True)] * (view.finale == "guessing" and (spectator.id,) not in view.guessed)


def shared_turns(view: View, *, leads: bool) -> Iterator[Action]:
    """With `leads`, the table is waiting for somebody to move it on."""
    stage = view.finale
    guessing, last = stage == "guessing", stage == "guesses_shown"
    yield Action(
        key="skip",
        title="Show the guesses" if guessing else "Skip the last words",
        why_not="" if guessing or stage == "last_words" else "That comes after the ending.",
        help="without waiting for anyone else",
        button="Skip" * (not leads),
        prompt="The audience is still guessing." if leads else "Move on, without waiting for anyone else?",
        adds={"stage": "guesses_shown" if guessing else "guessing"},
        send="Show the guesses" if guessing else "Skip the last words",
        due=leads and guessing,
        confirm=True,
        shared=True,
    )
    yield Action(
        key="reveal",
        title="Reveal the Crime",
        why_not="That comes after the ending, and only once." * (stage in (None, "crime_shown")),
        help="what you did, and the closing report",
        prompt="So what did you do?" if last else "Reveal it now? There will be no more guesses.",
        adds={"stage": "crime_shown"},
        send="Reveal the Crime",
        due=leads and last,
        confirm=True,
        shared=True,
    )
    graded = guesses(view) if stage == "crime_shown" else []
    options = [
        option(f"{each.by}: {one_line(each.text)[:200]}", _ruling(each.closeness), entry=each.entry) for each in graded
    ]
    yield Action(
        key="regrade",
        title="Overrule a guess",
        why_not="" if options else "That comes once a guess and the Crime have both been shown.",
        help="it was nearer than that, or it wasn't",
        button="Overrule a guess",
        prompt="Which guess was judged unfairly?",
        fields=[Pick(options=options)],
        send="Overrule",
        shared=True,
    )


def all_have_guessed(view: View, audience: Set[str]) -> bool:
    return view.finale == "guessing" and not view.up and all((each,) in view.guessed for each in audience)


def waiting_for(view: View, audience: Set[str]) -> str:
    undecided = sum((each,) not in view.guessed for each in audience)
    guessers: list[Seat] = [*view.up, *[f"{undecided} in the audience"] * bool(undecided)]
    match view.finale:
        case "last_words":
            return f"Waiting for last words from {listed(view.up, 'and')}."
        case "guessing" if guessers:
            return f"Waiting for {listed(guessers, 'and')} to guess the Crime."
    return "" if view.finale == "crime_shown" else "Waiting for a player to reveal the Crime."


def _guess(*, open_now: bool, due: bool) -> Action:
    return Action(
        key="guess",
        title="Guess the Crime",
        why_not="" if open_now else "The guesses come after the last words.",
        prompt="Guess the Crime. It stays hidden until everyone has guessed." * open_now,
        fields=[Words(placeholder=f"What was done last night? {_PASS}", optional=True, speech=False)],
        send="Guess",
        due=due,
        ahead=not open_now,
    )


def _ruling(now: Closeness) -> Pick:
    options = [option(_RULINGS[each], closeness=each) for each in get_args(Closeness) if each != now]
    return Pick(prompt="How close was it really?", options=options)
