"""A model drafts a pack from one line. It writes a line at a time, and each must pass `threes pack check`."""

import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from companion.config.style import Style
from companion.files.jsonl import Fields
from companion.llm.client import Client
from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager
from companion.llm.request_format import RequestOptions
from companion.packs.checking import doubts, mistakes
from companion.packs.finding import shipped
from companion.packs.pack import Pack
from companion.problems import Problem
from companion.story.cards import fill
from companion.story.details import keywords
from companion.story.prompting import limits, run_prompt
from companion.threes.interrogator.drafting import trail
from companion.threes.interrogator.vetting import out_of_character
from companion.threes.story.case import Case
from engine.chance import pick, shuffled
from engine.terms import MAX_NAME
from engine.text.plain import one_line
from prompts.load import STOCK_NAMES, Crime, Prompt, read

_CRIMES, _FACTS, _QUESTIONS, _TRIES = 5, 5, 4, 4
_MAX_IDEA = 200
_SECONDS = 60  # for a line; nobody is waiting at a table
_CITES, _THING = "It says here that you", "the harpoon"
_OPENS = {"crime": "You", "fact": _CITES}
T = TypeVar("T")


class Drafter:
    def __init__(self, idea: str, models: ModelManager, style: Style, progress: Callable[[str], object]) -> None:
        self._idea, self._models, self._style, self._progress = one_line(idea), models, style, progress
        if not 0 < len(self._idea) <= _MAX_IDEA:
            raise Problem(f"Say where it is set, in up to {_MAX_IDEA} characters.")
        self._written: list[str] = []
        self._seed = secrets.randbits(32)

    async def draft(self) -> Pack:
        """Raises Problem."""
        idea = self._idea
        title = (idea[0].upper() + idea[1:])[:MAX_NAME]
        bare: Fields = {"title": title, "setting": idea, "rating": self._style.rating}
        some_crime = _with_crime("You overslept.")

        async def lines(job: str, given: str, count: int, into: Callable[[str], Fields]) -> list[str]:
            found = [await self._line(job, given, lambda line: bare | some_crime | into(line)) for _ in range(count)]
            return [line for line in found if line]

        bare["setting"] = next(iter(await lines("setting", idea, 1, lambda line: {"setting": line})), idea)
        crimes = []
        for text in await lines("crime", idea, _CRIMES, _with_crime):
            case = Case(Crime(text=text, scene=bare["setting"]), STOCK_NAMES, [], style=self._style)
            if clues := await self._require(partial(_trail, case)):
                self._progress(f"trail: {'; '.join(clues)}")
                crimes.append({"text": text, "trail": [{"evidence": clue} for clue in clues]})
        if not crimes:
            raise Problem(
                "The model wrote no usable Crime. Try another model, or leave out --draft for an example to edit."
            )
        facts = await lines("fact", idea, _FACTS, lambda line: {"file": [{"fact": line}]})
        press = await lines("press", idea, _QUESTIONS, lambda line: {"questions": {"press": [line]}})
        questions = {"press": press} if press else {}
        return Pack(**bare, crimes=crimes, file=[{"fact": each} for each in facts], questions=questions)

    async def _line(self, job: str, given: str, pack_with: Callable[[str], Fields]) -> str | None:
        examples = _examples(job, self._seed)  # the same each time, so that a server reads them once
        for _ in range(_TRIES):
            line = _tidied(job, await self._ask(job, examples, given))
            words = set(keywords(line)) - set(keywords(f"{given} thing"))
            stale = (set(keywords(each)) for each in (*self._written, *(reply for _, reply in examples)))
            if len(words) < 2 or out_of_character(line) or any(2 * len(words & each) > len(words) for each in stale):
                continue
            with suppress(ValidationError):
                pack = Pack(**pack_with(line))
                if not any(mistakes(pack)) and not any(doubts(pack)):
                    self._written.append(line)
                    self._progress(f"{job}: {line}")
                    return line
        return None

    async def _ask(self, job: str, examples: list[tuple[str, str]], given: str) -> str:
        brief = read("drafting")
        prompt = Prompt(system=brief["system"], examples=tuple(examples))
        blanks = {"job": brief["jobs"][job], "limits": limits(self._style)}

        async def ask(client: Client, budget: TurnBudget) -> str:
            return (await run_prompt(client, prompt, given, budget, RequestOptions(70, 0.9), blanks)).text

        return await self._require(ask)

    async def _require(self, job: Callable[[Client, TurnBudget], Awaitable[T]]) -> T:
        result = await self._models.ask(job, TurnBudget(max(self._models.settings.timeout, _SECONDS)))
        if result.value is None:
            raise result.fault or Problem(
                "Drafting needs a model. Run `threes download`, or leave out --draft for an example to edit."
            )
        return result.value


async def _trail(case: Case, client: Client, budget: TurnBudget) -> tuple[str, ...]:
    return await trail(client, case, budget)


def _with_crime(text: str) -> Fields:
    return {"crimes": [{"text": text, "clues": ["a sock"]}]}


def _examples(job: str, seed: int) -> list[tuple[str, str]]:
    found = []
    for name, pack in shuffled(shipped().items(), seed)[:4]:
        crime = pick(pack.crimes, seed)
        asked = pick([card for card in pack.questions["press"] if "{thing}" in card], seed)
        replies = {
            "setting": pack.setting,
            "crime": crime.text,
            "fact": f"{_CITES} {pick(pack.file, seed).fact}.",
            "press": fill(asked, {"thing": _THING}),
        }
        found.append((f"the {name.replace('-', ' ')}", replies[job]))
    return found


def _tidied(job: str, reply: str) -> str:
    """Empty if it is not of the right shape."""
    line = one_line(reply.strip().partition("\n")[0]).strip('"“”* ')
    if not line.endswith("?" if job == "press" else (".", "!")) or not line.startswith(_OPENS.get(job, "")):
        return ""
    if job == "press":
        return (
            re.sub(f"(?i){_THING}", "{thing}", line)
            if line.lower().count("harpoon") == line.lower().count(_THING) == 1
            else ""
        )
    return line.removeprefix(_CITES).strip(" .") if job == "fact" else line
