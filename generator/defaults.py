"""Where the default templates and interface words are."""

from pathlib import Path

from generator.languages import base_language

PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = PACKAGE / "defaults" if (PACKAGE / "defaults").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
LANGUAGES = ("en", "it")


def messages_path(code: str) -> Path | None:
    base = base_language(code)
    return ROOT / "content" / base / "messages.po" if base in LANGUAGES else None
