"""What users stored with the release at commit ad3da5d, which wrote all of these files.

The site has an accepted record and a drafted one. `it.po` is an export that a translator has
changed, `work.json` a reader's download, and `storage.json` all that the browser held.
"""

import hashlib
import json
import shutil
from pathlib import Path

from tests.support import Project

STORED = Path(__file__).parent / "ad3da5d"


def stored_site(folder):
    return Project(shutil.copytree(STORED, folder / "club"))


def stored_keys(site):
    """The desk's keys hold a digest of the content folder's path, so they move with the site."""
    shelf = hashlib.sha256(json.dumps([str(site.content.resolve())]).encode()).hexdigest()[:8]
    text = (STORED / "storage.json").read_text(encoding="utf-8")
    return json.loads(text.replace("cocco-desk:3c958c46", f"cocco-desk:{shelf}"))
