"""The AI Interrogator's verdict on the third answer: a score, the audience's bar, and a reaction in character."""

from companion.judge import audience
from companion.judge.retelling import RETOLD
from companion.judge.score import Judge, JudgedLine
from companion.judge.taste import Taste
from companion.threes.interrogator.remarks import remark
from companion.threes.interrogator.tidying import as_json, tidy
from companion.threes.interrogator.vetting import objection
from companion.threes.story.case import Case
from companion.threes.story.judged_lines import line_at
from engine.threes.moves import Verdict
from engine.threes.terms import Mark
from prompts.load import Remark

REACTIONS = ("if_laughing", "if_not")
_CLOSE = 0.1


def third_answer(case: Case) -> JudgedLine:
    if not case.answers:
        return JudgedLine("")
    return line_at(case.rounds, len(case.rounds) - 1, len(case.answers) - 1, case.suspects)


async def marked(judge: Judge, case: Case, taste: Taste) -> Mark:
    score = await judge.score(third_answer(case))
    marks = [exchange.mark for exchange in case.rounds[:-1] if exchange.mark]
    faces = [face for held in case.dice.values() for face in held.values()]
    bar = audience.bar(case.style.audience, marks, faces, taste.lean)
    return Mark(score=score.value, bar=bar, reason=score.reason, judge=score.source)


def verdict(case: Case, mark: Mark, reply: str = "") -> Verdict:
    """`reply` is the model's, which may hold a reaction for either outcome."""
    last = case.answers[-1].entries if case.answers else ()
    offered = as_json(reply).get(REACTIONS[not mark.clears])
    words = tidy(offered, case.suspects) if isinstance(offered, str) else ""
    if not words or words in (exchange.reaction for exchange in case.rounds) or objection(words, case):
        words, sources = remark(_mood(case, mark), case)
    else:
        sources = last
    return Verdict(
        laughed=mark.clears,
        text=words,
        mark=mark,
        source="deck" if mark.judge == "local" else "model",
        built_from=last if "“" in mark.reason else sources,
    )


def second_thoughts(case: Case, laughed: bool) -> str:
    """The reaction once the table has overruled a verdict."""
    return remark("late_laugh" if laughed else "taken_back", case)[0]


def _mood(case: Case, mark: Mark) -> Remark:
    if mark.clears:
        return "laugh"
    if mark.score == 0 and third_answer(case).text:
        return "heard_it" if mark.reason == RETOLD else "nice_try"
    return "nearly" if mark.bar - mark.score < _CLOSE and mark.score > mark.bar / 2 else "straight"
