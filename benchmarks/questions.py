"""Plays recorded tables against the configured model, beside a one-prompt baseline, and prints every line.

Usage: questions.py [--games N] [--typing SECONDS] [--baseline] [--long] [--file GAMES.jsonl]
"""

import argparse
import asyncio
import json
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any, get_args

from companion.models import embedded
from companion.models.catalogue import MODELS
from companion.models.dialect import Wish
from companion.models.fault import Allowance
from companion.models.voice import Voice
from companion.settings import load_settings
from companion.story.details import keywords
from companion.style import Persona, Style
from companion.threes.interrogator import cards
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.interrogator.vetting import names_crime, repeats
from companion.threes.story.case import Case
from companion.threes.story.rounds import Exchange, Statement
from engine.chance import d6
from engine.text.implication import read_implication
from engine.text.questions import read_turn
from engine.threes.dice import bonds
from prompts.load import crimes

Game = dict[str, Any]

BASELINE = """You are the Interrogator in Threes, an improvised comedy. Three Suspects ({cast}) committed a Crime on \
holiday and cannot remember it. You speak only in questions. Aim each turn at one Suspect, and all three will answer. \
Build on what they have said. Never reveal the Crime, repeat a question or speak for a Suspect. Be funny and brief.
The Crime: {crime}
The transcript so far:
{transcript}
Ask your next question."""


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    waits: dict[str, list[float]] = field(default_factory=dict)

    def score(self, text: str, case: Case) -> None:
        names = set(keywords(" ".join(case.suspects)))
        said = set(keywords(text)) - names
        self.counts.update(
            {
                "turns": 1,
                "legal": read_turn(text, case.suspects).legal,
                "share a word with an answer": any(said & set(keywords(each.text)) for each in case.statements()),
                "share a word with the third answer": bool(said & set(keywords(case.answers[-1].text))),
                "name the Crime": names_crime(text, case),
                "repeat a question": repeats(text, case),
                "speak for a Suspect": any(f"{name}:" in text for name in case.suspects),
            }
        )

    def time(self, what: str, value: float) -> None:
        self.waits.setdefault(what, []).append(value)

    def show(self, title: str) -> None:
        print(f"\n{title}: " + ", ".join(f"{count} {what}" for what, count in self.counts.items()))
        for what, values in self.waits.items():
            high = sorted(values)[int(0.9 * len(values))]
            print(
                f"  {what}: median {statistics.median(values):.3f}, mean {statistics.mean(values):.3f}, p90 {high:.3f}"
            )


def opening(number: int, game: Game) -> Case:
    cast = tuple(game["suspects"])
    dice = {name: {other: d6(number, name, other) for other in cast if other != name} for name in cast}
    style = Style(persona=get_args(Persona)[number % 4])
    return Case(
        crimes()[number * 5 % len(crimes())], cast, [], dice=dice, bonds=bonds(dice), style=style, salt=str(number)
    )


def asked(case: Case, to: str | None, text: str) -> Case:
    turn = read_turn(text, case.suspects)
    cited = case.cited | {to} if to and turn.fact else case.cited
    recalled = case.recalled | {to} if to and turn.about else case.recalled
    return replace(case, rounds=[*case.rounds, Exchange(to, text, turn.fact)], cited=cited, recalled=recalled)


def answered(case: Case, answer: dict[str, str]) -> Case:
    charge = read_implication(answer["text"], case.suspects, answer["by"])
    said = Statement(answer["by"], answer["text"], charge.target if charge else None)
    return replace(case, rounds=[*case.rounds[:-1], replace(case.rounds[-1], answers=[*case.answers, said])])


async def play(voice: Voice, case: Case, rounds: list[Any], typing: float, tally: Tally) -> None:
    """Players take `typing` seconds an answer, cut short once the Interrogator is idle, which changes no wait."""
    interrogator = Interrogator(voice)
    question = await interrogator.question(case)
    for answers in rounds:
        print(f"[{question.tactic}, {question.source}] to {question.to}: {question.text} {question.notice or ''}")
        case = asked(case, question.to, question.text)
        for answer in answers:
            await asyncio.wait([asyncio.create_task(interrogator.prepare(case))], timeout=typing)
            print(f"    {answer['by']}: {answer['text']}")
            began, case = time.perf_counter(), answered(case, answer)
        echo = cards.remark("echo", case) if interrogator.deliberates else None
        first = time.perf_counter()
        verdict = await interrogator.verdict(case)
        tally.time("first words, s", (first if echo else time.perf_counter()) - began)
        case = replace(
            case, rounds=[*case.rounds[:-1], replace(case.rounds[-1], laughed=verdict.laughed, reaction=verdict.text)]
        )
        tokens = voice.meter.prompt
        question = await interrogator.question(case)
        tally.time("whole question, s", wait := time.perf_counter() - began)
        if voice.meter.prompt > tokens:
            tally.time("whole question when not prepared, s", wait)
        tally.score(question.text, case)
        heard = set(keywords(case.answers[-1].text)) - set(keywords(" ".join(case.suspects)))
        tally.counts["reactions share a word with it"] += bool(heard & set(keywords(verdict.text)))
        tally.counts["from the model"] += question.source == "model"
        print(f"  {verdict.text}  ({wait:.2f} s)")
    print(f"[{question.tactic}, {question.source}] to {question.to}: {question.text}")
    print(f"REPORT on “{case.crime.text}”\n{(await interrogator.report(case, 'mass_arrest')).text}\n")


async def baseline(voice: Voice, case: Case, rounds: list[Any], tally: Tally) -> None:
    """As quick as one prompt can be: the transcript only grows, so it is cached, and the reply stops at a "?"."""
    assert voice.client
    wish = Wish(60, llama_cpp={"grammar": 'root ::= [^?]+ "?"'})
    unanswered: list[Any] = []
    for answers in [*rounds, unanswered]:
        lines = [
            line
            for each in case.rounds
            for line in (f"Interrogator: {each.question}", *(f"{said.by}: {said.text}" for said in each.answers))
        ]
        prompt = BASELINE.format(cast=", ".join(case.suspects), crime=case.crime.text, transcript="\n".join(lines))
        began = time.perf_counter()
        text = await voice.client.say([{"role": "user", "content": prompt}], Allowance(600), wish)
        if case.rounds:
            tally.time("whole question, s", time.perf_counter() - began)
            tally.score(text, case)
        print(f"[baseline] {text!r}")
        case = asked(case, None, text)
        for answer in answers:
            case = answered(case, answer)


async def long_game(voice: Voice, games: list[Game]) -> None:
    """The same ten rounds as rounds 1 to 10 and as rounds 91 to 100. The last four are timed, with nothing prepared."""
    tallies = {10: Tally(), 100: Tally()}
    for number, game in enumerate(games):
        cast = game["suspects"]
        others = [(each["suspects"], answers) for each in games if each is not game for answers in each["rounds"]]
        filler = [[{**one, "by": cast[names.index(one["by"])]} for one in answers] for names, answers in others]
        for length, tally in tallies.items():
            case = replace(opening(number, game), style=Style(length="short"))
            for at, answers in enumerate([*islice(cycle(filler), length - 10), *game["rounds"][:10]]):
                written = await Interrogator().question(case)
                case = asked(case, written.to, written.text)
                for answer in answers:
                    case = answered(case, answer)
                if at >= length - 4:
                    tokens, began = voice.meter.prompt, time.perf_counter()
                    await Interrogator(voice).question(case)
                    tally.time("wait, s", time.perf_counter() - began)
                    tally.time("prompt tokens", voice.meter.prompt - tokens)
    for length, tally in tallies.items():
        tally.show(f"Rounds {length - 3} to {length}")


async def main(options: argparse.Namespace) -> None:
    games = [json.loads(line) for line in options.file.read_text(encoding="utf-8").splitlines()][: options.games]
    voice, ours, theirs = Voice(load_settings(), on_notice=print), Tally(), Tally()
    await voice.wake(download=False)
    if options.long:
        await long_game(voice, games)
    for number, game in enumerate([] if options.long else games):
        await play(voice, opening(number, game), game["rounds"], options.typing, ours)
    name = voice.client and voice.client.name
    await voice.close()
    if options.baseline:
        # The baseline's model has no adapter, which would slow it down.
        model = next((each for each in MODELS.values() if voice.settings.uses_embedded and each.name == name), None)
        server = await embedded.Server.start(replace(model, adapters=())) if model else None
        plain = Voice(
            voice.settings.changed(base_url=server.base_url, api_key=server.key) if server else voice.settings
        )
        await plain.wake(download=False)
        assert plain.client
        await plain.client.survey(Allowance(60))
        for number, game in enumerate(games):
            await baseline(plain, opening(number, game), game["rounds"], theirs)
        await plain.close()
        if server:
            await server.stop()
        theirs.show("Baseline")
    if ours.counts:
        ours.show(f"Threes with {name or 'the deck'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--typing", type=float, default=10)
    parser.add_argument("--baseline", action="store_true")
    parser.add_argument("--long", action="store_true", help="compare round 100 with round 10 instead")
    parser.add_argument("--file", type=Path, default=Path(__file__).with_name("cases") / "games.jsonl")
    asyncio.run(main(parser.parse_args()))
