"""A game's answers, as a judge is given them."""

from collections.abc import Iterator, Sequence

from companion.judge.score import JudgedLine
from companion.threes.story.rounds import Exchange


def line_at(rounds: Sequence[Exchange], number: int, seat: int, cast: tuple[str, ...]) -> JudgedLine:
    """Both count from 0."""
    exchange = rounds[number]
    context = (exchange.question, *(said.text for said in exchange.answers[:seat]))
    earlier = (said.text for before in rounds[:number] for said in before.answers)
    return JudgedLine(exchange.answers[seat].text, tuple(filter(None, context)), tuple(filter(None, earlier)), cast)


def lines_of(rounds: Sequence[Exchange], cast: tuple[str, ...]) -> Iterator[tuple[int, str, JudgedLine]]:
    """Each answer that has words on record, with its round and its speaker."""
    for number, exchange in enumerate(rounds):
        for seat, said in enumerate(exchange.answers):
            if said.text:
                yield number + 1, said.by, line_at(rounds, number, seat, cast)
