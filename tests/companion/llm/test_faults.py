"""Whatever a server does, the turn is legal, takes six requests at most, and says what went wrong."""

import asyncio
import json
import socket
from email.utils import formatdate

import pytest

from companion.config.settings import Settings
from companion.llm.client import Client
from companion.llm.fault import MAX_REQUESTS
from companion.llm.manager import ModelManager
from companion.threes.interrogator.interrogator import Interrogator
from engine.text.questions import read_turn
from tests.support.cases import exchange, story
from tests.support.games import CAST, CRIME, T
from tests.support.jokes import marks
from tests.support.servers import KEY, completion, delta, endless, failure, stream, voiced

GOOD = "Why was the harpoon wet?"
CASE = story(exchange((T, "I polished my harpoon."), question="Where were you at midnight?"))


@pytest.fixture
def remote(monkeypatch):
    monkeypatch.setattr(Client, "local", False)


async def turn(*replies, act=Interrogator.question, **settings):
    async with voiced(*replies, **settings) as server:
        result = await act(Interrogator(server.models), CASE)
    assert len(server.requests) <= MAX_REQUESTS
    assert read_turn(result.text, CAST).legal
    assert KEY not in repr(result)
    return result, server


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        (failure(401, f"bad key {KEY}"), "API key"),
        (failure(404), "--model"),
        (failure(429, **{"retry-after": 3600}), "rate-limited"),
        (failure(429, **{"retry-after": formatdate(2**32, usegmt=True)}), "rate-limited"),
        (failure(429, code="insufficient_quota"), "out of credit"),
        (failure(500, f"crashed on {KEY}", **{"retry-after": 0}), "500"),
        ((502, b"<html><h1>Bad gateway</h1></html>", {"content-type": "text/html", "retry-after": 0}), "502. Check"),
        ((200, b"<html>Sign in</html>", {"content-type": "text/html"}), "OpenAI-compatible"),
        ((200, {"choices": {"a": 1}}, {}), "OpenAI-compatible"),
        ((200, b"[" * 100_000, {"content-type": "application/json"}), "OpenAI-compatible"),
        (failure(400, f"Could not read: {CRIME.text}"), "gave an error"),
        ((200, {"choices": []}, {}), "OpenAI-compatible"),
        ((200, b'{"choi', {"content-length": 99}), "broke off"),
        (stream(delta(content="Why was the")), "broke off"),
        (stream(delta(content="Why?"), b'data: {"choi'), "broke off"),
        (stream(delta(content="Why"), {"error": {"message": "out of memory"}}), "out of memory"),
        (stream(delta(content="Why"), b'error: {"message": "out of memory"}\n\n'), "out of memory"),
        ((200, b" " * 3_000_000, {"content-type": "application/json"}), "no end"),
        (endless(0), "no end"),
        (completion("", "length", reasoning_content="Hmm"), "thinking"),
        (completion("<think>Why was it wet?", "length"), "thinking"),
        (completion("<|channel>thought\nWhy was it wet?", "length"), "thinking"),
        (completion("Why was", "length"), "thinking"),
        (completion("Why was the harpoon", "content_filter"), "content filter"),
        (completion("Okay, let me think. What should I ask Tony about? Perhaps", "length"), "thinking"),
        ((500, {"error": "model requires more memory"}, {"retry-after": 0}), "more memory"),
        (completion("I apologize, but I cannot generate that. Is there anything else you want?"), "refused"),
        (completion("No. Would you like to discuss a different topic?"), "refused"),
        (completion("And where were you at midnight, Tony?"), "repeated"),
        (completion("A harpoon. In a bathtub. Why?"), "not a question"),
        (completion(None), "not a question"),
        (completion("I can't help with that. Can I help with something else?"), "refused"),
        (completion(None, refusal="No. Shall we chat?"), "refused"),
        (completion("Why did you"), "not a question"),
        (completion("Tony: I was asleep. Why would I lie?"), "not a question"),
        (completion("Where were you at midnight?"), "repeated"),
        (completion("So? Tony, where were you at midnight?"), "repeated"),
        (completion("Why did you kidnap the tortoise?"), "Crime"),
    ],
)
async def test_the_deck_plays_and_says_why(reply, says):
    question, _ = await turn(reply)
    assert question.source == "deck"
    assert says in question.notice
    assert "<" not in question.notice


@pytest.mark.parametrize("reply", [None, endless(0.02)], ids=["stall", "trickle"])
async def test_a_server_that_never_finishes_is_given_up_on(reply):
    question, _ = await turn(reply, timeout=0.4)
    assert "0.4 s" in question.notice


async def test_a_refused_connection_says_so():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        models = ModelManager(Settings(base_url=f"http://user:hunter2@127.0.0.1:{closed.getsockname()[1]}/v1"))
        await models.connect(download=False)
        question = await Interrogator(models).question(CASE)
        await models.close()
    assert "Could not reach 127.0.0.1" in question.notice
    assert "hunter2" not in question.notice


@pytest.mark.parametrize(
    "first",
    [
        failure(500),
        stream(delta(content="Why was")),
        completion("", "length"),
        completion("I can't help with that."),
        completion("Why did you kidnap the tortoise?"),
        completion("Where were you at midnight?"),
    ],
)
async def test_one_bad_reply_does_not_cost_the_model_its_turn(first):
    question, _ = await turn(first, completion(GOOD))
    assert (question.text, question.source, question.notice) == (GOOD, "model", None)


async def test_retry_after_is_obeyed_within_a_turn_and_across_turns():
    _, server = await turn(failure(429, **{"retry-after": 0.3}), completion(GOOD))
    assert server.requests[-1].at - server.requests[-2].at >= 0.3
    async with voiced(failure(429, **{"retry-after": 600})) as server:
        notices = [(await Interrogator(server.models).question(CASE)).notice for _ in range(3)]
    assert len(server.chats) == 1
    assert "rate-limited" in notices[-1]


@pytest.mark.parametrize(
    "wrapped",
    [
        f"<think>Who? Hm.</think>\n{GOOD}",
        f"The template opened my thoughts. Why?</think>{GOOD}",
        f'**Interrogator:** "{GOOD}"',
        f"Inspector Graves (sighing): {GOOD}",
        f"{GOOD}\nTony: It rained. Why?",
        f"{GOOD}\n**Tony** (nervous): It rained?",
        f"{GOOD} Tony shrugs. Was it the rain?",
        f"Interesting. {GOOD}",
        f"<thinking>Who is it?</thinking>{GOOD}",
        f"[THINK]Who is it?[/THINK]{GOOD}",
        f"<|channel|>analysis<|message|>Who?<|end|><|channel|>final<|message|>{GOOD}<|return|>",
        f'Sure! Here\'s my next question for Tony:\n\n"{GOOD}"',
        f'{GOOD} Tony replies, "Why would I know?"',
        f"{GOOD} Tony - What harpoon?",
        f"{GOOD} {GOOD} {GOOD}",
        f"<|channel>thought\nShould I ask about the sea?<channel|>{GOOD}<turn|>",
        f"<|channel>thought\n<channel|>{GOOD}",
        f"{GOOD}<end_of_turn>\n<start_of_turn>user\nWhat harpoon?",
        *(f"{GOOD} {end}\n" for end in ("<|im_end|>", "</s>", "<|eot_id|><|end_of_text|>", "<｜end▁of▁sentence｜>")),
        *(f"{GOOD}{mark}" for mark in ("*", " *", "**", '"', "”", "'", '"*')),
        *(f"{mark}{GOOD}" for mark in ("*", '"', "“", 'Interrogator: "')),
        f"1. {GOOD}\n2. Who are you?",
        json.dumps({"reasoning": "Will it sting?", "question": GOOD}),
        f"```json\n{json.dumps({'to': T, 'question': GOOD})}\n```",
    ],
)
async def test_a_good_question_is_taken_out_of_its_wrapping(wrapped):
    question, _ = await turn(completion(wrapped))
    assert (question.text, question.source) == (GOOD, "model")


async def test_a_key_that_a_server_says_back_is_not_shown():
    question, _ = await turn(completion(f"Is the harpoon called {KEY}?"))
    assert question.text == "Is the harpoon called [key]?"


def picky(body):
    """Refuses one option at a time, in OpenAI's words."""
    for option, message in {
        "max_tokens": "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
        "temperature": "Unsupported value: 'temperature' does not support 0.9 with this model.",
        "stream_options": "Unrecognized request argument supplied: stream_options",
        "response_format": "This model does not support json_schema.",
    }.items():
        if option in body:
            return failure(400, message)
    return marks(9, if_laughing="A harpoon?") if "JSON" in body["messages"][-1]["content"] else completion(GOOD)


async def test_options_that_a_server_refuses_are_dropped_and_stay_dropped(remote):
    async with voiced(picky, judge="blend") as server:
        interrogator = Interrogator(server.models)
        assert (await interrogator.question(CASE)).source == "model"
        assert set(server.chats[-1]) == {"model", "messages", "max_completion_tokens", "stream", "reasoning_effort"}
        verdict = await interrogator.verdict(CASE)
        assert (verdict.laughed, verdict.text, verdict.source) == (True, "A harpoon?", "model")
        before = len(server.requests)
        await interrogator.verdict(CASE)
        await interrogator.question(CASE)
        assert len(server.requests) == before + 2


async def test_a_model_that_reasons_is_given_room_and_asked_not_to():
    def reasoner(body):
        return (
            completion(GOOD, reasoning="Hm.") if body["max_tokens"] > 500 else completion("", "length", reasoning="H")
        )

    question, server = await turn(reasoner)
    assert question.source == "model"
    assert server.chats[-1]["reasoning_effort"] == "none"


@pytest.mark.parametrize(
    "line",
    [
        "priya, why?",
        "Priya: why did you run?",
        "Where were you, Priya? And why?",
        "Priya, it says here that you hate cheese. Why?",
    ],
)
async def test_a_line_that_calls_another_suspect_goes_to_them(line):
    question, _ = await turn(completion(line))
    assert question.plan.to == "Priya"


@pytest.mark.parametrize(("reply", "says"), [(failure(500, **{"retry-after": 0}), "500"), (completion("Hm."), "not a")])
async def test_six_requests_cover_the_preparation_and_the_verdict_too(reply, says):
    answers = [
        (name, f"I polished {thing}.") for name, thing in zip(CAST, ("a tuba", "a goat", "a harpoon"), strict=True)
    ]
    async with voiced(reply) as server:
        interrogator = Interrogator(server.models)
        for said in range(3):
            await interrogator.prepare(story(answers[:said]))
        await interrogator.verdict(story(answers))
        assert says in (await interrogator.question(story(answers))).notice
    assert len(server.requests) <= MAX_REQUESTS


async def test_a_server_that_is_still_loading_is_asked_for_its_model_again():
    pages = {"/v1/models": failure(503, "Loading model", **{"retry-after": 0})}
    async with voiced(
        lambda body: completion(GOOD) if body["model"] == "big" else failure(404), pages=pages, model=None
    ) as server:
        assert (await Interrogator(server.models).question(CASE)).source == "deck"
        pages["/v1/models"] = {"data": [{"id": "big"}]}
        assert (await Interrogator(server.models).question(CASE)).source == "model"


async def test_a_limit_on_the_reply_is_kept_to():
    def capped(body):
        return completion(GOOD) if body["max_tokens"] <= 100 else failure(400, "max_tokens must be at most 100")

    assert (await turn(capped))[0].source == "model"


async def test_a_model_that_is_changed_mid_reply_hands_over_the_turn():
    async with voiced(endless(0.02), completion(GOOD)) as server:
        asking = asyncio.create_task(Interrogator(server.models).question(CASE))
        while not server.chats:
            await asyncio.sleep(0.01)
        await server.models.connect(download=False)
        assert (await asking).text == GOOD


@pytest.mark.parametrize(
    "line",
    ["*sighs* Why was the harpoon wet?", "*leans in* Why was the h*rpoon wet?", 'Why do you call the harpoon "Sally"?'],
)
async def test_marks_that_have_their_partners_stay(line):
    assert (await turn(completion(line)))[0].text == line
