"""What went wrong, where, and how to mend it."""

import os
import traceback
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from typing import Literal

Severity = Literal["error", "warning"]
MANY_FILES, MANY_PLACES = 3, 5


@dataclass(frozen=True, order=True)
class Problem:
    path: str
    line: int
    severity: Severity
    code: str
    message: str
    cause: str = field(default="", compare=False)  # shared by those that one mend would end
    # Of a source's paragraph that has no translation, and so no line of its own in `path`.
    source_line: int = field(default=0, compare=False)
    stamp: str = field(default="", compare=False)  # of the texts that a finding is about

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.severity}: {self.message} [{self.code}]"

    def as_json(self) -> dict[str, str | int]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}


class ContentError(Exception):
    """An error after which there is no going on with the file or the step at hand."""

    def __init__(self, path: os.PathLike[str] | str, line: int, code: str, message: str) -> None:
        super().__init__(path, line, code, message)
        self.problem = Problem(os.fspath(path), line, "error", code, message)


class UsageError(Exception):
    """An error in the call, not in the content."""


@dataclass
class Report:
    """A collection of problems, so that one run shows them all."""

    found: set[Problem] = field(default_factory=set)

    def error(self, path: os.PathLike[str] | str, line: int, code: str, message: str) -> None:
        self.found.add(Problem(os.fspath(path), line, "error", code, message))

    def warn(
        self, path: os.PathLike[str] | str, line: int, code: str, message: str, cause: str = ""
    ) -> None:
        self.found.add(Problem(os.fspath(path), line, "warning", code, message, cause))

    def extend(self, problems: Iterable[Problem]) -> None:
        self.found.update(problems)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Records a `ContentError` raised in the block, and carries on after the block."""
        try:
            yield
        except ContentError as error:
            self.found.add(error.problem)

    def make_strict(self) -> None:
        self.found = {replace(problem, severity="error") for problem in self.found}

    def has_error_in(self, path: os.PathLike[str] | str) -> bool:
        return any(p.severity == "error" and p.path == os.fspath(path) for p in self.found)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self.found)

    @property
    def failed(self) -> bool:
        return self.count("error") > 0

    @property
    def problems(self) -> list[Problem]:
        return sorted(self.found)

    def by_cause(self) -> list[Problem]:
        """Lists the problems. Of many with one cause, it has only the first, with a count."""
        groups = defaultdict(list)
        for problem in self.problems:
            groups[problem.severity, problem.code, problem.cause or problem.message].append(problem)
        return sorted(problem for group in groups.values() for problem in _summed_up(group))


def _summed_up(alike: list[Problem]) -> list[Problem]:
    first, files = alike[0], len({problem.path for problem in alike})
    if files < MANY_FILES and not (first.cause and len(alike) >= MANY_PLACES):
        return alike
    times = f"{len(alike):,} times " if len(alike) > files else ""
    return [replace(first, message=f"{first.message} ({times}in {counted(files, 'file')})")]


class UnreadableSite(Exception):
    def __init__(self, report: Report) -> None:
        self.report = report


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def slip_for(word: str, known: Collection[str]) -> str | None:
    """Returns the known name that `word` mistypes: by swapped letters, or by a small difference."""
    letters = sorted(word.casefold())
    swapped = (name for name in known if sorted(name.casefold()) == letters)
    return next(swapped, None) or closest(word, known, cutoff=0.8)


def suggest(word: str, known: Iterable[str]) -> str:
    """Returns the mend for a misspelt name: the nearest known one, or else the choices."""
    names = sorted(known)
    if match := closest(word, names):
        return f"did you mean '{match}'?"
    if not names:
        return "there is none yet"
    return f"use one of: {', '.join(names[:12])}{', …' if len(names) > 12 else ''}"


def excerpt(text: str, width: int = 60) -> str:
    """Returns `text` on one line, fit to quote in a message."""
    line = "".join(filter(str.isprintable, " ".join(text[: 4 * width].split())))
    return line if len(line) <= width else f"{line[: width - 1]}…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def last_frame(error: BaseException, paths: Iterable[str]) -> tuple[str, int] | None:
    """Returns the innermost place, among the files of `paths`, that `error` passed through."""
    wanted = set(paths)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename in wanted:
            return frame.filename, frame.lineno or 1
    return None


def crash_at(path: str, line: int = 1) -> Problem:
    message = "the process at work on this file died, perhaps for lack of memory; try again"
    return Problem(path, line, "error", "system", message)
