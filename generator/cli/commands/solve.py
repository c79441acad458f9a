import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.cli.console import print_json
from generator.cli.names import choose_slug
from generator.model.problems import counted, excerpt
from generator.model.site import solver_path
from generator.model.solved import Step, case_as_json
from generator.model.values import Value, plain
from generator.read import require_content
from generator.solve.finding import solver_slugs
from generator.solve.runs import solve_one_case

MAX_PRINTED_STEPS = 200
MAX_JSON_STEPS = 5_000
MAX_CELL_WIDTH = 120


def run(options: Namespace) -> int:
    require_content(options.content)
    slug = choose_slug(options.slug, solver_slugs(options.content), "solver")
    limit = MAX_JSON_STEPS if options.json else MAX_PRINTED_STEPS
    case, shortened = solve_one_case(solver_path(options.content, slug), options.case, limit)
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
