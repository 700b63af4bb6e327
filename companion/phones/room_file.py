"""What a host remembers across a restart: the room code, who sits where, and the game."""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from companion.files import home
from companion.files.versioned_json import read_json, write_json
from companion.problems import Problem
from engine.terms import Name

VERSION = 2
HOURS = 12  # after which last night's code and seats are forgotten
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
_MAX_BYTES = 1_000_000


class Guest(BaseModel):
    """A phone. With no place, it is in the audience."""

    name: Name = ""
    place: str | None = None
    held: str | None = None  # the place that it has had in this game, whose secrets it knows


class RoomFile(BaseModel):
    format: Literal["threes-hosting"] = "threes-hosting"
    version: int = VERSION
    code: str = Field(default_factory=lambda: "".join(secrets.choice(_LETTERS) for _ in range(5)))
    host_token: str = Field(default_factory=lambda: secrets.token_urlsafe(16))
    port: int | None = Field(None, ge=1, le=65535)
    save: Path | None = None
    last_save: Path | None = None  # of the last game that was finished
    guests: dict[str, Guest] = Field(default_factory=dict)  # by the digest of their token
    open: list[str] = Field(default_factory=list)  # during a game, the places that a phone may take
    stand_ins: list[str] = Field(default_factory=list)  # those of them that the AI is playing meanwhile
    choices: dict[str, str | bool] = Field(default_factory=dict)  # the lobby's, by the name of each setting

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and fields.get("version") == 1:
            choices = {name: fields.get(name) for name in ("length", "aloud")}
            choices |= {"laughs": "audience"} if fields.get("audience_judges") else {}
            return fields | {"version": VERSION, "choices": choices}
        return fields

    def store(self) -> None:
        write_json(home.hosting_file(), self, private=True)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load_room_file() -> RoomFile:
    path = home.hosting_file()
    way_out = "It has been left as it is. `threes host --new` replaces it."
    if not (stored := read_json(path, RoomFile, VERSION, _MAX_BYTES, way_out)):
        return RoomFile()
    if "version" not in stored.model_fields_set:
        raise Problem(f"{path} is damaged. {way_out}")
    used = path.stat().st_mtime
    with suppress(OSError, ValueError):
        used = max(used, stored.save.stat().st_mtime if stored.save else 0)
    return stored if time.time() - used < HOURS * 3600 else RoomFile()
