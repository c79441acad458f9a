"""Warns of tests that use one of freeCodeCamp's helpers that the runner lacks."""

import re
from collections.abc import Iterator

from generator.model.documents import Code, Document
from generator.model.problems import Report, closest, excerpt

# Those of templates/runner/helpers.js.
HELPERS = (
    "RandomMocker",
    "concatRegex",
    "escapeRegExp",
    "getFunctionParams",
    "removeCssComments",
    "removeHtmlComments",
    "removeJSComments",
    "removeWhiteSpace",
    "spyOn",
)
USE = re.compile(
    r"""__helpers\s*+(?:\??\.\s*+|\[["'])(?P<member>\w++)"""
    r"|\{(?P<unpacked>[\w\s,:]*+)\}\s*+=\s*+__helpers\b(?!\s*+[.\[])"
    r"|\b(?P<other>_Node(?=\()|__FakeTimers|__sinon)"
)


def check_helpers(source: Document, report: Report) -> None:
    for language in source.code.languages:
        tests = (hint.tests[language] for hint in source.code.hints if language in hint.tests)
        for code in (*tests, *source.code.hooks.get(language, {}).values()):
            for name, line in _helpers_used(code):
                if name not in HELPERS:
                    trouble = f"Cocco has no helper '{excerpt(name)}', so no reader can pass this"
                    meant = closest(name, HELPERS, cutoff=0.8)
                    mend = f"did you mean '{meant}'?" if meant else "write the test without it"
                    message = f"{trouble}; {mend}"
                    report.warn(source.path, line, "unknown-helper", message)


def _helpers_used(code: Code) -> Iterator[tuple[str, int]]:
    if "__" not in code.text and "_Node" not in code.text:
        return
    for use in USE.finditer(code.text):
        names = use["member"] or use["other"] or use["unpacked"]
        for name in re.findall(r"(?:^|,)\s*+(\w++)", names):
            yield name, code.line_at(use.start())
