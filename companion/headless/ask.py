"""`threes ask`: the Interrogator's next turn, for a story that nobody refereed."""

from companion.config.style import Style
from companion.files.jsonl import Fields
from companion.packs.dealing import crime_called
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.story.case import Case
from companion.threes.story.rounds import REMEMBERED, Exchange, Statement
from companion.threes.story.trail import with_notes
from engine.terms import Name, Record, Text, check_length
from engine.text.implication import read_implication
from engine.text.names import mentioned
from engine.text.questions import read_turn
from engine.threes.rules.deal import check_suspects


class _Answer(Record):
    by: Name
    text: Text


class _Round(Record):
    to: Name | None = None
    question: Text
    answers: tuple[_Answer, ...] = ()


class _AskRequest(Record):
    crime: Text
    suspects: tuple[Name, ...]
    rounds: tuple[_Round, ...] = ()


async def ask(interrogator: Interrogator, style: Style, fields: Fields) -> Fields:
    question = await interrogator.question(case_in(fields, style))
    reply = {"to": question.plan.to, "text": question.text, "source": question.source, "tactic": question.plan.tactic}
    return {**reply, "notice": question.notice} if question.notice else reply


def case_in(fields: Fields, style: Style) -> Case:
    request = _AskRequest.model_validate(fields)
    cast = request.suspects
    check_suspects(cast)
    check_length(request.crime)
    rounds, cited, recalled = [], set(), set()
    for age, given in zip(range(len(request.rounds), 0, -1), request.rounds, strict=True):
        check_length(given.question)
        answers = [_statement(answer, cast, age <= REMEMBERED) for answer in given.answers]
        to = given.to or (answers[0].by if answers else None)
        turn = read_turn(given.question, cast)
        if turn.move == "cite_file":
            cited |= {to} if to in cast else set(cast)  # not knowing whose it was, cite nobody's
        if turn.about and to:
            recalled.add(to)
        rounds.append(Exchange(to, given.question, turn.fact, [answer for answer in answers if answer.by in cast]))
    case = Case(crime_called(request.crime), cast, rounds, frozenset(map(str, cited)), frozenset(recalled), style=style)
    return with_notes(case)


def _statement(answer: _Answer, cast: tuple[str, ...], recent: bool) -> Statement:
    check_length(answer.text)
    by = answer.by if answer.by in cast else next(iter(mentioned(answer.by, cast)), answer.by)
    implication = read_implication(answer.text, cast, by) if recent else None
    return Statement(by, answer.text, implication.target if implication else None)
