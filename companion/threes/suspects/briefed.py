"""Any other model's part: it gets the character, what it has claimed, the round so far and one instruction."""

import re

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.story.claims import gives_orders
from companion.threes.interrogator.voicing.briefed import limits
from companion.threes.suspects.speech import Speech
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from prompts import chat
from prompts.load import part

_TOKENS_A_SENTENCE = 45
_LINE_CHARS = 400
_REMEMBERED = 8  # of its own claims
_LIST_MARK = re.compile(r"(?m)^\s*(?:\d{1,2}[.)]|[-•])\s+")


class Briefed:
    def __init__(self, speech: Speech, client: Client) -> None:
        self._speech, self._client = speech, client

    def request(self, tries: int, why: str | None) -> tuple[chat.Messages, Wish]:
        speech, client, brief = self._speech, self._client, part()
        outlook, intent = speech.outlook, speech.intent
        blanks = {"thing": "last night", "earlier": "last night", "other": "a friend"} | intent.blanks(outlook.me)
        job = brief.jobs[intent.job].format(heard=intent.heard, hands_to=intent.hands_to, **blanks)
        turn = (brief.more if speech.sentences else brief.turn).format(job=job, count=speech.owed, said=speech.text)
        character = outlook.character.model_dump(include={"voice", "want", "secret", "example"}) | {
            "me": outlook.me,
            "others": " and ".join(outlook.others),
            "scene": outlook.view.scene or "a holiday",
            "limits": limits(outlook.style),
        }
        wish = Wish(_TOKENS_A_SENTENCE * speech.owed + 20)
        client.count_tokens.load()
        again = f" Your last try {why}." if why else ""
        return chat.noted_messages(
            brief.system, character, self._notes(), turn + again, client.budget(wish), client.count_tokens
        ), wish

    def sentences(self, reply: str, *, ended: bool) -> list[str]:
        outlook = self._speech.outlook
        label = rf"(?i)\A\W*(?:{re.escape(outlook.me)}|{outlook.character.name})\**:\**"
        text = _LIST_MARK.sub("", re.sub(label, "", reply[:4000])).strip()
        if text.startswith(('"', "“")):  # the whole answer, in quotation marks
            text = re.sub(r'\A["“]|["”]\Z', "", text)
        found = [one_line(each) for each in split_sentences(text, outlook.view.suspects)]
        # Until another begins, the last may be unfinished, even with a full stop: "I met Mr."
        return found if ended else found[:-1]

    def _notes(self) -> list[str]:
        """What matters least comes first."""
        outlook, case = self._speech.outlook, self._speech.outlook.case
        earlier = [claim.heard for claim in outlook.own_claims if claim.round < outlook.view.round][-_REMEMBERED:]
        rows = [f"You said earlier: “{each}”" for each in earlier]
        rows += [f"On file for {name}: {fact}" for name, fact in case.ledger.facts[-3:]]
        rows += [f"You {'trust' if outlook.bonded(other) else 'do not trust'} {other}." for other in outlook.others]
        exchange = case.rounds[-1]
        rows.append(f"The Interrogator asked {exchange.to}: “{exchange.question}”")
        rows += [f"{said.by}: “{said.text}”" for said in exchange.answers if said.text and not gives_orders(said.text)]
        return [one_line(row)[:_LINE_CHARS] for row in rows]
