"""Asks the model hub what it has, before anything is downloaded."""

import re
from pathlib import Path

from huggingface_hub import HfApi, HfFileMetadata, get_hf_file_metadata, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError

from companion.config.catalogue import DownloadSource, File
from companion.config.embedded_model import HUB_NAME, is_gguf_name
from companion.problems import Problem

_SECONDS = 20
_REFUSED = (401, 403, 404, 410, 451)  # unlike a hub that is busy or down, these will not pass
_SHARD = re.compile(r"-\d{5}-of-\d{5}\.gguf$", re.IGNORECASE)
_NAMES_SHOWN = 30


class Unavailable(Problem):
    """The hub will not give out these files, however often it is asked."""


def url_of(source: DownloadSource, file: File) -> str:
    return hf_hub_url(source.repo, file.name, revision=source.revision)


def first_available(sources: list[DownloadSource]) -> DownloadSource:
    for source in sources[:-1]:
        try:
            return _confirmed(source)
        except Unavailable:
            continue
    return _confirmed(sources[-1])


def _confirmed(source: DownloadSource) -> DownloadSource:
    for file in source.files:
        try:
            metadata = _metadata(url_of(source, file))
        except HfHubHTTPError as error:
            if error.response.status_code in _REFUSED:
                raise Unavailable(f"the model hub answered {error.response.status_code}") from error
            raise
        name = Path(file.name).name
        if metadata.size not in (None, file.size):
            raise Unavailable(f"the model hub offers {metadata.size:,} bytes for {name}, which has {file.size:,}")
        if _hash_in(metadata) not in (None, file.sha256):
            raise Unavailable(f"the model hub offers another file as {name}")
    return source


def source_named(name: str) -> DownloadSource:
    """For owner/repo, owner/repo:quantization or owner/repo/file.gguf."""
    parts = HUB_NAME.fullmatch(name)
    assert parts
    repo = parts["repo"]
    try:
        file = parts["file"] or _only_gguf(repo, parts["tag"])
        if _SHARD.search(file):
            raise Problem("it is split into several files. Download them yourself, and give the path of the first")
        metadata = _metadata(hf_hub_url(repo, file))
    except HfHubHTTPError as error:
        if (status := error.response.status_code) in _REFUSED:
            raise Problem(f"{name} is not a file here, nor public on the model hub, which answered {status}") from error
        raise
    if not metadata.size:
        raise Problem("the model hub does not give its size")
    # The hub's own hash shows only damage on the way, since it comes from the same place as the file.
    return DownloadSource(repo, metadata.commit_hash or "main", (File(file, metadata.size, _hash_in(metadata)),))


def _only_gguf(repo: str, tag: str | None) -> str:
    listed = HfApi().model_info(repo, token=False, timeout=_SECONDS).siblings or []
    # An mmproj file is a model's image encoder, and the first shard stands for the rest.
    names = sorted(each.rfilename for each in listed if is_gguf_name(each.rfilename))
    names = [name for name in names if "mmproj" not in name.lower() and ("-00001-" in name or not _SHARD.search(name))]
    if not names:
        raise Problem(f"{repo} has no GGUF file. Look for a repository whose name ends in -GGUF")
    ending = re.compile(rf"(?:^|[-._/]){re.escape(tag or '')}\.gguf$", re.IGNORECASE)
    found = [name for name in names if tag is None or ending.search(_SHARD.sub(".gguf", name))]
    if len(found) == 1:
        return found[0]
    choices = found or names
    shown = ", ".join(choices[:_NAMES_SHOWN]) + ", …" * (len(choices) > _NAMES_SHOWN)
    trouble = "several GGUF files" if found else f"no {tag} file"
    raise Problem(f"{repo} has {trouble}. Name one as {repo}/FILE, from: {shown}")


def _metadata(url: str) -> HfFileMetadata:
    return get_hf_file_metadata(url, token=False, timeout=_SECONDS)


def _hash_in(metadata: HfFileMetadata) -> str | None:
    """Only a large file's tag is its SHA-256."""
    return metadata.etag if metadata.etag and len(metadata.etag) == 64 else None
