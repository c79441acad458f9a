"""Where another machine can install this Cocco from. On PyPI, its name is another project's."""

import json
import re
from importlib import metadata
from urllib.parse import urlsplit


def install_source() -> str:
    """Returns Cocco's origin as pip takes it; empty if that is on this machine."""
    try:
        return remote_source(metadata.distribution("cocco").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""


def remote_source(direct_url: str) -> str:
    """Returns the remote address in pip's record of an installation (PEP 610), or nothing."""
    record = json.loads(direct_url)
    address, checkout = urlsplit(record.get("url", "")), record.get("vcs_info")
    is_remote = address.scheme in ("https", "http", "ssh", "git")
    if not is_remote or address.hostname in ("localhost", "127.0.0.1"):
        return ""
    if address.scheme != "ssh":  # what stands before an @ may be a password
        address = address._replace(netloc=address.netloc.rpartition("@")[2])
    source = address.geturl()
    if checkout:
        source = f"{checkout['vcs']}+{source}@{checkout['commit_id']}"
    return source if re.fullmatch(r"[\w.:/@+%~?=&-]+", source) else ""
