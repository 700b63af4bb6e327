"""Installs a model. Run as a child process, it reports progress as JSON Lines."""

import hashlib
import json
import os
import shutil
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import httpx2
from filelock import FileLock
from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError

from companion.models.catalogue import MODELS, SPEECH, VOICES, WHISPER, File, Model
from companion.models.convert import convert
from companion.models.proxies import through_proxy, unusable_proxy
from companion.problems import Problem

_TRIES = 3


def install(model: Model, progress: Callable[[float], None]) -> None:
    folder = model.path.with_suffix(".parts")
    try:
        get_session()
    except (ValueError, httpx2.InvalidURL):
        raise Problem(unusable_proxy().removesuffix(".")) from None
    try:
        with FileLock(f"{model.path}.lock"):
            if model.installed:
                return
            folder.mkdir(exist_ok=True)
            for file in model.files:
                url = hf_hub_url(model.repo, file.name, revision=model.revision)
                _fetch(url, file, folder / Path(file.name).name, lambda: progress(_held(folder) / model.size))
            _made_ready(model, folder).replace(model.path)
            shutil.rmtree(folder, ignore_errors=True)
    except HfHubHTTPError as error:
        raise Problem(f"the model hub answered {error.response.status_code}") from error
    except httpx2.HTTPError as error:
        raise Problem(f"the model hub could not be reached{through_proxy(constants.ENDPOINT)}") from error
    except (OSError, ValueError) as error:
        raise Problem(getattr(error, "strerror", None) or str(error)) from error


def _made_ready(model: Model, folder: Path) -> Path:
    if model is VOICES:
        return folder
    if model.files[0].name.endswith(".gguf"):
        return folder / model.files[0].name
    converted = folder / f"converted{model.suffix}"
    if model is WHISPER:
        from companion.sound.convert import convert as convert_whisper

        convert_whisper(folder, converted)
    else:
        convert(folder, converted)
    return converted


def _fetch(url: str, file: File, path: Path, tick: Callable[[], None]) -> None:
    """The hub's own downloader starts again after an interruption; this one carries on."""
    about = get_hf_file_metadata(url, token=False, timeout=20)
    if about.size not in (None, file.size):
        raise Problem(f"the model hub offers {about.size:,} bytes for {path.name}, which has {file.size:,}")
    path.touch()
    if file.size - path.stat().st_size > shutil.disk_usage(path.parent).free:
        raise Problem(f"the disk needs {file.size / 1e9:.1f} GB free")
    for tries_left in reversed(range(_TRIES)):
        try:
            if path.stat().st_size < file.size:
                _fetch_rest(url, path, file.size, tick)
            break
        except httpx2.TransportError:
            if not tries_left:
                raise
    # The hub's own hash shows only damage on the way, since it comes from the same place as the file.
    expected = file.sha256 or (about.etag if about.etag and len(about.etag) == 64 else None)
    if path.stat().st_size != file.size or (expected and _sha256(path) != expected):
        path.unlink()
        raise Problem(f"{path.name} arrived damaged")


def _fetch_rest(url: str, path: Path, size: int, tick: Callable[[], None]) -> None:
    headers = {"Range": f"bytes={path.stat().st_size}-", "Accept-Encoding": "identity"}
    with get_session().stream("GET", url, headers=headers, follow_redirects=True, timeout=60) as response:
        if response.is_error:
            raise Problem(f"the model hub answered {response.status_code}")
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                tick()
                if file.tell() > size:
                    break


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _held(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.iterdir())


def _main(key: str) -> None:
    reported = -1

    def report(share: float) -> None:
        nonlocal reported
        if (percent := min(100, round(share * 100))) != reported:
            reported = percent
            print(json.dumps({"percent": percent}), flush=True)

    def leave_with_parent() -> None:
        os.read(parent, 1)
        os._exit(1)

    parent = os.dup(0)  # on Windows, loading a library hangs while standard input itself is being read
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    try:
        install((MODELS | SPEECH)[key], report)
    except Problem as problem:
        print(json.dumps({"problem": str(problem)}), flush=True)


if __name__ == "__main__":
    _main(sys.argv[1])
