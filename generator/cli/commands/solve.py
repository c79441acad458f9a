import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from generator.cli.console import print_json
from generator.cli.names import choose_slug
from generator.cli.readings import reading_of
from generator.markup.placeholders import computed_value
from generator.model.documents import Document
from generator.model.problems import Report, UnreadableSite, UsageError, counted, excerpt
from generator.model.site import solver_path
from generator.model.solved import Solved, case_as_json
from generator.model.steps import Step
from generator.model.values import Value, plain
from generator.read import read_site, require_content
from generator.solve import solve_site
from generator.solve.finding import solver_slugs
from generator.solve.runs import solve_one_case

MAX_PRINTED_STEPS = 200
MAX_JSON_STEPS = 5_000
MAX_CELL_WIDTH = 120


def run(options: Namespace) -> int:
    require_content(options.content)
    if options.case:
        slug = choose_slug(options.slug, solver_slugs(options.content), "solver")
        return _print_case(slug, options.case, options)
    source, solved = _story(options.slug, options.content)
    if source.questions:
        return _print_questions(source, solved, options)
    if not solved:
        mend = "give it an 'answer:' line, or a solver"
        raise UsageError(f"'{source.slug}' has no answer yet; {mend}")
    arguments = solved.story_case(source.meta("case")).arguments.values()
    return _print_case(source.slug, [*map(plain, arguments)], options)


def _story(part: str, root: Path) -> tuple[Document, Solved | None]:
    """Reads and solves one puzzle. Only its own errors stop that."""
    site = read_site(root, report := Report())
    puzzles = {puzzle.slug: puzzle for puzzle in site.puzzles}
    unread = {Path(path).stem: path for path in site.unread}
    if not (puzzles or unread) and report.failed:
        raise UnreadableSite(report)
    slug, own = choose_slug(part, [*(unread | puzzles)]), Report()
    path = puzzles[slug].source.path if slug in puzzles else unread[slug]
    own.extend(problem for problem in report.problems if problem.path == path)
    if slug not in puzzles:
        raise UnreadableSite(own if own.failed else report)
    solved = solve_site(replace(site, puzzles=(puzzles[slug],)), own).get(slug)
    if own.failed:
        raise UnreadableSite(own)
    return puzzles[slug].source, solved


def _print_questions(source: Document, solved: Solved | None, options: Namespace) -> int:
    value_of = partial(computed_value, source=source, solved=solved)
    readings = {question.letter: reading_of(question, value_of) for question in source.questions}
    if options.json:
        questions = [{"part": letter, "answer": text} for letter, text in readings.items()]
        print_json({"slug": source.slug, "questions": questions})
    else:
        print(*readings.values(), sep="\n")
    return 0


def _print_case(slug: str, typed: Sequence[str], options: Namespace) -> int:
    limit = MAX_JSON_STEPS if options.json else MAX_PRINTED_STEPS
    case, shortened = solve_one_case(solver_path(options.content, slug), typed, limit)
    if options.json:
        print_json({"slug": slug, **case_as_json(case), "shortened": shortened})
        return 0
    print(plain(case.answer))
    lines = list(_moves(case.trace) if case.positions else _tables(case.trace))
    for line in lines:
        print(line)
    if shortened:
        print(f"\nThe trace is shortened: these are its first {counted(len(case.trace), 'step')}.")
    if any("digits)" in line for line in lines):
        print("\nLong numbers in the trace are shortened; --json gives every digit.")
    return 0


def _moves(trace: Sequence[Step]) -> Iterator[str]:
    """Yields the lines of a searched trace, each with the kind of its move first."""
    if trace:
        yield ""
    for step in trace:
        yield "  ".join(
            [step.kind, *(f"{name}={_cell(cell)}" for name, cell in step.fields.items())]
        )


def _tables(trace: Sequence[Step]) -> Iterator[str]:
    for names, steps in groupby(trace, lambda step: tuple(step.fields)):
        rows = [list(names), *([_cell(cell) for cell in step.fields.values()] for step in steps)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        for row in rows:
            yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))


def _cell(value: Value) -> str:
    def abridged(digits: re.Match[str]) -> str:
        return f"{digits[0][:6]}…{digits[0][-6:]} ({len(digits[0])} digits)"

    return excerpt(re.sub(r"\d{41,}", abridged, plain(value, none="")), MAX_CELL_WIDTH)
