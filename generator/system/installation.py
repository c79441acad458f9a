"""Where the files that come with Cocco are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
TEMPLATES = PACKAGE.parent / "templates"  # beside the package, in a checkout and in a wheel alike
WORDS = TEMPLATES / "words"  # a catalog for each language whose words come with Cocco
SCRIPTS = TEMPLATES / "scripts"
BUNDLED = TEMPLATES / "bundled"  # what the install has made of those, and of the npm packages
