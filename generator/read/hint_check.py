"""Checks that each hint of a puzzle's source has its tests."""

from generator.model.documents import LANGUAGE_NAMES, Document
from generator.model.problems import Report
from generator.model.site import Settings


def check_tests(
    source: Document, others: list[Document], settings: Settings, report: Report
) -> None:
    if source.has_errors:
        return
    untested = [hint for hint in source.code.hints if not hint.tests]
    if untested and source.language != settings.source_language and not source.code.starters:
        mend = "give it its original's id or dashedName, write its code, or call nudges '--clues--'"
        message = f"this file has hints but no code, and matches no original; {mend}"
        report.error(source.path, source.line_of("dashedName"), "no-original", message)
        return
    for hint in untested:
        message = "this hint has no test; put a ```js or ```py block of assertions under it"
        if len(untested) == len(source.code.hints):
            message += ", or write '# --clues--' if these are nudges for the reader"
        if not source.code.starters and (
            coded := next((t for t in others if t.code.starters), None)
        ):
            message += f', or set source_language = "{coded.language}" in site.toml'
        report.error(source.path, hint.sentence.line, "hint-without-code", message)
    for language, name in LANGUAGE_NAMES.items():
        _check_language(source, language, name, report)


def _check_language(source: Document, language: str, name: str, report: Report) -> None:
    lacking = [hint for hint in source.code.hints if hint.tests and language not in hint.tests]
    if language in source.code.languages:
        message = (
            f"this hint has no {name} test, so {name} code skips it; add a ```{language} block"
        )
        for hint in lacking:
            report.warn(source.path, hint.sentence.line, "test-missing", message)
    elif source.code.languages and (starter := source.code.starters.get(language)):
        message = f"no hint has a {name} test, so this can't be run; add ```{language} blocks"
        report.warn(source.path, starter.line - 1, "test-missing", message)
