"""The embedded small model's job: it has been taught to answer a cue of a line or two, and never sees the Crime."""

import re
from itertools import cycle

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance
from companion.story.claims import Claim
from companion.story.details import keywords
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.voicing.stand_ins import (
    WORD,
    bracketed,
    seated,
    unbracketed,
    with_names,
    with_stand_ins,
)
from companion.threes.interrogator.voicing.takes import Takes
from companion.threes.story.case import Case
from engine.chance import pick, shuffled
from prompts import chat
from prompts.cue import cue
from prompts.load import narrow

# It seldom makes sense of a fact or a clue and a detail at once, so the deck brings those in and it presses the detail.
_JOBS = {"force": "wedge", "cite": "press", "exhibit": "press", "close": "press"}
_WHOLE_SENTENCE = ("press", "confront", "draw", "clash")  # the other jobs do better on the bare detail
_OPENERS = {"deal": ("If", "What"), "clash": ("If", "How", "Why"), "callback": ("Why", "How", "What")}
_USUAL_OPENERS = ("Why", "Who", "What", "How")
# It makes most sense when cool, so variety comes from the opener.
_TEMPERATURES = (0.1, 0.3, 0.6, 0.8, 0.9, 1.0)
_CLAUSE_END = re.compile(r"[,;:]|\s(?:and|but|because|cos|so|when|while|which|then)\s", re.IGNORECASE)

Line = tuple[str, str]  # a Suspect's name or a label, and the text


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    seats = seated(plan.to, plan.other, *(plan.heard.gist.named if plan.heard else ()), rest=case.suspects)
    job, lines = _cue(case, plan)
    labelled = [(seats[by] if by in seats else by[:-1], with_stand_ins(text, seats)) for by, text in lines]
    takes, options = Takes(case, plan), {"logit_bias": [[f" {word}", -5] for word in _pet_words(case)]}
    for temperature, opener in zip(_TEMPERATURES, cycle(_openers(case, job)), strict=False):
        messages = chat.defused(cue(case.style.sounds_like, job, opener, labelled))
        takes.add(with_names(await client.say(messages, allowance, Wish(40, temperature, llama_cpp=options)), seats))
        if takes.good_enough(allowance):
            break
    return takes.best


def _cue(case: Case, plan: Plan) -> tuple[str, list[Line]]:
    job, heard, beside = _JOBS.get(plan.tactic, plan.tactic), plan.heard, plan.beside
    if plan.exhibit and not heard:
        return "open", [("Evidence:", plan.exhibit)]
    if heard and beside and heard.by != beside.by:
        return job, [(beside.by, beside.gist.text), _line(heard, job)]
    if heard and beside:
        return "callback", [("Earlier:", _line(beside, "callback")[1]), _line(heard, "callback")]
    if beside:
        return "press", [_line(beside, "press")]
    if heard:
        return job, [_line(heard, job)]
    # An order is never passed on in the player's words.
    stock = narrow().orders if job == "rebuff" else narrow().shrugs
    return "rebuff" if job == "rebuff" else "fog", [(plan.to, pick(stock, *case.key))]


def _line(claim: Claim, job: str) -> Line:
    if not claim.details:
        return claim.by, unbracketed(claim.heard if len(claim.gist.words) < 2 else claim.gist.text)
    best = claim.details[0]
    if job not in _WHOLE_SENTENCE:
        return claim.by, f"[{best.called(claim.by)}]"
    sentence = unbracketed(next(each.text for each in claim.sentences if best in each.details))
    # Other clauses bring other nouns, which it would stir in.
    clause = next((part for part in _CLAUSE_END.split(sentence) if best.phrase in part), sentence).strip()
    sentence = clause if len(clause.split()) > 3 else sentence
    return claim.by, bracketed(best.phrase, sentence)


def _openers(case: Case, job: str) -> list[str]:
    """The one that has rested longest comes first."""
    used = [asked.partition(" How well")[0].split() for asked in case.questions[-3:]]

    def last_used(opener: str) -> int:
        return max((at for at, words in enumerate(used) if opener in words), default=-1)

    return sorted(shuffled(_OPENERS.get(job, _USUAL_OPENERS), *case.key), key=last_used)


def _pet_words(case: Case) -> list[str]:
    """Those that it has lately brought in by itself. Left alone, it has everyone smuggling."""
    asked = (re.split(r"[.?] ", each.question.partition(" How well")[0])[-1] for each in case.rounds[-8:])
    words = {word for text in asked for word in WORD.findall(text) if len(word) > 4 and word.islower()}
    given = case.public_words | set(keywords(" ".join(case.exhibits)))
    return sorted(word for word in words if set(keywords(word)) - given)
