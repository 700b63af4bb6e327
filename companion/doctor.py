"""Checks the set-up by using it: what is configured, what works, and what to do next."""

import asyncio
import os
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.config.catalogue import SPEECH
from companion.config.embedded_model import ASK, WITHDRAWN, to_play
from companion.config.providers import host_of, provider_at
from companion.config.settings import Settings, load_settings
from companion.files import home
from companion.judge.records import result_for
from companion.llm.fault import ModelFault
from companion.llm.keys import has_unused_key, key_for
from companion.llm.manager import ModelManager
from companion.llm.meter import Usage, dollars
from companion.packs.dealing import chosen_pack
from companion.problems import Problem
from companion.speech.backends import SpeechBackends
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.story.case import Case
from companion.threes.story.rounds import Exchange, Statement
from companion.threes.story.trail import with_notes
from prompts.load import STOCK_NAMES, crimes, personas

_SLOW_SECONDS = 8
_VOCABULARY_SECONDS = 3
_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "fail"]
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:5}{self.topic + ':':11}{self.text}"


async def checkup(flags: dict[str, Any]) -> AsyncIterator[Finding]:
    """It talks only to the server that is configured."""
    try:
        chosen_pack(settings := load_settings(**flags))
    except Problem as problem:
        yield Finding("fail", "Settings", str(problem))
        yield Finding("note", "Next", "Mend that, then run `threes doctor` again.")
        return
    findings = list(_configured(settings, flags))
    for finding in findings:
        yield finding
    models = ModelManager(settings)
    try:
        await models.start(download=False)
        async for finding in trial(models):
            findings.append(finding)
            yield finding
    finally:
        await models.close()
    if any(finding.verdict == "fail" for finding in findings):
        step = "Mend what failed, or change it under Settings in `threes`. The written deck can play meanwhile."
    elif models.needs_choice:
        step = "Run `threes download` for a model, or `threes` to play now."
    else:
        step = "Run `threes` and play."
    yield Finding("note", "Next", step)


async def trial(models: ModelManager) -> AsyncIterator[Finding]:
    """Has the model ask one real question."""
    settings, client = models.settings, models.client
    if client is None:
        yield _no_model(models)
        return
    if models.startup_error:
        yield Finding("note", "Model", models.startup_error)
    if settings.uses_embedded:  # in a game it reads the job's examples while the first answer is typed
        await Interrogator(models).question(_sample(settings, "well there was always that old zorb"))
    began, before = time.monotonic(), replace(models.meter)
    asked = await Interrogator(models).question(_sample(settings, "you know those big inflatable bananas"))
    took, used = time.monotonic() - began, models.meter.since(before)
    if asked.cause:
        yield Finding("fail", "Model", str(asked.cause))
        with suppress(ModelFault):
            if "(404)" in str(asked.cause) and (names := await model_names(models)):
                more = ", …" if len(names) > _NAMES_SHOWN else ""
                yield Finding("note", "It offers", ", ".join(names[:_NAMES_SHOWN]) + more)
        return
    yield Finding("ok", "Model", f"{client.name}, in {took:.1f} s: “{asked.text}”")
    if took > _SLOW_SECONDS:
        yield Finding("note", "Speed", "That is slow for a table. If it stays so, choose a smaller model.")
    source = "as the server says" if client.context_known else "assumed; context_tokens sets it"
    yield Finding("ok", "Context", f"{client.context_tokens:,} tokens, {source}")
    if not client.lightweight:
        await asyncio.to_thread(client.count_tokens.load, _VOCABULARY_SECONDS)
        if not client.count_tokens.exact:
            yield Finding("note", "Tokens", "tiktoken could not fetch its vocabulary, so prompt sizes are estimates")
    if result := _as_a_judge(models):
        yield result
    if refused := sorted(client.request_format.refused):
        yield Finding("note", "Options", f"it refuses {', '.join(refused)}, so Threes does without")
    if client.cost(Usage()) is None:
        yield Finding("note", "Cost", f"{used}; its price is unknown, so set price_in and price_out")
    else:
        yield Finding("ok", "Cost", f"{used} for that question{', free' * client.free}")


def _no_model(models: ModelManager) -> Finding:
    settings = models.settings
    if models.startup_error:
        return Finding("fail", "Model", models.startup_error)
    if settings.uses_embedded and (model := to_play(settings.embedded)):
        return Finding("fail", "Model", f"{model.name} is not installed. Run `threes download {model.key}`.")
    withdrawn = f". {WITHDRAWN}" * (settings.uses_embedded and settings.embedded == ASK)
    return Finding("note", "Model", f"none, so the written deck plays{withdrawn}")


def _as_a_judge(models: ModelManager) -> Finding | None:
    if models.client is None or models.settings.judge != "auto" or models.settings.uses_embedded or models.client.tiny:
        return None
    try:
        result = result_for(models.client)
    except Problem as problem:
        return Finding("note", "Laughs", str(problem))
    if result is None:
        return Finding("ok", "Laughs", "from the local scorer, until this model has been checked on its first use")
    why = "your ratings" if result.by == "ratings" else "the built-in check"
    return Finding("ok", "Laughs", f"from the local scorer {'and this model' if result.helps else 'alone'}, by {why}")


async def model_names(models: ModelManager) -> list[str]:
    """Raises ModelFault."""
    try:
        async with asyncio.timeout(min(models.settings.timeout, 10)):
            return sorted(model.name for model in await models.client.models()) if models.client else []
    except TimeoutError:
        raise ModelFault("The server did not list its models in time.") from None


def _configured(settings: Settings, flags: dict[str, Any]) -> Iterator[Finding]:
    path = home.config_file()
    yield Finding("ok", "Settings", f"{path}{'' if path.exists() else ' (not written yet, so the defaults apply)'}")
    yield _saves()
    installed = ", ".join(sorted(file.stem for file in home.models_folder().glob("*.gguf"))) or "no embedded model"
    yield Finding("ok", "Installed", f"{installed}, in {home.models_folder()}")
    if has_unused_key(settings):
        yield Finding("note", "OpenAI", "OPENAI_API_KEY is set, and is not used until you choose OpenAI in Settings")
    if settings.base_url and not settings.no_model:
        yield _server(settings, flags)
    caps = [f"{settings.token_cap:,} tokens"] if settings.token_cap is not None else []
    caps += [dollars(settings.cost_cap)] if settings.cost_cap is not None else []
    yield Finding("ok", "Limits", f"{settings.timeout:g} s a turn; {' and '.join(caps) or 'no cap'} for each run")
    avoid = f", avoiding {', '.join(settings.avoid)}" if settings.avoid else ""
    yield Finding("ok", "Style", f"{personas()[settings.persona].name}, rated {settings.rating}{avoid}")
    yield _sound(settings)


def _server(settings: Settings, flags: dict[str, Any]) -> Finding:
    url, provider = settings.address, provider_at(settings.address)
    exported = "OPENAI_BASE_URL" if os.getenv("OPENAI_BASE_URL") else None
    source = "--base-url" if "base_url" in flags else exported or "your settings"
    try:
        key = key_for(url, settings)
    except Problem as problem:
        return Finding("fail", "Server", str(problem))
    sent = f"with a key from {key.source}" if key else "with no key"
    return Finding("ok", "Server", f"{f'{provider.name} at ' if provider else ''}{host_of(url)}, from {source}, {sent}")


def _sound(settings: Settings) -> Finding:
    try:
        for model in SPEECH.values():
            SpeechBackends(settings).check(model)
    except Problem as problem:
        return Finding("fail" if settings.voice else "note", "Voice", str(problem))
    return Finding("ok", "Voice", f"push-to-talk is installed, and voices are {'on' if settings.voice else 'off'}")


def _saves() -> Finding:
    folder = home.saves_folder()
    try:
        with tempfile.TemporaryFile(dir=next(place for place in (folder, *folder.parents) if place.exists())):
            return Finding("ok", "Saves", f"{len(list(folder.glob('*.jsonl')))} in {folder}")
    except OSError as error:
        return Finding("fail", "Saves", f"Cannot write to {folder}: {error.strerror}. THREES_HOME moves it.")


def _sample(settings: Settings, answer: str) -> Case:
    """A round whose answer only a model can read."""
    cast, crime = STOCK_NAMES, crimes()[0]
    heard = Exchange(cast[0], crime.trail[0].questions[0], None, [Statement(cast[0], answer)])
    return with_notes(Case(crime, cast, [heard], style=settings.style()))
