"""Asks a model for its marks in a game, after the same brief as its questions, so that a server can reuse its work."""

from companion.judge.rubric import REPLY_TOKENS, RubricJudge, schema
from companion.judge.score import JudgedLine
from companion.llm.client import Client
from companion.llm.fault import TurnBudget
from companion.threes.interrogator.drafting import ask_about_the_case
from companion.threes.interrogator.verdicts import REACTIONS
from companion.threes.story.case import Case
from prompts.load import prompt, rubric


class Marking:
    def __init__(self, client: Client, case: Case, budget: TurnBudget) -> None:
        self.judge = RubricJudge(self._ask)
        self.reply = ""
        self._client = client
        self._case = case
        self._budget = budget

    async def _ask(self, line: JudgedLine) -> str:
        client, case, budget = self._client, self._case, self._budget
        request, limit, fields = (
            prompt("ask").requests["verdict"].format(by=case.answers[-1].by, marks=rubric().marks),
            REPLY_TOKENS,
            schema(),
        )
        if not client.local:  # on the table's own computer every token is a wait, so the deck reacts
            request, limit, fields = f"{request} {prompt('ask').requests['reactions']}", 2 * limit, schema(*REACTIONS)
        async with budget.timed():
            reply = await ask_about_the_case(client, case, request, budget, limit, schema=fields, temperature=0.3)
        self.reply = reply.text
        return self.reply
