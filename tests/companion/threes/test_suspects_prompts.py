"""What reaches an AI Suspect's model, and what becomes of a bad reply."""

import asyncio
import json

import pytest

from companion.config.settings import Settings
from companion.llm.client import Client
from companion.llm.manager import ModelManager
from companion.llm.meter import Meter
from companion.llm.reply import ReplyText
from companion.threes.suspects import drafting
from companion.threes.suspects.drafting import ask_for
from engine.text.sentences import count_sentences
from engine.threes import moves as m
from engine.threes.terms import Notes
from prompts.load import characters, crimes
from tests.support.games import CAST, D, P, T, aloud, ask, game, say, turn
from tests.support.servers import completion, delta, endless, failure, stream, voiced


@pytest.fixture
async def prompts(monkeypatch):
    """Plays with the deck, and keeps what either kind of model would have been sent."""
    sent, models = [], ModelManager(Settings())
    models.client = Client(Settings(base_url="http://localhost:9/v1", model="big"), Meter(None, None))
    models._startup_done.set()

    async def listen(client, draft, budget):
        for client.model in ("SmolLM3-3B", "big"):
            await ask_for(client, draft, None, budget, bool)

    async def keep(messages, *rest):
        sent.append(json.dumps(messages, ensure_ascii=False))
        return ReplyText("")

    monkeypatch.setattr(models.client, "reply", keep)
    monkeypatch.setattr(models.client, "probe", lambda budget: asyncio.sleep(0))

    monkeypatch.setattr(drafting, "draft_answer", listen)
    yield sent, models
    await models.close()


async def through_every_kind_of_turn(played, models):
    async def ai_turns():
        while ai := [name for name in played.state.up if name != D]:
            played.play(await turn(played, ai[0], models=models).move())
            if D in played.state.up and played.state.awaiting == "shift":
                return

    played.play(m.Cover(by=D))
    questions = [
        (T, "Why is the swan wet?"),
        (P, "It says here that you sued a piano. Why?"),
        (T, "How well do you know Priya?"),
    ]
    for to, text in questions:
        ask(played, to, text)
        await ai_turns()
        aloud(played, D)
        played.play(m.Verdict(laughed=False))
    played.play(m.RollOver(by=P, on=D))
    await ai_turns()
    assert played.state.ended or played.state.up == (D,)


async def test_neither_the_crime_nor_a_covered_die_makes_any_difference_to_a_prompt(prompts):
    sent, models = prompts
    seen = set()
    # Douglas's two dice come first. None of these gives him a bond, which would be public.
    for crime, covered in zip(crimes(), ("45", "54", "66", "44"), strict=False):
        sent.clear()
        await through_every_kind_of_turn(game(f"{covered}2323", crime=crime.text, ai_suspects=(P, T)), models)
        assert len(sent) >= 16
        assert not any(secret in each for each in sent for secret in (crime.text, *crime.exhibits))
        seen.add(tuple(sent))
    assert len(seen) == 1


async def test_a_brief_holds_its_own_secret_and_claims_and_no_struck_line(prompts):
    sent, models = prompts
    played = game("111111")
    ask(played)
    say(played, D, "I hid a lobster.")
    say(played, P, "I was in the sauna with a trombone.")
    aloud(played, T)
    played.play(m.Verdict(laughed=False))
    ask(played)
    say(played, D, "I married a walrus.")
    played.play(m.Strike(entry=played.head))
    await turn(played, P, models=models).move()
    assert "sauna with a trombone" in sent[1]
    assert "walrus" not in "".join(sent)
    assert [key for key, each in characters().items() if each.secret in sent[1]] == ["maureen"]


async def answered(*replies, count=3, **settings):
    played, shown = game(f"12{count}{count}45"), []
    ask(played, P, "Why did my officers find the swan in your bath?")
    async with voiced(*replies, **settings) as server:
        spoken = turn(played, P, models=server.models)
        spoken.on_words = shown.append
        move = await spoken.move()
    played.play(move)
    assert all(move.text.startswith(each) for each in shown)
    assert [count_sentences(each, CAST).best for each in shown] == list(range(1, count + 1))
    return move, spoken.notice, server.chats


GOOD = "The swan needed a wash. I used my best soap. It bit me twice."


@pytest.mark.parametrize(
    "replies",
    [
        [f"{GOOD} Then it left. It took the towel."],
        ["The swan needed a wash.", "I used my best soap.", "It bit me twice."],
        ['Priya: "The swan needed a wash. I used my best soap. It bit me twice."'],
        ["1. The swan needed a wash.\n2. I used my best soap.\n3. It bit me twice."],
        ["The swan needed a wash.\nTony: I saw it all.", "I used my best soap. It bit me twice."],
        ['The swan needed a wash. Tony said, "I love that bird."', "I used my best soap. It bit me twice."],
        ["The swan needed a wash. Tony, tell him!", "I used my best soap. It bit me twice."],
        ["The swan needed a wash. I used my best soap. It bit me on the", "It bit me twice."],
        ["The swan needed a wash. Tony had a crowbar.", "I used my best soap. It bit me twice."],
        ["The swan needed a wash.", GOOD],
        ["My officers found the swan.", GOOD],
        ["Yes, and t" + GOOD[1:]],
        ["There is no swan. I deny it. Go away.", GOOD],
        ["I'm sorry, but as an AI I cannot do that.", GOOD],
        ["<think>Three sentences. About a swan.</think>" + GOOD],
    ],
)
async def test_a_wrong_reply_is_stopped_and_carried_on_from_its_last_good_sentence(replies):
    move, notice, _ = await answered(*map(completion, replies))
    assert (move.text, move.source, notice) == (GOOD, "model", None)


async def test_it_does_not_contradict_what_it_has_claimed():
    played = game("121145")
    ask(played, P)
    say(played, P, "I have never touched a trombone.")
    aloud(played, D, T)
    played.play(m.Verdict(laughed=False))
    ask(played, P, "Why is the swan wet?")
    replies = ("I hit the swan with my trombone.", "The swan needed a wash.")
    async with voiced(*map(completion, replies)) as server:
        assert (await turn(played, P, models=server.models).move()).text == replies[1]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (None, "took over"),
        (failure(401), "key"),
        (endless(0.01), "deck"),
        (completion("As an AI, I cannot play."), "broke character"),
        (stream(delta(content="The swan needed a wash. I us")), "finishes"),
    ],
)
async def test_the_deck_finishes_what_a_failing_model_began(reply, cause):
    move, notice, chats = await answered(reply, count=4, timeout=1.5)
    assert move.source == "deck"
    assert cause in notice
    assert len(chats) <= 6


@pytest.mark.parametrize(
    ("lines", "opens"), [({}, "The swan needed a wash."), ({"answer": ("It dived.",)}, "It dived.")]
)
async def test_a_lightweight_model_gives_one_sentence_and_only_where_none_was_written(lines, opens):
    played = game("123345", ai_suspects=(P,))
    played.play(m.Ask(to=P, text="Why is the swan wet?", notes=Notes(lines=lines)))
    async with voiced(completion(GOOD), model="SmolLM3-3B") as server:
        move = await turn(played, P, models=server.models).move()
    played.play(move)
    assert move.text.startswith(opens)
    assert "soap" not in move.text
    assert (len(server.chats), move.source) == ((0, "deck") if lines else (1, "model"))
