"""Starts a pack's file: from the example, or from a model's draft."""

import os
import re
from importlib.resources import files
from pathlib import Path

import tomlkit

from companion.files import home
from companion.files.atomic import atomic_write
from companion.packs.finding import own_packs
from companion.packs.pack import VERSION, Pack
from companion.problems import Problem


def path_for(name: str) -> Path:
    """A name goes in the packs folder. Nothing is ever overwritten."""
    slug = "-".join(re.findall(r"\w+", name.casefold()))[:60]
    if not slug:
        raise Problem("A pack needs a name with a letter or a digit in it.")
    path = own_packs().get(slug) or home.packs_folder() / f"{slug}.toml"
    if name.lower().endswith(".toml"):
        path = Path(os.path.expanduser(name))
    return _unused(path)


def _unused(path: Path) -> Path:
    if path.exists():
        raise Problem(f"{path} is already there. Choose another name.")
    return path


def write_pack(path: Path, drafted: Pack | None = None) -> None:
    with atomic_write(_unused(path)) as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        example = files("prompts").joinpath("data", "new-pack.toml")
        draft.write_bytes(_as_toml(drafted).encode() if drafted else example.read_bytes())


def _as_toml(pack: Pack) -> str:
    fields = {"version": VERSION, "rating": pack.rating} | pack.model_dump(mode="json", exclude_defaults=True)
    return f"# Drafted by a model. Rewrite what is weak, and run `threes pack check`.\n{tomlkit.dumps(fields)}"
