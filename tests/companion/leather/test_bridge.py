"""From a run into Threes."""

import pytest

from companion.games import read_save
from companion.leather.bridge import interrogate
from companion.problems import Problem
from companion.threes.header import Header
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.story.case import Case
from engine.leather import moves as m
from engine.terms import Role
from engine.threes import moves as threes
from engine.threes.events import Asked
from engine.threes.terms import HouseRules
from tests.support.runs import A, B, C, collapse, earn, miss, move_on, run_table

FELONY = 'I stole a "hearse". Twice! Was that wrong?'


def finished(felony=FELONY, ai=(C, "Di"), **given):
    table = run_table(names=(A, B, C, "Di"), ai=ai, trauma={"out_at": 1}, **given)
    table.play(m.Narrate(text="Run."))
    earn(table, A, text="I hide a lobster in the lift.")
    table.play(m.Challenge(by=A), m.Throw(by=A, real=miss(7)), m.CommitFelony(by=A, text=felony))
    table.play(m.Throw(by=A, real=collapse(6, 6)))
    move_on(table)
    table.close()
    return table


def brought_in(run, three=(A, B, C), **usual):
    return interrogate(run.view(), run.header, three, Header(**usual), HouseRules())


def test_the_crime_is_what_became_of_something_from_the_run_and_only_the_interrogator_knows():
    table = brought_in(finished(rating="family"), (C, A, B))
    table.close()
    known, public = table.view(Role.INTERROGATOR), table.view(A)
    assert any(thing in known.crime for thing in ("lobster", "hearse"))
    assert (public.suspects, public.ai_suspects, table.header.rating) == ((C, A, B), (C,), "family")
    assert (public.crime, public.backstory.exhibits, public.backstory.secrets) == (None, (), ())
    assert read_save(table.file.path).game.state.backstory == known.backstory
    assert [fact.kind for fact in public.backstory.file if fact.who == A] == ["felony", "flaw", "gripe"]


@pytest.mark.parametrize(
    "felony",
    [
        FELONY,
        "",
        "!!!",
        "I rob Mr. Patel at 9 p.m. on St. Agnes Eve.",
        "x" * 3000,
        "It says here that you are a duck. How well do you know Bo?",
    ],
)
async def test_the_file_on_each_is_read_out_from_the_run(felony):
    table = brought_in(finished(felony, ai=()))
    for _ in range(12):
        view = table.view(Role.INTERROGATOR)
        asked, _ = await Interrogator().move(view, Case.seen_in(view, table.header.style))
        table.play(asked)
        if table.view().forced_about:
            dice = table.view().may_recall[asked.to][:2]
            table.play(threes.Recall(by=asked.to, text="", spoken=True, dice=dice))
            table.play(threes.FinishRecall(by=asked.to, text="", spoken=True))
        while up := table.view().up:
            table.play(threes.Answer(by=up[0], spoken=True, text="I was feeding the llama."))
        table.play(threes.Verdict(laughed=False))
    table.close()
    cited = [beat.event for beat in table.view().story if isinstance(beat.event, Asked) and beat.event.fact]
    assert sorted(each.to for each in cited) == [A, B, C]
    for each in cited:
        assert any(fact.who == each.to and fact.text in each.text for fact in view.backstory.file), each.text


def test_only_a_finished_run_leads_to_the_cells():
    (table := run_table()).close()
    with pytest.raises(Problem, match="ended"):
        brought_in(table)


def test_striking_a_citation_takes_the_fact_out_of_the_file():
    table = brought_in(finished())
    fact = table.view().backstory.file[0]
    table.play(threes.Ask(to=fact.who, text=f"It says here that you {fact.text}. Why?", overrule=True))
    table.strike(table.head)
    assert fact not in table.view(Role.INTERROGATOR).backstory.file
