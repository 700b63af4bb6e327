"""A model drafts a pack from one line. It writes a line at a time, and each must pass `threes pack check`."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import ValidationError

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance
from companion.models.voice import Voice
from companion.packs.checking import doubts, mistakes
from companion.packs.finding import shipped
from companion.packs.pack import Pack
from companion.problems import Problem
from companion.story.details import keywords
from companion.style import Style
from companion.threes.interrogator.cards import fill
from companion.threes.interrogator.vetting import out_of_character
from companion.threes.interrogator.voicing.briefed import limits
from engine.chance import pick, shuffled
from engine.terms import MAX_NAME
from engine.text.plain import one_line
from prompts import chat
from prompts.load import read

_CRIMES, _CLUES, _FACTS, _QUESTIONS, _TRIES = 5, 3, 5, 4, 4
_MAX_IDEA = 200
_CITES, _THING = "It says here that you", "the harpoon"
_OPENS = {"crime": "You", "fact": _CITES}  # a small model is held to these
Fields = dict[str, Any]


class Drafter:
    def __init__(self, idea: str, voice: Voice, style: Style, progress: Callable[[str], object]) -> None:
        self._idea, self._voice, self._style, self._progress = one_line(idea), voice, style, progress
        if not 0 < len(self._idea) <= _MAX_IDEA:
            raise Problem(f"Say where it is set, in up to {_MAX_IDEA} characters.")
        self._written: list[str] = []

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
            if clues := await lines("clue", text, _CLUES, partial(_with_crime, text)):
                crimes.append({"text": text, "clues": clues})
        if not crimes:
            raise Problem(
                "The model wrote no usable Crime. Try another model, or leave out --draft for an example to edit."
            )
        facts = await lines("fact", idea, _FACTS, lambda line: {"file": [{"fact": line}]})
        press = await lines("press", idea, _QUESTIONS, lambda line: {"questions": {"press": [line]}})
        questions = {"press": press} if press else {}
        return Pack(**bare, crimes=crimes, file=[{"fact": each} for each in facts], questions=questions)

    async def _line(self, job: str, given: str, pack_with: Callable[[str], Fields]) -> str | None:
        for _ in range(_TRIES):
            examples = _examples(job, secrets.randbits(32))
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
        async def ask(client: Client) -> str:
            await client.survey(allowance)
            options = client.base_model
            if client.small and job in _OPENS:
                options |= {"grammar": chat.sentence_grammar(_OPENS[job])}
            return await client.say(messages, allowance, Wish(70, 0.8, llama_cpp=options))

        brief, allowance = read("drafting"), Allowance(self._voice.settings.timeout)
        system = brief["system"].format(job=brief["jobs"][job], limits=limits(self._style))
        messages = chat.example_messages(system, examples, given)
        if (client := await self._voice.ready(allowance)) is None:
            raise Problem("Drafting needs a model. Run `threes download`, or leave out --draft for an example to edit.")
        async with allowance.timed():
            return await self._voice.through(client, ask)


def _with_crime(text: str, clue: str = "a sock") -> Fields:
    return {"crimes": [{"text": text, "clues": [clue]}]}


def _examples(job: str, seed: int) -> list[tuple[str, str]]:
    found = []
    for name, pack in shuffled(shipped().items(), seed)[:4]:
        crime = pick(pack.crimes, seed)
        asked = pick([card for card in pack.questions["press"] if "{thing}" in card], seed)
        replies = {
            "setting": pack.setting,
            "crime": crime.text,
            "clue": pick(crime.clues, seed),
            "fact": f"{_CITES} {pick(pack.file, seed).fact}.",
            "press": fill(asked, {"thing": _THING}),
        }
        found.append((crime.text if job == "clue" else f"the {name.replace('-', ' ')}", replies[job]))
    return found


def _tidied(job: str, reply: str) -> str:
    """Empty if it is not of the right shape."""
    line = one_line(reply.strip().partition("\n")[0]).strip('"“”* ')
    if job == "clue":
        line = line[:1].lower() + line[1:].rstrip(".")
        return line if len(line.split()) <= 12 and re.match(r"(?:an?|the|one|two|three|half|some) ", line) else ""
    if not line.endswith("?" if job == "press" else (".", "!")) or not line.startswith(_OPENS.get(job, "")):
        return ""
    if job == "press":
        return (
            re.sub(f"(?i){_THING}", "{thing}", line)
            if line.lower().count("harpoon") == line.lower().count(_THING) == 1
            else ""
        )
    return line.removeprefix(_CITES).strip(" .") if job == "fact" else line
