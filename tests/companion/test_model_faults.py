import pytest

from companion.cast.case import Case, Exchange, Statement
from companion.cast.interrogator import Interrogator
from companion.models.client import Client
from companion.models.fault import MAX_REQUESTS
from engine.text.questions import read_turn
from tests.support.games import CAST, CRIME, D, T
from tests.support.servers import completion, failure, serving

KEY = "sk-secret-key"
GOOD = "Why was the harpoon wet?"
CASE = Case(CRIME, CAST, [Exchange(D, "Where were you at midnight?", None, [Statement(T, "I polished my harpoon.")])])


async def turn(*replies, timeout=10, act=Interrogator.question, model="big"):
    requests = []

    def handle(request):
        requests.append(request.body)
        return replies[min(len(requests), len(replies)) - 1]

    with serving(handle) as url:
        client = Client(f"{url}/v1", KEY, model, 4096)
        result = await act(Interrogator(client, timeout), CASE)
        await client.close()
    assert len(requests) <= MAX_REQUESTS
    assert read_turn(result.text, CAST).legal
    assert KEY not in repr(result)
    return result, requests


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        (failure(401, f"bad key {KEY}"), "API key"),
        (failure(404), "--model"),
        (failure(429, **{"retry-after": 3600}), "429"),
        (failure(500, f"crashed on {KEY}", **{"retry-after": 0}), "500"),
        ((200, b"<html>Sign in</html>", {"content-type": "text/html"}), "OpenAI-compatible"),
        ((200, {"choices": {"a": 1}}, {}), "OpenAI-compatible"),
        ((200, b"[" * 100_000, {"content-type": "application/json"}), "OpenAI-compatible"),
        (failure(400, f"Could not read: {CRIME.text}"), "gave an error"),
        ((200, {"choices": []}, {}), "OpenAI-compatible"),
        ((200, b'{"choi', {"content-length": 99}), "Could not reach"),
        (completion(None), "not a question"),
        (completion("I can't help with that. Can I help with something else?"), "not a question"),
        (completion("Why did you"), "not a question"),
        (completion("Where were you at midnight?"), "repeated"),
        (completion("Why did you kidnap the tortoise?"), "Crime"),
    ],
)
async def test_the_deck_plays_and_says_why(reply, says):
    question, _ = await turn(reply)
    assert question.source == "deck"
    assert says in question.notice


async def test_a_stalled_server_is_given_up_on():
    question, _ = await turn(None, timeout=0.2)
    assert "0.2 s" in question.notice


@pytest.mark.parametrize(
    "wrapped",
    [
        f"<think>Who? Hm.</think>\n{GOOD}",
        f'**Interrogator:** "{GOOD}"',
        f"{GOOD}\nTony: It rained. Why?",
        f"Interesting. {GOOD}",
    ],
)
async def test_a_good_question_is_taken_out_of_its_wrapping(wrapped):
    question, _ = await turn(completion(wrapped))
    assert (question.text, question.source) == (GOOD, "model")


async def test_options_that_a_server_refuses_are_dropped():
    refusals = failure(400, "Use 'max_completion_tokens', not 'max_tokens'."), failure(400, "Bad 'temperature'.")
    question, requests = await turn(*refusals, completion(GOOD))
    assert question.source == "model"
    assert set(requests[-1]) == {"model", "messages", "max_completion_tokens"}


async def test_with_no_model_named_the_server_is_asked_for_one():
    listing = 200, {"data": [{"id": "nomic-embed"}, {"id": "llama-8b"}]}, {}
    _, requests = await turn(listing, completion(GOOD), model=None)
    assert requests[1]["model"] == "llama-8b"


@pytest.mark.parametrize(
    "line", ["priya, why?", "Where were you, Priya? And why?", "Priya, it says here that you hate cheese. Why?"]
)
async def test_a_line_that_calls_another_suspect_goes_to_them(line):
    question, _ = await turn(completion(line))
    assert question.to == "Priya"


@pytest.mark.parametrize(("reply", "source"), [("LAUGH: That was the tortoise.", "model"), ("Hard to say.", "deck")])
async def test_a_muddled_verdict_still_gives_a_legal_one(reply, source):
    verdict, _ = await turn(completion(reply), act=Interrogator.verdict)
    assert verdict.source == source
    assert "tortoise" not in verdict.text
