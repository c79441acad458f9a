"""Reads a `grid` fence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.markup.direction import without_marks
from generator.model.answers import Amount, Cell, Grid, Phrase, Unreadable
from generator.model.documents import Code
from generator.model.problems import counted, excerpt
from generator.model.text_file import composed
from generator.read.questions.answers import read_answer
from generator.read.questions.numerals import Doubt

MAX_SIDE = 40
TOKEN = re.compile(r"\||\[[^\[\]|]*+\](?![^\s|\[])|[^\s|]++")
RULE = re.compile(r"(?=.*(?:[-–]\s*[-–]|—))[-–—+|\s]+")
BLANK = re.compile(r"\[\s*+([^\s\[\]]++)\s*+\]")
KINDS = {"#": Cell("blocked"), ".": Cell("nothing")}


def read_grid(code: Code, language: str) -> Grid | Unreadable:
    rows: list[tuple[Cell, ...]] = []
    has_rule_above = False
    for number, line in enumerate(composed(without_marks(code.text)).split("\n"), code.line):
        try:
            if _is_rule(line, rows):
                has_rule_above = True
            elif row := _row(line, language, rows):
                rows.append(_ruled(row, "top") if has_rule_above else row)
                has_rule_above = False
        except Doubt as doubt:
            return Unreadable(line, str(doubt), number)
    if has_rule_above and rows:
        rows[-1] = _ruled(rows[-1], "bottom")
    grid = Grid(tuple(rows))
    reason = "the grid has no cell to fill in; put each such cell in brackets, as in [4]"
    return grid if grid.blanks else Unreadable(code.text, reason)


def _is_rule(line: str, above: Sequence[Sequence[Cell]]) -> bool:
    if not RULE.fullmatch(line):
        return False
    signs = line.replace("|", " ").split()
    if above and len(signs) == len(above[0]) == len("".join(signs)):
        raise Doubt("this row may be a rule or minus signs; write --- for a rule, or − for a minus")
    return True


def _row(line: str, language: str, above: Sequence[Sequence[Cell]]) -> tuple[Cell, ...]:
    tokens, cells = TOKEN.findall(line), list[Cell]()
    if len(tokens) - tokens.count("|") > MAX_SIDE or (tokens and len(above) == MAX_SIDE):
        raise Doubt(f"the grid is over the limit of {MAX_SIDE} rows or columns; make it smaller")
    for before, token in zip(["", *tokens], tokens, strict=False):
        if token != "|":
            cells.append(replace(_cell(token, language), rules=("left",) if before == "|" else ()))
    if cells and tokens[-1] == "|":
        cells[-1:] = _ruled(cells[-1:], "right")
    if cells and above and len(cells) != len(above[0]):
        counts = f"this row has {counted(len(cells), 'cell')}, and the first has {len(above[0])}"
        raise Doubt(f"{counts}; put a space between cells, and a . where there is nothing")
    return tuple(cells)


def _cell(token: str, language: str) -> Cell:
    blank = BLANK.fullmatch(token)
    if not blank and ("[" in token or "]" in token):
        raise Doubt(f"'{excerpt(token)}' is no cell to fill in; write its answer in it, as in [4]")
    text = blank[1] if blank else token
    read = read_answer(text, language) if blank or text[-1].isdecimal() else None
    amount = read if isinstance(read, Amount) and not (read.unit or read.name) else None
    figures = amount.figures if amount and re.search("[.,]", text) else ""
    if blank:
        return Cell("blank", text, amount or Phrase(text), figures)
    return KINDS.get(token) or Cell("given", token, figures=figures)


def _ruled(cells: Sequence[Cell], side: str) -> tuple[Cell, ...]:
    return tuple(replace(cell, rules=(*cell.rules, side)) for cell in cells)
