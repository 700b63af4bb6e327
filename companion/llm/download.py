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
from huggingface_hub import constants, get_session
from huggingface_hub.errors import HfHubHTTPError

from companion.config.catalogue import SPEECH, VOICES, WHISPER, DownloadSource, File, Model, in_units
from companion.config.embedded_model import is_gguf, model_for
from companion.llm import hub
from companion.llm.convert import convert
from companion.llm.embedded import Progress
from companion.llm.proxies import through_proxy, unusable_proxy
from companion.problems import Problem

_TRIES = 3


def install(model: Model, progress: Progress) -> None:
    folder = model.path.with_suffix(".parts")
    try:
        get_session()
    except (ValueError, httpx2.InvalidURL):
        raise Problem(unusable_proxy().removesuffix(".")) from None
    try:
        with FileLock(f"{model.path}.lock"):
            if model.installed:
                return
            source = _source(model, folder)
            _fetch_all(source, folder, progress)
            _prepare(model, source, folder, progress).replace(model.path)
            shutil.rmtree(folder, ignore_errors=True)
    except HfHubHTTPError as error:
        raise Problem(f"the model hub answered {error.response.status_code}") from error
    except httpx2.HTTPError as error:
        raise Problem(f"the model hub could not be reached{through_proxy(constants.ENDPOINT)}") from error
    except (OSError, ValueError) as error:
        raise Problem(getattr(error, "strerror", None) or str(error)) from error


def _source(model: Model, folder: Path) -> DownloadSource:
    if not model.sources:
        return hub.source_named(model.key)
    # Whichever has least left to fetch, so that a download that is nearly done is not thrown away.
    return hub.first_available(sorted(model.sources, key=lambda source: source.size - _bytes_fetched(source, folder)))


def _fetch_all(source: DownloadSource, folder: Path, progress: Progress) -> None:
    def report() -> None:
        progress(f"downloading {in_units(source.size)}", min(100, 100 * _bytes_fetched(source, folder) // source.size))

    report()
    folder.mkdir(exist_ok=True)
    (folder / "converted.gguf").unlink(missing_ok=True)  # left by a conversion that was interrupted
    needed, free = source.size - _bytes_fetched(source, folder) + source.converted_size, shutil.disk_usage(folder).free
    if needed > free:
        raise Problem(f"it needs {in_units(needed)} free in {folder.parent}, which has {in_units(free)}")
    for file in source.files:
        _fetch(hub.url_of(source, file), file, _local_path(file, folder), report)


def _prepare(model: Model, source: DownloadSource, folder: Path, progress: Progress) -> Path:
    if model is VOICES:
        return folder
    if not source.converted_size:
        if not is_gguf(path := _local_path(source.files[0], folder)):
            shutil.rmtree(folder)
            raise Problem(f"{path.name} is not a GGUF file")
        return path
    progress("converting the model", None)
    converted = folder / f"converted{model.path.suffix}"
    if model is WHISPER:
        from companion.llm.convert_whisper import convert as convert_whisper

        convert_whisper(folder, converted)
    else:
        convert(folder, converted)
    return converted


def _fetch(url: str, file: File, path: Path, report: Callable[[], None]) -> None:
    """The hub's own downloader starts again after an interruption; this one carries on."""
    path.touch()
    for tries_left in reversed(range(_TRIES)):
        try:
            if path.stat().st_size < file.size:
                _fetch_rest(url, path, file.size, report)
            break
        except httpx2.TransportError:
            if not tries_left:
                raise
    if path.stat().st_size != file.size or (file.sha256 and _sha256(path) != file.sha256):
        path.unlink()
        raise Problem(f"{path.name} arrived damaged")


def _fetch_rest(url: str, path: Path, size: int, report: Callable[[], None]) -> None:
    headers = {"Range": f"bytes={path.stat().st_size}-", "Accept-Encoding": "identity"}
    with get_session().stream("GET", url, headers=headers, follow_redirects=True, timeout=60) as response:
        if response.is_error:
            raise Problem(f"the model hub answered {response.status_code}")
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                report()
                if file.tell() > size:
                    break


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _local_path(file: File, folder: Path) -> Path:
    return folder / Path(file.name).name


def _bytes_fetched(source: DownloadSource, folder: Path) -> int:
    return sum(path.stat().st_size for file in source.files if (path := _local_path(file, folder)).exists())


def _main(key: str) -> None:
    reported: object = None

    def report(doing: str, percent: int | None) -> None:
        nonlocal reported
        if (doing, percent) != reported:
            reported = doing, percent
            print(json.dumps({"doing": doing, "percent": percent}), flush=True)

    def exit_with_parent() -> None:
        os.read(parent, 1)
        os._exit(1)

    parent = os.dup(0)  # on Windows, loading a library hangs while standard input itself is being read
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    try:
        install(SPEECH.get(key) or model_for(key), report)
    except Problem as problem:
        print(json.dumps({"problem": str(problem)}), flush=True)


if __name__ == "__main__":
    _main(sys.argv[1])
