"""The names that a puzzle's code declares, and which of them are one name in two languages."""

import re
from collections.abc import Iterable

from generator.model.documents import JAVASCRIPT, PYTHON, Code, PuzzleCode

DECLARATIONS = {
    JAVASCRIPT: re.compile(
        r"(?m)(?:^|; ?)(?:export )?(?:async )?(?:function\*?|class|const|let|var) ++([\w$]++)"
    ),
    PYTHON: re.compile(r"(?m)^(?:(?:async )?def ++|class ++|(?=\w++ *+[=:]))(\w++)"),
}


def declared_in(programs: Iterable[Code | None], language: str) -> list[str]:
    """Returns the names that the programs declare at the top level, as their layout shows it."""
    texts = (code.text for code in programs if code and code.language == language)
    return [*dict.fromkeys(name for text in texts for name in DECLARATIONS[language].findall(text))]


def twin_names(source: PuzzleCode) -> list[dict[str, str]]:
    """Pairs the names that differ only in case and underscores, then a lone one left in each."""
    in_javascript, in_python = (
        {_bare(name): name for name in _starter_or_solution_names(source, language)}
        for language in DECLARATIONS
    )
    pairs = [
        (in_javascript.pop(key), in_python.pop(key))
        for key in sorted(in_javascript.keys() & in_python.keys())
    ]
    if len(in_javascript) == len(in_python) == 1:
        pairs += zip(in_javascript.values(), in_python.values(), strict=True)
    return [{JAVASCRIPT: one, PYTHON: other} for one, other in pairs]


def function_in(language: str, name: str, source: PuzzleCode) -> str:
    """Returns this language's name for the function that a solver names in either language."""
    own = _starter_or_solution_names(source, language)
    if name in own:
        return name
    twins = (twin[language] for twin in twin_names(source) if name in twin.values())
    return next(twins, "") or next((other for other in own if _bare(other) == _bare(name)), name)


def _starter_or_solution_names(source: PuzzleCode, language: str) -> list[str]:
    starters = source.starters.values()
    return declared_in(starters, language) or declared_in(source.solutions, language)


def _bare(name: str) -> str:
    return name.replace("_", "").lower()
