"""Takes the Interrogator's own questions out of whatever a model has wrapped them in."""

import json
import re
from contextlib import suppress
from typing import Any

from companion.cast.vetting import out_of_character
from engine.text.plain import one_line
from engine.text.questions import read_turn
from engine.text.sentences import split_sentences

_MAX_REPLY = 4000
_LABEL = re.compile(
    r"\A[\W_]*(?:the )?(?:interrogator|inspector|detective|agent|miss|mr|graves|pym|voss|quill|assistant|question)\b"
    r"[^:\n?]{0,30}:\**",
    re.IGNORECASE,
)


def as_json(reply: str) -> dict[str, Any]:
    """The object in a reply, with or without a code fence. Empty if there is none."""
    with suppress(ValueError, RecursionError):
        found = json.loads(re.sub(r"\A```\w*|```\Z", "", reply[:_MAX_REPLY].strip()))
        return found if isinstance(found, dict) else {}
    return {}


def tidy(reply: str, cast: tuple[str, ...]) -> str:
    asked = (value for value in reversed(as_json(reply).values()) if isinstance(value, str) and "?" in value)
    text = _LABEL.sub("", next(asked, reply)[:_MAX_REPLY]).strip()
    # Whatever follows a Suspect's name as a speaker's label is the model answering for them.
    speakers = "|".join(map(re.escape, (*cast, "Suspect")))
    text = re.split(rf"(?i)(?<!\w)[*_\[]*(?:{speakers})(?: \d)?[*_\]]*(?: ?\([^()\n]{{0,40}}\))?[*_]*:", text)[0]
    text = one_line(text).replace("**", "")
    if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' and not re.search('["“”]', text[1:-1]):
        text = text[1:-1]
    if read_turn(text, cast).legal or out_of_character(text):
        return text
    kept: list[str] = []
    for sentence in split_sentences(text, cast):
        if sentence.endswith("?") or (not kept and sentence.lower().startswith("it says here that you")):
            kept.append(sentence)
        elif kept:
            break  # a question after a statement leans on it, or is somebody's reply
    return " ".join(kept)
