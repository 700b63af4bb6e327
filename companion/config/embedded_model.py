"""What the `embedded` setting means: the standard model, a GGUF on the hub, or a file on this computer."""

import os
import re
from pathlib import Path

from companion.config.catalogue import QWEN_FILE, STANDARD, Model
from companion.files import home
from companion.problems import Problem

ASK = "ask"  # unlike no setting at all, it keeps OPENAI_BASE_URL from choosing a server
NONE = "none"
WITHDRAWN = "The model that you had chosen is no longer offered."
FORMS = "the path of a GGUF file, or a hub name such as owner/repo:Q4_K_M"

# With two parts, a name that ends in .gguf is a folder and a file.
HUB_NAME = re.compile(
    r"(?![^/]*/[^/]*\.gguf$)(?P<repo>\w[\w.-]*/\w[\w.-]*)(?::(?P<tag>\w[\w.-]*)|/(?P<file>(?:\w[\w.+-]*/)*\w[\w.+-]*\.gguf))?",
    re.ASCII | re.IGNORECASE,
)


def is_gguf_name(text: str) -> bool:
    return text.lower().endswith(".gguf")


def names_a_model(text: str) -> bool:
    is_path = is_gguf_name(text) or "/" in text or os.sep in text
    return text == STANDARD.key or (is_path and text.isprintable() and "://" not in text)


def as_typed(text: str) -> str:
    """The setting for what a user typed. A file outranks a hub name, and its path is made absolute."""
    text = text.strip().strip("\"'")
    text = re.sub(
        r"^(?:https://)?(?:huggingface|hf)\.co/([^/]+/[^/?]+)(?:/(?:blob|resolve)/main)?([^?]*).*", r"\1\2", text
    )
    path = os.path.expanduser(text)
    if text == STANDARD.key or (HUB_NAME.fullmatch(text) and not os.path.isfile(path)):
        return text
    if not (names_a_model(text) or os.path.isfile(path)):
        raise Problem(f"{text!r} is not {STANDARD.key}, {FORMS}.")
    return os.path.abspath(path)


def model_for(setting: str) -> Model:
    if setting == STANDARD.key:
        return STANDARD
    if hub := HUB_NAME.fullmatch(setting):
        name = Path(hub["file"]).stem if hub["file"] else setting.partition("/")[2]
        return Model(setting, name, stored_as=re.sub("[/:]", "--", setting).removesuffix(".gguf") + ".gguf")
    path = home.config_file().parent / os.path.expanduser(setting)
    return Model(setting, path.stem if is_gguf_name(path.name) else path.name, own_file=path)


def standard() -> Model:
    """Whoever has Qwen3-4B plays on it until they install the standard model."""
    qwen = model_for(str(home.models_folder().absolute() / QWEN_FILE))
    return qwen if qwen.installed and not STANDARD.installed else STANDARD


def to_play(setting: str | None) -> Model | None:
    """With no setting, only a model that is installed already."""
    if setting is None:
        return standard() if standard().installed else None
    if setting in (ASK, NONE):
        return None
    return standard() if setting == STANDARD.key else model_for(setting)


def check_gguf(path: Path) -> None:
    """Raises Problem."""
    if not os.path.isfile(path):
        raise Problem(f"{path} is a folder, not a GGUF file." if os.path.isdir(path) else f"There is no file {path}.")
    try:
        if not is_gguf(path):
            raise Problem(f"{path} is not a GGUF file.")
    except OSError as error:
        raise Problem(f"Could not read {path}: {error.strerror}.") from error


def is_gguf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"GGUF"
