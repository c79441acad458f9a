"""The sandboxed frame in which readers' code runs."""

import base64
import hashlib
import json

from generator.render.renderer import Page
from generator.theme import Theme
from generator.theme.runner import runner_script


def runner_page(language: str, theme: Theme) -> Page:
    """Returns the runner's page, all inline: a sandboxed frame loads nothing from `file://`."""
    worker = json.dumps(f"{runner_script(theme)}\n{theme.text('runner/worker.js')}")
    worker = worker.replace("<", "\\u003c")
    script = f"const WORKER_SOURCE = {worker};\n{theme.text('runner/frame.js')}"
    script = script.replace("\r\n", "\n")  # as the browser will, before it checks the hash
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    variables = {"script": script, "script_hash": script_hash}
    return Page("assets/runner.html", "runner/runner.html", language, variables)
