"""Where the default templates and interface words are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = PACKAGE / "defaults" if (PACKAGE / "defaults").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
LANGUAGES = ("en", "it")
