"""What a model does for the Interrogator, most of it while the players are still typing."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from companion.llm.client import Client
from companion.story import reader
from companion.story.jobs import Job, Jobs
from companion.story.reading import strangers_in
from companion.threes.interrogator import drafting
from companion.threes.interrogator.director import direct
from companion.threes.interrogator.plan import Question
from companion.threes.interrogator.selection import best_written
from companion.threes.interrogator.written import OF_THE_PLOT
from companion.threes.story.case import Case
from companion.threes.story.rounds import Exchange, Statement
from companion.threes.story.theory import KINDS, is_worth_reading, theory_of
from engine.text.sentences import split_sentences
from prompts.load import Evidence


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

        crime = case.crime
        if not crime.trail and (clues := results.get(("trail", crime.text))):
            crime = crime.model_copy(update={"trail": tuple(Evidence(evidence=each) for each in clues)})
        return replace(case, crime=crime, rounds=[read(exchange) for exchange in case.rounds])

    @property
    def reads_only(self) -> bool:
        """A lightweight model drafts a question only where the plot has none, unless its lines cannot be checked."""
        return self.client.lightweight and self.client.gives_logprobs

    def drafts(self, case: Case) -> Iterator[Question]:
        """Those that are finished and still fit."""
        results = self.jobs.results
        whole = results.get(_turn_key(case, len(case.answers))) or self.spare(case)
        return filter(None, [whole, *(results.get(job.key) for job in self._follow_ups(case))])

    def spare(self, case: Case) -> Question | None:
        """A strong model's question from before the last answer."""
        return self.jobs.results.get(_turn_key(case, len(case.answers) - 1)) if case.answers else None

    def forget_drafts(self) -> None:
        """Once a question has been asked, the same story gets a new one."""
        for key in [key for key, result in self.jobs.results.items() if isinstance(result, Question)]:
            del self.jobs.results[key]

    def set_up(self, case: Case) -> Iterator[Job]:
        if case.crime.text and not case.crime.trail:
            yield Job(("trail", case.crime.text), partial(drafting.trail, self.client, case))

    def meanwhile(self, case: Case) -> Iterator[Job]:
        """While the table talks. The most useful comes first."""
        client, case = self.client, self.informed(case)
        recent = range(len(case.rounds))[-2:]
        if self.reads_only:
            yield from self._readings(case, recent[-1:], people=True)
            if client.local:  # has the server read the job's examples before anyone is waiting
                yield Job("warm", partial(reader.read, client, "", "", (), case.suspects, case.taboo, max_tokens=1))
            yield from self._follow_ups(case) if not any(draft.worth > 0 for draft in self.drafts(case)) else ()
        elif len(case.answers) > 2 or (len(case.answers) == 2 and client.free):  # a spare is not worth paying for
            yield self._whole_turn(case)
        yield from self._readings(case, recent, people=True)

    def before_asking(self, case: Case, *, hurried: bool) -> Iterator[Job]:
        """What the next question waits for. A table that is `hurried` waits only for what would change it."""
        case = self.informed(case)
        if not self.reads_only:
            yield self._whole_turn(case)
            return
        latest = range(len(case.rounds))[-1:]
        unfilled = KINDS.keys() - case.theory.parts.keys()
        opening = [at for at, exchange in enumerate(case.rounds) if exchange.notes.opens in unfilled]
        yield from self._readings(case, [at for at in opening if at in latest or not hurried], people=True, seats=1)
        # A line of the plot's takes nothing else from an answer, but for a name.
        if best_written(case, direct(case)).worth < OF_THE_PLOT - 1:
            if not (hurried and any(draft.worth > 0 for draft in self.drafts(case))):
                yield from self._readings(case, latest, people=hurried)
            yield from () if hurried else list(self._follow_ups(case))[:1]
        elif not hurried:
            yield from self._readings(case, latest, people=True, only_names=True)

    def _readings(
        self, case: Case, rounds: range | list[int], *, people: bool, seats: int = 3, only_names: bool = False
    ) -> Iterator[Job]:
        for at in rounds:
            exchange = case.rounds[at]
            for said in exchange.answers[exchange.forced : seats]:
                if said.reading is None and is_worth_reading(said) and (said.source == "human" or not people):
                    text = said.text if said.source == "human" else split_sentences(said.text, case.suspects)[0]
                    asked = exchange.question if said is exchange.answers[0] or not self.client.lightweight else ""
                    if (known := _might_mean(case, at, text)) or not only_names:
                        told = asked, text, known, case.suspects, case.taboo
                        yield Job(_key(exchange, said), partial(reader.read, self.client, *told))

    def _follow_ups(self, case: Case) -> Iterator[Job]:
        """The first answer's first, since it is the one that is sure to be about the question."""
        # The AI Suspects have written answers only to written questions.
        among_people = all(said.source == "human" for said in case.answers)
        if self.reads_only and among_people and direct(case)[0].tactic in ("press", "confront", "callback", "fog"):
            for said in case.answers:
                if is_worth_reading(said) and not said.accuses:
                    key = tuple(case.questions), said.by, said.text
                    yield Job(key, partial(drafting.follow_up, self.client, case, said))

    def _whole_turn(self, case: Case) -> Job:
        written = best_written(case, direct(case))
        return Job(_turn_key(case, len(case.answers)), partial(drafting.whole_turn, self.client, case, written))


def _might_mean(case: Case, at: int, text: str) -> list[str]:
    """Where an answer uses a name that nobody has explained: those in the story who have none yet."""
    alive = theory_of(case.rounds[:at], case.suspects, case.taboo).alive
    explained = [case.crime.text, case.crime.scene, *(each.question for each in case.rounds[: at + 1])]
    explained += [each.detail.phrase for each in alive]
    if not strangers_in(text, " ".join(explained), case.suspects):
        return []
    return [each.detail.called() for each in alive if each.kind in ("animal", "person") and not each.detail.proper]


def _key(exchange: Exchange, said: Statement) -> Hashable:
    return exchange.question, said.by, said.text


def _turn_key(case: Case, answers: int) -> Hashable:
    said = [each.text for each in case.statements()]
    return case.crime.text, case.suspects, tuple(case.questions), *said[: len(said) - len(case.answers) + answers]
