"""The script that runs tests, as a browser's worker and `cocco verify` both have it."""

import json

from generator.theme import Theme

SHARED = (
    "assets/vendor/testing.js",
    "runner/values.js",
    "runner/program.js",
    "runner/helpers.js",
    "runner/hints.js",
    "runner/python.js",
)


def runner_script(theme: Theme) -> str:
    harness = f"const HARNESS_SOURCE = {json.dumps(theme.text('runner/harness.py'))};"
    return "\n".join([harness, *map(theme.text, SHARED)])
