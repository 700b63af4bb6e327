"""The headless commands that use a model."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from companion.config.catalogue import BOTH_SIZES, SPEECH, STANDARD, VOICES, Model
from companion.config.embedded_model import as_typed, check_gguf, model_for
from companion.config.settings import load_settings, remember
from companion.config.style import Length
from companion.doctor import checkup
from companion.files.jsonl import Fields
from companion.headless.ask import ask as ask_once
from companion.headless.coach import coach as coach_once
from companion.headless.simulate import Simulation
from companion.leather.house_rules import load_house_rules
from companion.llm import embedded
from companion.llm.manager import ModelManager
from companion.llm.meter import Meter
from companion.packs.dealing import chosen_pack, classics, premises
from companion.problems import Problem
from companion.speech.backends import need_extra
from companion.threes.interrogator.interrogator import Interrogator
from engine.threes.terms import HouseRules, Rollover
from tui.cli.models import running_models
from tui.cli.pipes import answer_each, emit, show, tell


def ask(file: Path | None, length: Length, flags: dict[str, Any]) -> None:
    with _advised_models(flags) as (runner, models):
        interrogator, style = Interrogator(models), models.settings.style(length)

        def serve(fields: Fields) -> Fields:
            reply = runner.run(ask_once(interrogator, style, fields))
            if models.startup_error and reply["source"] == "deck":
                reply.setdefault("notice", models.startup_error)
            return reply

        answer_each(file, _metered(serve, models.meter))


def coach(file: Path | None, flags: dict[str, Any]) -> None:
    with running_models(load_settings(**flags)) as (runner, models):
        answer_each(file, _metered(lambda fields: runner.run(coach_once(models, fields)), models.meter))


def _metered(serve: Callable[[Fields], Fields], meter: Meter) -> Callable[[Fields], Fields]:
    def with_usage(fields: Fields) -> Fields:
        before = replace(meter)
        return serve(fields) | _usage(meter.since(before))

    return with_usage


def simulate(
    seeds: range, length: Length, partners: list[str], rollover: Rollover, as_json: bool, flags: dict[str, Any]
) -> None:
    async def play(seed: int, models: ModelManager) -> Fields:
        style, (pack, host) = models.settings.style(length), chosen_pack(models.settings)
        among = premises(style, pack, host) if pack else classics()
        return await Simulation(seed, style, models, tell).threes(partners, HouseRules(rollover=rollover), among)

    def summary(game: Fields) -> str:
        return f"in round {game['rounds']}; jailed: {', '.join(game['jailed']) or 'nobody'}"

    _play_each(seeds, play, None if as_json else summary, flags)


def simulate_runs(seeds: range, house_rules: Path | None, as_json: bool, flags: dict[str, Any]) -> None:
    async def play(seed: int, models: ModelManager) -> Fields:
        return await Simulation(seed, models.settings.style(), models, tell).leather(rules)

    def summary(run: Fields) -> str:
        return f"after {run['rounds']} Challenges; out: {', '.join(run['out']) or 'nobody'}"

    rules = load_house_rules(house_rules)
    _play_each(seeds, play, None if as_json else summary, flags)


def _play_each(
    seeds: range,
    play: Callable[[int, ModelManager], Coroutine[Any, Any, Fields]],
    summary: Callable[[Fields], str] | None,
    flags: dict[str, Any],
) -> None:
    with _advised_models(flags) as (runner, models):
        for seed in seeds:
            before = replace(models.meter)
            game = runner.run(play(seed, models))
            if summary:
                print(f"seed {seed}: {game['ending']} {summary(game)}", flush=True)
            else:
                emit(game | _usage(models.meter.since(before)))
        if models.meter.tokens:
            tell(f"Used {models.meter}.")


def doctor(flags: dict[str, Any]) -> bool:
    """Whether a game would play as configured."""

    async def examine() -> bool:
        ok = True
        async for finding in checkup(flags):
            show(str(finding))
            ok &= finding.verdict != "fail"
        return ok

    return asyncio.run(examine())


def download(name: str) -> None:
    load_settings()  # a broken config is better found before the download than after
    if name == "voice":
        need_extra()
        for each in SPEECH.values():
            _fetch(each)
        tell(f"The speech models are installed in {VOICES.path.parent}. `threes --voice` uses them.")
        return
    if name == "small":
        raise Problem(
            "The small model has been removed, because the written deck played better. "
            f"Run `threes download standard` for its successor. {BOTH_SIZES}"
        )
    if not embedded.has_runtime():
        raise Problem(embedded.NO_RUNTIME)
    model = model_for(as_typed(name))
    if model.own_file:
        check_gguf(model.own_file)
    else:
        if model is STANDARD and not model.installed:
            tell(BOTH_SIZES)
        _fetch(model)
    remember(embedded=model.key)
    tell(f"{model.name} is ready at {model.path}.")
    if not load_settings().uses_embedded:
        tell("A server or the deck is still chosen, and outranks it. Settings, in `threes`, changes that.")


def _fetch(model: Model) -> None:
    said = ""

    def report(doing: str, percent: int | None) -> None:
        nonlocal said
        if doing != said:  # a line of its own, since the bar is not drawn in a pipe or a log
            said = doing
            bar.console.out(f"{model.name}: {doing}…", highlight=False)
        bar.update(task, completed=percent or 0, visible=percent is not None)

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=100, visible=False)
        asyncio.run(embedded.download(model, report))


@contextmanager
def _advised_models(flags: dict[str, Any]) -> Iterator[tuple[asyncio.Runner, ModelManager]]:
    with running_models(load_settings(**flags)) as (runner, models):
        if models.advice:
            tell(models.advice)
        yield runner, models


def _usage(used: Meter) -> Fields:
    usage: Fields = {"prompt_tokens": used.prompt, "completion_tokens": used.completion}
    return {"usage": usage | ({"cost": round(used.cost, 8)} if used.cost else {})} if used.tokens else {}
