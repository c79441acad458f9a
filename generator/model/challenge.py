"""A puzzle's coding challenge in one language, as the runner takes it, in a browser or in V8."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from generator.model.answers import Amount, Listing
from generator.model.code_names import declared_in, function_in
from generator.model.documents import JAVASCRIPT, PYTHON, Document, PuzzleCode
from generator.model.solved import Case, Solved
from generator.model.values import Value, encoded, plain


@dataclass(frozen=True)
class Challenge:
    language: str
    starter: str
    around: tuple[str, str]  # the starter before and after its editable region
    hooks: dict[str, str]
    asked: list[str]  # names that are the reader's to declare, even if a hook has them
    tests: list[str | None]  # one for each hint, unless it is only for the other language
    scripted: list[int]  # which tests of Python code are written in JavaScript
    # The second round: the function that the solver names, and each case's arguments and answer.
    function: str
    cases: list[tuple[str, object]]
    story: dict[str, object]  # by which a page knows the tests that would tell the story's answer


def challenges_of(source: Document, solved: Solved | None) -> list[Challenge]:
    """Returns a challenge for each language that can be run and has tests."""
    return [_challenge(language, source, solved) for language in source.code.languages]


def _challenge(language: str, file: Document, solved: Solved | None) -> Challenge:
    source = file.code
    starter = source.starters.get(language)
    tests = [hint.tests.get(language) for hint in source.hints]
    scripted = [index for index, test in enumerate(tests) if test and test.language != language]
    texts = [test.text if test else None for test in tests]
    for index in scripted:
        texts[index] = f"{_set_up_in_javascript(source)}{texts[index]}"
    cases = solved.cases if solved and solved.function else ()
    function = function_in(language, solved.function, source) if solved and cases else ""
    story = solved.story_case(file.meta("case")) if solved else None
    call = f"{function}({_arguments(story, language)})" if story and function else ""
    return Challenge(
        language=language,
        starter=starter.text if starter else "",
        around=starter.around if starter else ("", ""),
        hooks={name: code.text for name, code in source.hooks.get(language, {}).items()},
        asked=_asked(language, source),
        tests=texts,
        scripted=scripted,
        function=function,
        cases=[(_arguments(case, language), encoded(case.answer)) for case in cases],
        story={"call": call, "answers": list(_answers_to(file, story, has_call=bool(call)))},
    )


def _answers_to(file: Document, story: Case | None, has_call: bool) -> Iterator[str]:
    """Yields the answers that no test may state. Many cases share a word, so its call is enough."""
    if story and not (has_call and isinstance(story.answer, str | bool | None)):
        yield plain(story.answer)
    for answer in (written.answer for question in file.questions for written in question.answers):
        items = answer.items if isinstance(answer, Listing) else [answer]
        texts = (plain(i.value) if isinstance(i, Amount) else getattr(i, "text", "") for i in items)
        if text := " ".join(texts).strip():
            yield text


def _arguments(case: Case, language: str) -> str:
    return _literal(tuple(case.arguments.values()), language)[1:-1]


def _set_up_in_javascript(source: PuzzleCode) -> str:
    hooks = {} if JAVASCRIPT in source.languages else source.hooks.get(JAVASCRIPT, {})
    return "".join(f"{code.text}\n;" for name, code in hooks.items() if name.startswith("before"))


def _asked(language: str, source: PuzzleCode) -> list[str]:
    """Returns the starter's names, and those of `before-user-code` that a solution replaces."""
    asked = declared_in([source.starters.get(language)], language)
    if offered := source.hooks.get(language, {}).get("before-user-code"):
        solved_with = declared_in(source.solutions, language)
        asked += [name for name in declared_in([offered], language) if name in solved_with]
    return asked


def _literal(value: Value, language: str) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(_literal(item, language) for item in value)}]"
    if value is None or isinstance(value, str | bool):
        return repr(value) if language == PYTHON else json.dumps(value)
    return plain(value)
