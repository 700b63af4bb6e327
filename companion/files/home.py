"""Where config, house rules, packs, saves, taste, practice, the hosted room and models are kept."""

import os
from pathlib import Path

import platformdirs


def _folder(usual: Path) -> Path:
    home = os.environ.get("THREES_HOME")
    return Path(home).expanduser() if home else usual


def _edited(name: str) -> Path:
    """Notepad may have put .txt on the end."""
    path = _folder(platformdirs.user_config_path("threes", appauthor=False)) / name
    return next(filter(os.path.exists, (path, path.with_name(f"{name}.txt"))), path)


def config_file() -> Path:
    return _edited("config.toml")


def house_rules_file() -> Path:
    return _edited("house-rules.toml")


def packs_folder() -> Path:
    return config_file().with_name("packs")


def saves_folder() -> Path:
    return _folder(platformdirs.user_data_path("threes", appauthor=False)) / "saves"


def taste_file() -> Path:
    return saves_folder().with_name("taste.json")


def practice_file() -> Path:
    return saves_folder().with_name("practice.jsonl")


def judges_file() -> Path:
    return saves_folder().with_name("judges.json")


def hosting_file() -> Path:
    return saves_folder().with_name("hosting.json")


def models_folder() -> Path:
    return _folder(platformdirs.user_cache_path("threes", appauthor=False)) / "models"


def is_kept(path: Path) -> bool:
    """Whether Threes stores something there, or would read a file there as its own."""
    target = path.resolve()
    files = (config_file(), house_rules_file(), taste_file(), practice_file(), judges_file(), hosting_file())
    folders = ((saves_folder(), (".jsonl", ".draft", ".lock")), (packs_folder(), (".toml", ".toml.txt")))
    return (
        target in [each.resolve() for each in files]
        or any(target.parent == folder.resolve() and target.name.endswith(endings) for folder, endings in folders)
        or target.is_relative_to(models_folder().resolve())
    )
