"""What to do about a mistake in TOML, in words for someone who does not write programs."""

import re
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails


def syntax_fix(error: str, text: str, bare: str) -> str:
    """`bare` is the text without its strings and comments."""
    found = re.search(r"\(at line (\d+), column \d+\)$", error)
    if not found and "overwrite" not in error:
        return "Finish the last line, or close the bracket or quotation mark that was left open."
    line, bare_line = (each.split("\n")[int(found[1]) - 1 if found else -1] for each in (text, bare))
    if re.search(r"(?:^|[=\[,])\s*[“‘]", line):
        return "Use straight quotation marks round text, not curly ones."
    if line.startswith("```"):
        return "Remove the ``` lines, above and below."
    if re.search(r"[^\S \t]", bare_line):
        return "It has a non-breaking space, as pasted text may. Type its spaces again."
    if "\\" in line and re.search("escape|hex", error, re.IGNORECASE):
        return "Double each backslash, or put the text in 'single quotes'."
    if re.search(r"(?i)=\s*(?:yes|no|on|off|true|false)\s*$", bare_line):
        return "Write true or false, in lower case."
    if re.search(r'=\s*"[^"]*"[^\s,#\]}]', line):
        return "For quotation marks inside text, use 'single' or “curly” ones."
    if re.search("overwrite|twice", error):
        return "That name is given twice. Remove one."
    return 'Check that line and the one above: text needs "quotation marks", and a list needs commas and both brackets.'


def value_fix(fault: ErrorDetails, model: type[BaseModel]) -> str:
    kind, said = fault["type"], fault["msg"].removeprefix("Value error, ")
    if kind == "extra_forbidden":
        known = _keys_at(model, fault["loc"][:-1])
        near = get_close_matches(str(fault["loc"][-1]).lower(), known, 1)
        way_out = f"Did you mean {near[0]}?" if near else f"Remove it, or use one of: {', '.join(known)}."
        return f"There is no such key. {way_out}"
    if kind in ("tuple_type", "list_type"):
        return "It should be a list. Put it in [square brackets], or head each table with [[double ones]]."
    if kind in ("model_type", "dict_type"):
        return "It should be a table of keys and values."
    fixes = {"missing": "It is missing. Add it.", "string_type": 'It should be text. Put it in "quotation marks".'}
    said = re.sub(r"^(?:Input|String|Tuple|Dictionary) ", "It ", said.replace(" after validation", ""))
    return fixes.get(kind, f"{said[:1].upper()}{said[1:].rstrip('.')}.")


def _keys_at(model: type[BaseModel], place: tuple[str | int, ...]) -> list[str]:
    for step in place:
        if step in model.model_fields:
            model = _model_in(model.model_fields[str(step)].annotation) or model
    return list(model.model_fields)


def _model_in(kind: Any) -> type[BaseModel] | None:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return kind
    return next(filter(None, map(_model_in, get_args(kind))), None)
