"""The shapes that real servers send, after their documentation and, for llama.cpp, a live one."""

import pytest
import tiktoken

from companion.llm.listing import overflow
from companion.llm.tokens import TokenCounter
from companion.threes.interrogator.interrogator import Interrogator
from tests.support.cases import case, story
from tests.support.games import CAST, T
from tests.support.servers import completion, delta, failure, stream, voiced

GOOD = "Why was the harpoon wet?"
CASE = case((T, "I polished my harpoon."))
USAGE = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 500}}
WORDY = story(*[[(name, f"I polished harpoon {number}. " * 20) for name in CAST] for number in range(5)])


def listing(**row):
    return {"/v1/models": {"data": [{"id": "nomic-embed-text"}, {"id": "big", **row}]}}


@pytest.mark.parametrize(
    "events",
    [
        [delta(role="assistant", content=None), delta(content=GOOD), delta("stop"), {"choices": [], "usage": USAGE}],
        [{"choices": [], "prompt_filter_results": []}, delta(content=GOOD), {**delta("stop"), "usage": USAGE}],
        [delta(content="", reasoning="Why?"), delta("stop", content=GOOD), {"choices": [], "usage": USAGE}],
        [b": keep-alive\r\n\r\n", delta(reasoning_content="Why?"), delta(content=GOOD), {"usage": USAGE}],
    ],
)
async def test_a_stream_is_read_with_its_usage(events):
    async with voiced(stream(*events, b"data: [DO", b"NE]\n\n")) as server:
        assert (await Interrogator(server.models).question(CASE)).text == GOOD
    assert str(server.models.meter) == "1,100 tokens"


@pytest.mark.parametrize(
    "pages",
    [
        listing(owned_by="llamacpp", meta={"n_ctx": 1536, "n_ctx_train": 8192, "n_params": 8e9}),
        listing(owned_by="vllm", max_model_len=1536),
        listing(owned_by="library") | {"/api/ps": {"models": [{"name": "big:latest", "context_length": 1536}]}},
        listing(owned_by="organization_owner")
        | {"/api/v1/models": {"models": [{"key": "big", "loaded_instances": [{"config": {"context_length": 1536}}]}]}},
    ],
    ids=["llama.cpp", "vLLM", "Ollama", "LM Studio"],
)
async def test_the_prompt_is_cut_to_the_context_that_the_server_really_has(pages):
    async with voiced(completion(GOOD), pages=pages, model=None) as server:
        await Interrogator(server.models).question(WORDY)
        client = server.models.client
    (sent,) = server.chats
    assert (sent["model"], client.context_tokens) == ("big", 1536)
    assert sum(client.count_tokens(message["content"]) for message in sent["messages"]) + sent["max_tokens"] < 1536
    assert "Speak only in questions" in sent["messages"][0]["content"]


@pytest.mark.parametrize(
    ("complaint", "context"),
    [
        ("request (3031 tokens) exceeds the available context size (2048 tokens), try increasing it", 2048),
        ("'max_tokens' is too large: 120. This model's maximum context length is 1500 tokens", 1500),
        ("the model is loaded with context length of only 1024 tokens", 1024),
        ("context_length_exceeded", 2048),
        ("Unsupported parameter: 'max_tokens'", None),
    ],
)
def test_an_error_may_give_the_context_size(complaint, context):
    assert overflow(complaint, 4096) == context


async def test_a_context_too_small_for_the_brief_does_without_the_examples():
    async with voiced(failure(400, "This model's maximum context length is 400 tokens"), completion(GOOD)) as server:
        assert (await Interrogator(server.models).question(CASE)).source == "model"
    assert [len(chat["messages"]) > 2 for chat in server.chats] == [True, False]


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({"model": "gpt-5.4-mini"}, "1,100 tokens, $0.0009"),
        ({"price_in": 100, "price_out": 1000, "cost_cap": 5}, "1,100 tokens, $0.20 of $5.00"),
        ({"cost_cap": 0}, "1,100 tokens"),
    ],
)
async def test_cost_is_shown_for_paid_models_only(settings, shown):
    async with voiced(completion(GOOD, usage=USAGE), **settings) as server:
        await Interrogator(server.models).question(CASE)
    assert str(server.models.meter) == shown


@pytest.mark.parametrize("cap", [{"token_cap": 3500}, {"cost_cap": 0.35, "price_in": 100, "price_out": 100}])
async def test_the_deck_takes_over_before_a_cap_is_passed(cap):
    async with voiced(completion(GOOD, usage=USAGE), **cap) as server:
        turns = [await Interrogator(server.models).question(CASE) for _ in range(5)]
    assert [turn.source for turn in turns] == ["model"] * 3 + ["deck"] * 2
    assert "cap of" in turns[-1].notice
    assert len(server.chats) == 3


async def test_usage_that_a_server_leaves_out_is_estimated_and_marked():
    async with voiced(completion(GOOD)) as server:
        await Interrogator(server.models).question(CASE)
    assert str(server.models.meter).startswith("~")
    assert server.models.meter.completion == len(GOOD) // 3 + 1


def test_tokens_are_estimated_until_tiktoken_has_its_vocabulary(monkeypatch):
    ranks = {bytes([n]): n for n in range(256)}
    bytewise = tiktoken.Encoding("bytes", pat_str=".", mergeable_ranks=ranks, special_tokens={})
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: bytewise)
    count = TokenCounter()
    assert count("<|endoftext|>") == 5
    count.load(wait=30)
    assert count("<|endoftext|>") == 13
