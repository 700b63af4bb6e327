"""`threes coach`: how a scene partner would hear a reply."""

from functools import partial

from companion.files.jsonl import Fields
from companion.llm.manager import ModelManager
from companion.threes.coach.uptake import models_opinion, taken_up
from engine.refusal import Refusal
from engine.terms import Record, Text, check_length


class _CoachRequest(Record):
    heard: Text
    text: Text


async def coach(models: ModelManager, fields: Fields) -> Fields:
    request = _CoachRequest.model_validate(fields)
    text, heard = request.text, request.heard
    check_length(text, heard)
    if not (text.strip() and heard.strip()):
        raise Refusal("bad_input", 'Both "heard" and "text" need some words.')
    opinion = await models.ask(partial(models_opinion, text, heard))
    reply = taken_up(text, heard, opinion.value or 0)._asdict() | {
        "source": "local" if opinion.value is None else "model"
    }
    notice = str(opinion.fault) if opinion.fault else models.startup_error
    return reply | ({"notice": notice} if notice else {})
