"""Sorts a puzzle's tests, starters, hooks and solutions by the language that they are for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.markup.blocks import Fence, paragraphs
from generator.markup.direction import UNSEEN
from generator.model.documents import JAVASCRIPT, PYTHON, Code, Hint, PuzzleCode
from generator.model.passages import Passage
from generator.model.problems import Report
from generator.model.sections import HOOKS
from generator.read.run_python import calls_python, unwrapped
from generator.read.sections import Section, first_line

SPELLINGS = {"": JAVASCRIPT, "javascript": JAVASCRIPT, "python": PYTHON, "python3": PYTHON}
EDITABLE_REGION = re.compile(rf"^{UNSEEN}--fcc-editable-region--{UNSEEN}(?:\n|\Z)", re.MULTILINE)
ONLY_COMMENTS = re.compile(r"(?:\s++|//.*+|/\*(?s:.*?)\*/|#.*+)*+")


def read_code(sections: Mapping[str, Section], path: str, report: Report) -> PuzzleCode:
    def blocks(name: str) -> list[Code]:
        return _code_blocks(sections[name], path, report) if name in sections else []

    starters = _by_language(blocks("seed") + blocks("seed-contents"))
    solutions = tuple(c for c in blocks("solutions") if not ONLY_COMMENTS.fullmatch(c.text))
    hooks: dict[str, dict[str, Code]] = {}
    for name in HOOKS:
        for language, hook in _by_language(map(unwrapped, blocks(name))).items():
            hooks.setdefault(language, {})[name] = hook
    hints = _hints(sections["hints"], path, report) if "hints" in sections else []
    tested = _tested_by_javascript([*starters.values()] or solutions, hints)
    for index, hint in enumerate(hints):
        tests = {tested if key == JAVASCRIPT else key: test for key, test in hint.tests.items()}
        hints[index] = replace(hint, tests=tests)
    return PuzzleCode(tuple(hints), starters, hooks, solutions)


def _tested_by_javascript(programs: Sequence[Code], hints: Iterable[Hint]) -> str:
    """Returns the language that JavaScript tests are for: freeCodeCamp's may test any."""
    languages = [code.language for code in programs]
    if not languages or any(JAVASCRIPT in hint.tests and len(hint.tests) > 1 for hint in hints):
        return JAVASCRIPT
    if "html" not in languages and JAVASCRIPT in languages:
        return JAVASCRIPT
    return next((language for language in languages if language != PYTHON), PYTHON)


def _hints(section: Section, path: str, report: Report) -> list[Hint]:
    hints: list[Hint] = []
    sentence: Passage | None = None
    for part in section.parts:
        if isinstance(part, Passage):
            hints += _hints_without_tests(sentence)
            sentence = part
            continue
        test = unwrapped(_code(part))
        language = PYTHON if calls_python(test) else test.language
        if sentence:
            hints.append(Hint(sentence, {language: test}))
            sentence = None
        elif hints and language not in hints[-1].tests:
            hints[-1] = replace(hints[-1], tests={**hints[-1].tests, language: test})
        else:
            message = "this test has no sentence; say above it what it checks"
            report.error(path, part.code.line - 1, "hint-without-sentence", message)
    return hints + _hints_without_tests(sentence)


def _hints_without_tests(prose: Passage | None) -> list[Hint]:
    return [Hint(paragraph, {}) for paragraph in paragraphs(prose)] if prose else []


def _code_blocks(section: Section, path: str, report: Report) -> list[Code]:
    for part in section.parts:
        if isinstance(part, Passage) and (line := first_line([part])):
            mend = "put code between ```js and ```, and prose under '# --explanation--'"
            message = f"'--{section.name}--' holds only code, so this text is not shown; {mend}"
            report.warn(path, line, "text-among-code", message)
            break
    return [_code(part) for part in section.parts if isinstance(part, Fence)]


def _code(fence: Fence) -> Code:
    code, parts = fence.code, EDITABLE_REGION.split(fence.code.text)
    return replace(
        code,
        text="".join(parts).rstrip(),
        language=SPELLINGS.get(code.language, code.language),
        around=(parts[0], parts[2].rstrip()) if len(parts) == 3 else ("", ""),
    )


def _by_language(blocks: Iterable[Code]) -> dict[str, Code]:
    """Joins the blocks of each language into one program."""
    joined: dict[str, Code] = {}
    for block in blocks:
        earlier = joined.get(block.language)
        joined[block.language] = (
            replace(earlier, text=f"{earlier.text}\n\n{block.text}") if earlier else block
        )
    return joined
