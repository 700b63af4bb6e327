"""The house rules file: ours, with a table's own laid over it."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from companion.files import home
from companion.files.atomic import atomic_write
from companion.files.toml import read_toml
from companion.problems import Problem
from engine.leather.house import HouseRules
from prompts.load import read

VERSION = 1


def load_house_rules(named: Path | None = None) -> HouseRules:
    file = read_toml(named or home.house_rules_file(), VERSION)
    if file is None and named:
        raise Problem(f"There is no house rules file at {named}.")
    return file.read_as(HouseRules, _merged(file.fields)) if file else laid_over({})


def laid_over(own: dict[str, Any]) -> HouseRules:
    return HouseRules(**_merged(own))


def _merged(own: dict[str, Any]) -> dict[str, Any]:
    rules = read("leather/house-rules")
    del rules["version"]
    for name, value in own.items():
        both_tables = isinstance(value, dict) and isinstance(rules.get(name), dict)
        rules[name] = rules[name] | value if both_tables else value
    return rules


def copy_house_rules() -> Path:
    """The table's own file, which is written only if there is none."""
    path = home.house_rules_file()
    if not path.exists():
        with atomic_write(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files("prompts").joinpath("data", "leather", "house-rules.toml").read_bytes())
    return path
