"""From the ending to the next game."""

import json

import pytest

from companion.config.settings import Settings
from companion.export.export import exported
from companion.export.formats import FORMATS
from companion.games import case_file, resume
from companion.session.room_state import RoomState
from companion.threes.finale.closeness import closeness
from companion.threes.finale.reveal import guesses
from companion.threes.setup import again, start
from engine.refusal import Refusal
from engine.terms import Role
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.terms import Spectator
from prompts.load import Crime, deck, personas
from tests.support.commands import run
from tests.support.games import CAST, CRIME, D, P, T, ask, say, solo, table
from tests.support.sessions import let_the_ai_move, logged, session_of

NEAR, COLD = "We stole an ancient turtle and went dancing with it.", "We forged a painting."
FAN = Spectator(id="fan", name="Zed")


def told(session):
    return "\n".join("".join(text for text, _ in each.parts) for each in session.transcript({}))


def cards(kind):
    return [card.split("{")[0] for card in (*deck().cards[kind], *personas()["graves"].cards[kind])]


async def confessed(played=None, text="It was us."):
    ask(played := played or table())
    session = await session_of(played)
    session.submit(D, {"move": "confess", "with": P, "text": text})
    return session


@pytest.mark.parametrize(
    ("guess", "expected"),
    [
        ("we posted the mayor to peru", "exact"),
        ("We mailed somebody abroad.", "near"),
        ("Did we ship a politician to South America?", "near"),
        ("We flooded the hotel.", "cold"),
        ("We ate the mayor's sandwich.", "cold"),
        ("no idea", "cold"),
        ("🦩", "cold"),
    ],
)
def test_a_paraphrase_is_near_and_another_deed_is_not(guess, expected):
    assert closeness(guess, Crime(text="You posted the mayor to Peru.")) == expected


def test_the_headless_referee_plays_the_finale():
    opening = [
        {"move": "start", "suspects": CAST, "seed": 1, "crime": "You posted the mayor to Peru."},
        {"move": "ask", "to": D, "text": "Well?"},
        {"move": "confess", "by": D, "with": P},
    ]
    finale = [
        {"move": "guess", "by": T, "text": "We mailed somebody abroad."},
        {"move": "last_words", "by": P, "text": "Feed my ferns."},
        {"move": "guess", "by": D, "text": "Arson.", "closeness": "exact"},
        {"move": "guess", "by": D, "text": "Fraud."},
        {"move": "last_words", "by": T, "text": "Bye."},
    ]
    script = [*opening, *finale, opening[0] | {"crime": ""}, *opening[1:], finale[0]]
    replies = list(
        map(json.loads, run("referee", data="\n".join(map(json.dumps, script)).encode()).stdout.splitlines())
    )
    assert [(each.get("closeness"), each.get("rule"), each["awaiting"]) for each in (*replies[3:8], replies[-1])] == [
        ("near", None, None),
        (None, None, None),
        ("cold", None, None),
        (None, "out_of_turn", None),
        (None, "out_of_turn", None),
        (None, "bad_input", None),
    ]


async def test_the_whole_finale_is_played_in_order_and_is_all_in_the_case_file():
    session = await confessed()
    session.follow_room(RoomState(hosted=True, audience=frozenset({FAN.id})))
    session.submit(D, {"move": "last_words", "text": "Feed my *waves* ferns."})
    session.submit(P, {"move": "last_words", "text": ""})
    for name, guess in zip(CAST, (COLD, NEAR, ""), strict=True):
        session.submit(name, {"move": "guess", "text": guess})
    assert (session.waiting, NEAR in told(session)) == ("Waiting for 1 in the audience to guess the Crime.", False)
    session.submit(FAN, {"move": "guess", "text": CRIME.text})
    assert (session.view.crime, f"Priya: {NEAR}" in told(session), session.actions(FAN)) == (None, True, [])
    session.submit(T, {"move": "reveal", "stage": "crime_shown"})
    assert [(each.by, each.closeness) for each in guesses(session.view)] == [("Zed", "exact"), (P, "near"), (D, "cold")]
    report = await session.report()
    for form in FORMATS:
        written = exported(case_file(session.table.file.path), form).decode().replace("\\", "")
        assert all(words in written for words in ("ferns", NEAR, "was close", report[:12]))


@pytest.mark.parametrize(
    ("text", "kind"), [("It was all my idea.", "confession"), (f"Fine. {NEAR} Sorry.", "too_close")]
)
async def test_the_interrogator_reacts_and_notices_an_account_that_all_but_says_it(text, kind):
    ask(played := table())
    session = await session_of(played)
    session.open()
    session.submit(D, {"move": "confess", "with": P, "text": text})
    (reaction,) = logged(played, e.Remarked)
    assert reaction.text.startswith(tuple(filter(None, cards(kind)))) or reaction.text.startswith((D, P))
    assert not guesses(session.view)
    session.submit(D, {"move": "reveal", "stage": "crime_shown"})
    assert [each.credit for each in guesses(session.view)] == ["all but said it in their confession"] * (
        kind == "too_close"
    )
    session.close()


async def test_ai_suspects_have_last_words_and_guess_without_knowing():
    session = await confessed(solo())
    session.submit(D, {"move": "last_words", "text": "Bye."})
    while session.turns.turn:
        assert session.table.view(P).crime is None
        await let_the_ai_move(session)
    assert session.up == [D]
    session.submit(D, {"move": "guess", "text": COLD})
    assert [each.by for each in logged(session.table, e.LastWordsSaid) if each.text] == [D, P]
    assert len({each.text for each in logged(session.table, e.Guessed) if each.text}) == 3


async def test_two_people_who_skip_at_once_skip_one_step_and_a_saved_finale_resumes():
    session = await confessed()
    skip = {"move": "skip", "stage": "guessing", "after": session.table.head}
    session.submit(D, skip)
    session.submit(T, skip)
    session.submit(T, {"move": "guess", "text": NEAR})
    session.close()
    resumed = await session_of(resume(session.table.file.path))
    assert (resumed.view.finale, set(resumed.up)) == ("guessing", {D, P})


@pytest.mark.parametrize(("hosted", "reopens"), [(True, False), (False, True)])
async def test_only_a_keyboard_on_its_own_can_undo_once_the_crime_is_known(hosted, reopens):
    session = await confessed()
    session.follow_room(RoomState(hosted=hosted))
    session.submit(T, {"move": "reveal", "stage": "crime_shown"})
    if reopens:
        session.submit(D, {"move": "undo"})
    else:
        with pytest.raises(Refusal, match="ending stands"):
            session.submit(D, {"move": "undo"})
    assert (session.view.ended is None) == reopens


@pytest.mark.parametrize("on_phones", [False, True])
async def test_the_next_game_keeps_the_seats_and_calls_back_to_this_one(on_phones):
    ask(played := solo())
    say(played, D, "I hid a lobster in the piano.")
    played.play(m.Confess(by=D, accomplice=P))
    played.close()
    settings = Settings(no_model=True)
    following = start({}, {"1": D}, settings) if on_phones else again(played, settings)
    session = await session_of(following)
    session.open()
    (greeting,) = logged(following, e.Remarked)
    assert list(following.header.characters.values()) == ["maureen", "brody"]
    assert following.view(Role.INTERROGATOR).crime != CRIME.text
    assert f"Last time: {CRIME.text} Douglas and Priya go down" in told(session)
    assert any(word in greeting.text for word in ("lobster", "piano", D))
    session.close()
    assert start({}, {"1": "Ada"}, settings).header.previously is None
