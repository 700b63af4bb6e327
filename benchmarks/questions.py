"""Asks the configured model for the Interrogator's next turn in a set of stories, and prints every question."""

import asyncio
import statistics
import time

from companion.cast.case import Case, Exchange, Statement
from companion.cast.details import keywords
from companion.cast.interrogator import Interrogator
from companion.models.voice import Voice
from companion.settings import load_settings
from engine.chance import shuffled
from engine.text.implication import read_implication
from engine.text.questions import read_turn
from prompts.load import crimes

CAST = ("Douglas", "Priya", "Tony")
GAMES, ROUNDS = 4, 12
ANSWERS = """\
i was at the buffet fighting a seagull for the last shrimp
I woke up in a wedding dress. It fit.
{other} had a harpoon in a golf bag.
my ex wife took the good snorkel
I was crying in the sauna. It's the only place nobody can tell.
{other} bought nine kilos of cheese and wouldn't say why
I don't remember.
look, I only borrowed the jet ski
{other} owed the magician forty grand
I was teaching the parrot to swear. He's gifted.
That's not blood, it's salsa.
I saw {other} sneak out of the kitchen at 3am
I was asleep. Ask anyone.
we were playing strip bingo with some retired dentists
I have a rare condition. I can't be near a limbo pole.
{other} hated the tour guide
I spent two hours stuck in a hammock
honestly? I was looking for my trousers
I gave my passport to a man named Captain Fun.
no comment
I was on the phone to my mother, explaining the tattoo.
The goat was already wearing the hat when I got there.
{other} knows how to pick a lock
I thought it was a piñata""".splitlines()


def _statement(line: str, by: str, other: str) -> Statement:
    text = line.format(other=other)
    charge = read_implication(text, CAST, by)
    return Statement(by, text, charge.target if charge else None)


async def main() -> None:
    settings = load_settings()
    voice = Voice(settings, on_notice=print)
    await voice.wake(settings.embedded, download=False)
    interrogator = Interrogator(voice.client, settings.timeout)
    waits, from_model, legal, builds = [], 0, 0, 0
    for game in range(GAMES):
        rounds: list[Exchange] = []
        lines = shuffled(ANSWERS, game) + shuffled(ANSWERS, game, "again")
        for _ in range(ROUNDS):
            cited = frozenset(str(exchange.to) for exchange in rounds if exchange.fact)
            began = time.perf_counter()
            asked = await interrogator.question(Case(crimes()[game], CAST, rounds, cited))
            waits.append(time.perf_counter() - began)
            turn = read_turn(asked.text, CAST)
            said = " ".join(answer.text for exchange in rounds for answer in exchange.answers)
            from_model += asked.source == "model"
            legal += turn.legal
            builds += bool(set(keywords(asked.text)) & set(keywords(said)) - set(keywords(" ".join(CAST))))
            print(f"[{asked.source} {waits[-1]:.1f} s] to {asked.to}: {asked.text} {asked.notice or ''}")
            order = [asked.to, *(name for name in CAST if name != asked.to)]
            answers = [_statement(lines.pop(), by, order[seat - 1]) for seat, by in enumerate(order)]
            print("    " + " | ".join(f"{answer.by}: {answer.text}" for answer in answers))
            rounds.append(Exchange(asked.to, asked.text, turn.fact, answers))
    await voice.close()
    print(f"\n{len(waits)} turns: {legal} legal, {from_model} from the model")
    print(f"{builds} of the {len(waits) - GAMES} that follow an answer share a word with one")
    print(f"wait: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s")


if __name__ == "__main__":
    asyncio.run(main())
