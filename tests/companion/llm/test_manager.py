"""`ModelManager.ask` gives a job's value, or the reason why the deck plays."""

import asyncio

import pytest

from companion.config.settings import Settings
from companion.llm.fault import TurnBudget, Unreachable
from companion.llm.manager import ModelManager, ModelResult
from tests.support.servers import completion, voiced


async def name(client, budget):
    return client.name


async def never_ends(client, budget):
    await asyncio.Event().wait()


@pytest.mark.parametrize(("model", "value"), [("big", "big"), ("smollm3", None)])
async def test_only_a_model_that_is_fit_for_the_job_is_asked(model, value):
    async with voiced(completion(""), model=model) as server:
        assert await server.models.ask(name, only_if=lambda client: not client.lightweight) == ModelResult(value)


async def test_a_job_for_a_strong_model_does_not_wait_for_the_embedded_one(monkeypatch):
    models = ModelManager(Settings())
    monkeypatch.setattr(models, "wait_for_startup", lambda: pytest.fail("It waited."))
    assert await models.ask(name, only_if=lambda client: True) == ModelResult()


async def test_the_deadline_is_a_fault_and_a_wait_that_runs_out_is_not():
    async with voiced(completion(""), model="smollm3") as server:
        assert "took over" in (await server.models.ask(never_ends, TurnBudget(0))).notice
        assert await server.models.ask(never_ends, max_wait=0) == ModelResult()


@pytest.mark.parametrize("restarts", [True, False])
async def test_a_broken_connection_is_tried_again_only_on_a_new_client(restarts):
    async with voiced(completion("")) as server:
        models, first, broke = server.models, server.models.client, Unreachable("It broke.")

        async def job(client, budget):
            if client is not first:
                return "again"
            if restarts:
                await models.connect(download=False)
            raise broke

        assert await models.ask(job) == (ModelResult("again") if restarts else ModelResult(fault=broke))
