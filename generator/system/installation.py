"""Where the files that come with Cocco are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
TEMPLATES = PACKAGE.parent / "templates"  # beside the package, in a checkout and in a wheel alike
WORDS = TEMPLATES / "words"
LANGUAGES = ("en", "it")
SCRIPTS = TEMPLATES / "scripts"
BUNDLED = TEMPLATES / "bundled"  # what the install has made of those, and of the npm packages
