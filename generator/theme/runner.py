"""The script that runs tests, as a browser's worker and `cocco verify` both have it."""

import json

from generator.theme import Theme

HARNESS = "runner/harness/"
SHARED = (
    "assets/vendor/testing.js",
    "runner/values.js",
    "runner/program.js",
    "runner/helpers.js",
    "runner/hints.js",
    "runner/python.js",
)


def runner_script(theme: Theme) -> str:
    modules = {name.removeprefix(HARNESS): theme.text(name) for name in theme.under(HARNESS)}
    harness = f"const HARNESS_MODULES = {json.dumps(modules)};"
    return "\n".join([harness, *map(theme.text, SHARED)])
