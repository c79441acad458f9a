"""A build that starts from what the last one left beside the output folder.

That is the cache, and a *receipt*: the state of all that the build read and wrote, with what it
reported. While the receipt holds there is nothing to do, and the steps are not even imported.
"""

import os
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.model.builds import BuildOptions, Summary
from generator.model.problems import Report
from generator.system import installation
from generator.system.cache import Cache, cache_path, receipt_path
from generator.system.fingerprints import fingerprint
from generator.system.inputs import are_unchanged, state_of_tree, surroundings
from generator.system.terminal import program

if TYPE_CHECKING:
    from generator.system.workers import Progress


def rebuild(options: BuildOptions, use_cache: bool, progress: "Progress | None") -> Summary:
    started, options = time.monotonic(), replace(options, today=options.day)
    assert options.output
    key = _state_of_inputs(options) if use_cache else None
    if key and (receipt := Cache.load(receipt_path(options.output)).recall(key)):
        states, problems, pages, held_back = receipt
        if are_unchanged(states):
            return Summary(Report(problems), pages, 0, time.monotonic() - started, held_back)
    return _build(options, use_cache, progress, key)


def _state_of_inputs(options: BuildOptions) -> str | None:
    """None if it can't be told. It is taken first, so a save during the build voids the receipt."""
    folders = (options.content, options.templates, installation.TEMPLATES, installation.CONTENT)
    states = [state_of_tree(folder) for folder in dict.fromkeys(map(os.path.realpath, folders))]
    asked = [str(value) for value in vars(options).values()]
    return None if None in states else fingerprint(asked, surroundings(), program(), states)


def _build(
    options: BuildOptions, use_cache: bool, progress: "Progress | None", key: str | None
) -> Summary:
    from generator.build import build
    from generator.publish import published_states
    from generator.solve import solver_inputs
    from generator.system.workers import Workers

    assert options.output
    cache = Cache.load(cache_path(options.output)) if use_cache else Cache()
    with Workers() as workers:
        result = build(options, cache, workers, progress)
    if not use_cache or result.report.failed:
        return result
    cache.save(cache_path(options.output))
    inputs = solver_inputs(options.content, result.solved, cache)
    if key and inputs is not None:
        states = inputs | published_states(result.files, options.output)
        lasting = {problem for problem in result.report.found if problem.code != "manifest"}
        receipt = Cache()
        receipt.keep(key, (states, lasting, result.pages, result.held_back))
        receipt.save(receipt_path(options.output))
    return result
