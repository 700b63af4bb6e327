"""What a model does for the Interrogator, most of it while the players are still typing."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from companion.models.client import Client
from companion.story import reader
from companion.story.choosing import Candidate
from companion.story.jobs import Job, Jobs
from companion.story.reading import strangers_in
from companion.threes.interrogator import drafting
from companion.threes.interrogator.director import direct
from companion.threes.interrogator.plan import Question
from companion.threes.interrogator.selection import best_written, plain_question
from companion.threes.story.case import Case
from companion.threes.story.rounds import Exchange, Statement
from companion.threes.story.theory import KINDS, is_worth_reading, theory_of
from engine.text.sentences import split_sentences
from prompts.load import Evidence

_HARD_TO_BEAT = 4.5  # a line that takes up what has just been invented


class Preparation:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.jobs = Jobs()

    def informed(self, case: Case) -> Case:
        """With what the model has read and written so far."""
        results = self.jobs.results

        def read(exchange: Exchange) -> Exchange:
            answers = [
                replace(said, reading=said.reading or results.get(_key(exchange, said))) for said in exchange.answers
            ]
            return replace(exchange, answers=answers)

        clues = () if case.crime.trail else results.get(("trail", case.crime.text), ())
        crime = (
            case.crime.model_copy(update={"trail": tuple(Evidence(evidence=each) for each in clues)})
            if clues
            else case.crime
        )
        return replace(case, crime=crime, rounds=[read(exchange) for exchange in case.rounds])

    def drafts(self, case: Case) -> Iterator[Candidate[Question]]:
        """Those that are finished and still fit."""
        if self.client.modest:
            found = (self.jobs.results.get(job.key) for job in self._short_drafts(case))
            yield from filter(None, found)
        elif draft := self.jobs.results.get(_turn_key(case, len(case.answers))):
            yield draft
        elif spare := self.spare(case):
            yield spare

    def spare(self, case: Case) -> Candidate[Question] | None:
        """A strong model's question from before the last answer."""
        return self.jobs.results.get(_turn_key(case, len(case.answers) - 1)) if case.answers else None

    def forget_drafts(self) -> None:
        """Once a question has been asked, the same story gets a new one."""
        for key in [key for key, result in self.jobs.results.items() if isinstance(result, Candidate)]:
            del self.jobs.results[key]

    def set_up(self, case: Case) -> Iterator[Job]:
        if case.crime.text and not case.crime.trail:
            yield Job(("trail", case.crime.text), partial(drafting.trail, self.client, case))

    def meanwhile(self, case: Case) -> Iterator[Job]:
        """While the table talks. The most useful comes first."""
        client, case = self.client, self.informed(case)
        recent = range(len(case.rounds))[-2:]
        if client.modest:
            yield from self._readings(case, recent[-1:], people=True)
            if client.local:
                yield Job("read", partial(reader.read, client, "", "", (), case.suspects, case.taboo, max_tokens=1))
                yield Job("ask", partial(drafting.warm_up, client, case))
            yield from self._wanted_drafts(case)
        elif len(case.answers) > 2 or (len(case.answers) == 2 and client.free):  # a spare is not worth paying for
            yield self._whole_turn(case)
        yield from self._readings(case, recent, people=True)

    def before_asking(self, case: Case, *, hurried: bool) -> Iterator[Job]:
        """What the next question waits for. A table that is `hurried` waits only for what would change it."""
        case = self.informed(case)
        if not self.client.modest:
            yield self._whole_turn(case)
            return
        latest = range(len(case.rounds))[-1:]
        if hurried:
            if not self._has_a_good_line(case):
                yield from self._readings(case, latest, people=True)
            return
        yield from self._readings(case, latest, people=False)
        yield from list(self._wanted_drafts(case))[:1] if not any(self.drafts(case)) else ()
        unfilled = KINDS.keys() - case.theory.parts.keys()
        opening = [at for at, exchange in enumerate(case.rounds) if exchange.notes.opens in unfilled]
        yield from self._readings(case, opening, people=True, seats=1)

    def _has_a_good_line(self, case: Case) -> bool:
        return best_written(case, direct(case)).worth >= _HARD_TO_BEAT or any(
            draft.worth > 0 for draft in self.drafts(case)
        )

    def _readings(self, case: Case, rounds: range | list[int], *, people: bool, seats: int = 3) -> Iterator[Job]:
        for at in rounds:
            exchange = case.rounds[at]
            for said in exchange.answers[exchange.forced : seats]:
                if said.reading is None and is_worth_reading(said) and (said.source == "human" or not people):
                    text = said.text if said.source == "human" else split_sentences(said.text, case.suspects)[0]
                    asked = exchange.question if said is exchange.answers[0] or not self.client.modest else ""
                    told = asked, text, _might_mean(case, at, text), case.suspects, case.taboo
                    yield Job(_key(exchange, said), partial(reader.read, self.client, *told))

    def _wanted_drafts(self, case: Case) -> Iterator[Job]:
        return iter(()) if not case.answers or self._has_a_good_line(case) else self._short_drafts(case)

    def _short_drafts(self, case: Case) -> Iterator[Job]:
        """The newest answer's first."""
        plan, asked = direct(case)[0], tuple(case.questions)
        if plan.evidence:
            for said, deed in reversed(case.theory.deeds):
                if deed.startswith("you ") and (written := plain_question(case, replace(plan, to=said.by))):
                    job = partial(drafting.reworded, self.client, case, said, deed, written)
                    yield Job((asked, said.by, deed, written.text), job)
        # The AI Suspects have written answers only to written questions.
        elif plan.tactic in ("press", "confront", "callback", "fog") and all(s.source == "human" for s in case.answers):
            for said in reversed(case.answers):
                if is_worth_reading(said) and not said.accuses:
                    yield Job((asked, said.by, said.text), partial(drafting.follow_up, self.client, case, said))

    def _whole_turn(self, case: Case) -> Job:
        written = best_written(case, direct(case)).line
        return Job(_turn_key(case, len(case.answers)), partial(drafting.whole_turn, self.client, case, written))


def _might_mean(case: Case, at: int, text: str) -> list[str]:
    """Where an answer uses a name that nobody has explained: those in the story who have none yet."""
    before = case.rounds[:at]
    alive = theory_of(before, case.suspects, case.taboo).alive
    explained = [
        case.crime.text,
        case.crime.scene,
        *(each.question for each in before),
        *(each.detail.phrase for each in alive),
    ]
    if not strangers_in(text, " ".join([*explained, case.rounds[at].question]), case.suspects):
        return []
    return [each.detail.called() for each in alive if each.kind in ("animal", "person") and not each.detail.proper]


def _key(exchange: Exchange, said: Statement) -> Hashable:
    return exchange.question, said.by, said.text


def _turn_key(case: Case, answers: int) -> Hashable:
    said = [each.text for each in case.statements()]
    return case.crime.text, case.suspects, tuple(case.questions), *said[: len(said) - len(case.answers) + answers]
