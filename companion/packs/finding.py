"""Finds packs: those that ship with Threes, those in your packs folder, and any file."""

import os
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from companion.files import home
from companion.files.toml import TomlFile, parse_toml, read_toml
from companion.packs.checking import mistakes
from companion.packs.pack import VERSION, Pack
from companion.problems import Problem
from engine.refusal import listed


class NoSuchPack(Problem):
    pass


@dataclass(frozen=True)
class FoundPack:
    name: str
    path: Path | None  # None for one of ours
    pack: Pack | None
    problem: str | None = None


@cache
def shipped() -> dict[str, Pack]:
    return {name: file.read_as(Pack) for name, file in _shipped_files().items()}


def all_packs() -> list[FoundPack]:
    """One of your own takes the place of ours with the same name."""
    ours = {name: FoundPack(name, None, pack) for name, pack in shipped().items()}
    return list((ours | {name: find_pack(name, path) for name, path in own_packs().items()}).values())


def find_pack(name: str, path: Path | None = None) -> FoundPack:
    try:
        return FoundPack(name, path, load_pack(name))
    except Problem as problem:
        return FoundPack(name, path, None, str(problem))


def load_pack(named: str) -> Pack:
    """By its name, or its path."""
    name = named.strip().casefold()
    return shipped()[name] if name in _shipped_files() and name not in own_packs() else checked(pack_file(named))


def checked(file: TomlFile) -> Pack:
    pack = file.read_as(Pack)
    if found := list(mistakes(pack)):
        raise file.problem(found)
    return pack


def pack_file(named: str) -> TomlFile:
    own, name = own_packs(), named.strip().casefold()
    if name in _shipped_files() and name not in own:
        return _shipped_files()[name]
    if file := read_toml(own.get(name) or Path(os.path.expanduser(named)), VERSION):
        return file
    raise NoSuchPack(
        f"There is no pack called {named!r}. Give a file, or one of {listed(sorted({*_shipped_files(), *own}))}."
    )


def own_packs() -> dict[str, Path]:
    """Notepad may have put .txt on the end."""
    paths = sorted(home.packs_folder().glob("*"))
    names = ((path.name.casefold().removesuffix(".txt"), path) for path in paths)
    return {name.removesuffix(".toml"): path for name, path in names if name.endswith(".toml") and name[0] != "."}


@cache
def _shipped_files() -> dict[str, TomlFile]:
    found = sorted(files("prompts").joinpath("data", "packs").iterdir(), key=lambda each: each.name)
    return {each.name.removesuffix(".toml"): parse_toml(each.name, each.read_bytes(), VERSION) for each in found}
