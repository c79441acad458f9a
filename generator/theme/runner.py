"""The script that runs tests, as a browser's worker and `cocco verify` both have it."""

import json

from generator.theme import Theme
from generator.theme.bundles import bundled_text

HARNESS = "runner/harness/"
SHARED = (
    "runner/values.js",
    "runner/program.js",
    "runner/helpers.js",
    "runner/hints.js",
    "runner/python.js",
)


def runner_script(theme: Theme) -> str:
    modules = {name.removeprefix(HARNESS): theme.text(name) for name in theme.under(HARNESS)}
    harness = f"const HARNESS_MODULES = {json.dumps(modules)};"
    return "\n".join([harness, bundled_text("testing.js"), *map(theme.text, SHARED)])
