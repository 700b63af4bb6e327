"""What the hosted providers and Ollama do, in the words of their documentation and their users' reports."""

import asyncio
import threading

import pytest

from companion.config.providers import PROVIDERS
from companion.llm import prices
from companion.llm.fault import TurnBudget
from companion.llm.listing import ListedModel
from companion.llm.meter import Usage
from companion.llm.request_format import RequestOptions
from companion.threes.interrogator.interrogator import Interrogator
from tests.support.cases import case
from tests.support.commands import run
from tests.support.games import T
from tests.support.hosts import until
from tests.support.servers import completion, delta, failure, model_server, stream, voiced

GOOD = "Why was the harpoon wet?"
USAGE = {"prompt_tokens": 1000, "completion_tokens": 100}


async def ask(server):
    return await Interrogator(server.models).question(case((T, "I polished my harpoon.")))


def ollama(*names, remote=()):
    return {
        "/v1/models": {"data": [{"id": name, "owned_by": "library"} for name in names]},
        "/api/tags": {
            "models": [{"name": name, "remote_host": "https://ollama.com" * (name in remote)} for name in names]
        },
    }


@pytest.mark.parametrize("provider", [each for each in PROVIDERS if each.model], ids=lambda each: each.name)
def test_each_paid_preset_names_a_model_with_a_price(provider):
    assert 0 < prices.cost(Usage(1000, 100), provider.base_url, ListedModel(provider.model), None) < 0.01


@pytest.mark.parametrize(
    "usage",
    [
        {"prompt_tokens": 1000, "completion_tokens": 4, "total_tokens": 1120},
        {"prompt_tokens": 1000, "completion_tokens": 120, "completion_tokens_details": {"reasoning_tokens": 116}},
        {"prompt_tokens": 1000, "completion_tokens": 4, "completion_tokens_details": {"reasoning_tokens": 116}},
    ],
)
async def test_hidden_reasoning_is_counted_and_given_room_from_then_on(usage):
    def thinker(body):
        starved = body["max_tokens"] < 500
        return stream(delta("length" if starved else "stop", content="Why was" if starved else GOOD), {"usage": usage})

    async with voiced(thinker) as server:
        assert [(await ask(server)).text for _ in range(2)] == [GOOD, GOOD]
    assert (len(server.chats), server.models.meter.completion) == (3, 360)
    assert server.chats[0]["reasoning_effort"] == "none"


@pytest.mark.parametrize(
    ("model", "effort"),
    [("gpt-5.4-mini", "none"), ("gemini-3.5-flash-lite", "minimal"), ("openai/gpt-oss-20b", "low"), ("o4-mini", "low")],
)
async def test_the_first_request_asks_for_the_least_reasoning(model, effort):
    async with voiced(completion(GOOD), model=model) as server:
        await ask(server)
    (sent,) = server.chats
    assert (sent["reasoning_effort"], sent["max_tokens"] > 500) == (effort, effort != "none")
    assert "chat_template_kwargs" not in sent


@pytest.mark.parametrize(
    ("complaint", "takes"),
    [
        ("Unsupported value: 'reasoning_effort' does not support 'none'. Supported values are: 'low', 'high'.", "low"),
        ("`reasoning_effort` must be one of `low`, `medium`, or `high`", "low"),
        ("Reasoning is mandatory for this endpoint and cannot be disabled.", "minimal"),
        ("Budget 0 is invalid. This model only works in thinking mode.", "minimal"),
        ("Unrecognized request argument supplied: reasoning_effort", None),
        ("Request contains an invalid argument.", None),
    ],
)
async def test_a_refused_effort_is_raised_or_dropped_in_one_more_request(complaint, takes):
    async with voiced(
        lambda body: completion(GOOD) if body.get("reasoning_effort") == takes else failure(400, complaint)
    ) as server:
        assert [(await ask(server)).text for _ in range(2)] == [GOOD, GOOD]
    assert len(server.chats) == 3


async def test_a_refusal_of_something_else_does_not_turn_reasoning_back_on():
    async with voiced(failure(400), failure(400), completion(GOOD)) as server:
        assert [(await ask(server)).source for _ in range(2)] == ["deck", "model"]
    assert server.chats[-1]["reasoning_effort"] == "none"


NO_CREDIT = {"error": {"message": "Add credits.", "type": "insufficient_quota", "code": "credit_balance_exhausted"}}


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        ((429, NO_CREDIT, {}), "out of credit"),
        (stream(NO_CREDIT), "out of credit"),
        (failure(402, "This request requires more credits, or fewer max_tokens."), "out of credit"),
        (failure(400, "Your credit balance is too low to access the Anthropic API."), "out of credit"),
        (failure(400, "The response was filtered due to the prompt.", code="content_filter"), "content filter"),
        (stream({"choices": []}, delta(content="Why?"), {"choices": [{"finish_reason": "content_filter"}]}), "filter"),
        ((400, b'[{"error": {"message": "API key not valid."}}]', {"content-type": "application/json"}), "API key"),
    ],
)
async def test_a_fault_that_will_last_is_named_and_not_tried_again(reply, says):
    async with voiced(reply) as server:
        assert says in (await ask(server)).notice
    assert len(server.chats) == 1


@pytest.mark.parametrize(
    "refusal",
    [
        failure(400, "System role not supported"),
        failure(400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
        failure(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
        failure(500, "Conversation roles must alternate user/assistant/user/assistant/..."),
        stream({"error": {"message": "Error rendering prompt: Only user and assistant roles are supported!"}}),
    ],
)
async def test_a_server_with_no_system_role_gets_the_brief_as_the_users(refusal):
    def strict(body):
        roles = [message["role"] for message in body["messages"]]
        return completion(GOOD) if roles == (["user", "assistant"] * 20)[: len(roles)] else refusal

    async with voiced(strict) as server:
        assert [(await ask(server)).text for _ in range(2)] == [GOOD, GOOD]
    assert (len(server.chats), "Speak only in questions" in server.chats[-1]["messages"][0]["content"]) == (3, True)


@pytest.mark.parametrize(
    "model",
    ["claude-haiku-4-5", "anthropic/claude-haiku-4-5", "gemini-3.5-flash-lite", "o4-mini", "openai/gpt-5.4-mini"],
)
async def test_a_priced_model_behind_a_local_proxy_is_metered_and_capped(model):
    async with voiced(completion(GOOD, usage=USAGE), model=model) as server:
        await ask(server)
        assert server.models.meter.cost > 0
        server.models.meter.cost_cap = server.models.meter.cost
        assert "cap of" in (await ask(server)).notice


@pytest.mark.parametrize(
    ("model", "pages"),
    [("ours", {"/v1/models": {"data": [{"id": "ours", "owned_by": "openai"}]}}), ("kimi-k9:cloud", ollama("big"))],
)
async def test_a_cost_cap_stops_a_proxied_model_of_unknown_price(model, pages):
    async with voiced(completion(GOOD), model=model, pages=pages, cost_cap=1) as server:
        assert "price is unknown" in (await ask(server)).notice
    assert not server.chats


async def test_a_charge_that_a_proxy_reports_is_counted():
    async with voiced(completion(GOOD, usage=USAGE | {"cost": 0.25}), cost_cap=0.2) as server:
        assert [(await ask(server)).source for _ in range(2)] == ["model", "deck"]
    assert server.models.meter.cost == 0.25


@pytest.mark.parametrize("name", ["openai/gpt-oss-20b", "qwen3:8b", "Qwen3-Claude-distill", "mistral:latest"])
def test_a_model_of_your_own_is_free(name):
    assert prices.cost(Usage(1000, 100), "http://localhost:1234/v1", ListedModel(name), None) == 0


async def test_an_ollama_cloud_model_is_never_picked():
    cloud = "gpt-oss:120b-cloud", "glm-5:cloud", "copied:latest"
    async with voiced(completion(GOOD), pages=ollama(*cloud, "big:8b", remote=cloud[2:]), model=None) as server:
        await ask(server)
    assert server.chats[0]["model"] == "big:8b"
    async with voiced(completion(GOOD), pages=ollama(*cloud, remote=cloud[2:]), model=None) as server:
        assert "only cloud models" in (await ask(server)).notice
    assert {request.command for request in server.requests} == {"GET"}


async def test_a_slow_load_outlasts_the_turns_that_give_up_on_it():
    loaded = threading.Event()
    pages = ollama("big") | {"/api/generate": lambda body: loaded.wait(30) and (200, {}, {})}
    async with voiced(completion(GOOD), pages=pages, timeout=1) as server:
        assert ["still loading big" in (await ask(server)).notice for _ in range(2)] == [True, True]
        loaded.set()
        await server.models.client.load()
        assert (await ask(server)).text == GOOD
    posts = [request.path for request in server.requests if request.command == "POST"]
    assert posts == ["/api/generate", "/v1/chat/completions"]


def test_a_command_waits_for_the_load_and_says_so():
    pages = ollama("big") | {"/api/generate": lambda body: threading.Event().wait(3) or (200, {}, {})}
    with model_server(completion(GOOD), pages=pages) as server:
        story = b'{"crime": "arson", "suspects": ["Al", "Bo", "Cy"], "rounds": []}'
        done = run("ask", "--base-url", server.settings["base_url"], "--timeout", 2.5, data=story)
    assert (b"Ollama is loading big" in done.stderr, b"still loading" in done.stdout) == (True, False)
    assert server.chats


@pytest.mark.parametrize(("owner", "source"), [("mistralai", "deck"), ("vllm", "model")])
async def test_under_a_cap_a_published_price_counts_unless_the_server_runs_the_model_itself(owner, source):
    pages = {"/v1/models": {"data": [{"id": "mistral-large-2411", "owned_by": owner}]}}
    async with voiced(completion(GOOD), pages=pages, model=None, cost_cap=0) as server:
        assert (await ask(server)).source == source


async def test_a_paid_request_that_is_given_up_on_is_counted_and_a_refused_one_is_not():
    async with voiced(failure(401), model="o4-mini") as server:
        await ask(server)
    assert (len(server.chats), server.models.meter.tokens) == (1, 0)
    async with voiced(None, model="o4-mini", timeout=600) as server:
        interrogator = Interrogator(server.models)
        asking = asyncio.create_task(interrogator.question(case((T, "I polished my harpoon."))))
        await until(lambda: server.chats)
        asking.cancel()
        interrogator.stop_preparing()
        await until(lambda: server.models.meter.tokens)
    assert (server.models.meter.completion, server.models.meter.estimated) == (2000, True)


async def test_no_model_is_picked_while_ollama_cannot_say_which_are_its_own():
    async with voiced(completion(GOOD), pages=ollama("copied") | {"/api/tags": failure(500)}, model=None) as server:
        assert "in the cloud" in (await ask(server)).notice
    assert not server.chats


async def test_a_stream_needs_only_its_last_event_to_be_whole():
    async with voiced(stream(delta(content="the big swan"), b"data: [DONE]")) as server:
        assert (
            await server.models.client.reply([{"role": "user", "content": "Hi"}], TurnBudget(10), RequestOptions(50))
        ).text == "the big swan"
