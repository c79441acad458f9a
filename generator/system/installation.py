"""Where the files that come with Cocco are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = PACKAGE / "defaults" if (PACKAGE / "defaults").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
WORDS = TEMPLATES / "words"
LANGUAGES = ("en", "it")
# Bundles that are no part of a theme: few builds need them, and some are big.
OPTIONAL = TEMPLATES / "assets" / "vendor" / "optional"
PYTHON_RUNTIME = OPTIONAL / "python.js"
PYTHON_LICENCES = OPTIONAL / "python.txt"
PREVIEW_FONT = OPTIONAL / "preview.ttf"
STEMMERS = OPTIONAL / "stemmers"
V8_GLOBALS = OPTIONAL / "globals.js"
