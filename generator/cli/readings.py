"""How Cocco has read a question's answer, on one line and in no language's notation."""

import re
from collections.abc import Callable
from decimal import Decimal

from generator.markup.blocks import fences
from generator.markup.wording import unwrapped
from generator.model.answers import Amount, Cell, Computed, Grid, Listing, Phrase
from generator.model.questions import Choice, Question, WrittenAnswer
from generator.model.values import Value, plain

SHOWN_DIGITS = 10
MARKS = {"blocked": "#", "nothing": "."}


def reading_of(question: Question, value_of: Callable[[WrittenAnswer], Value]) -> str:
    """Returns the right choices, or else each right answer. `value_of` fills in a placeholder."""
    if question.choices:
        return " and ".join(_choice(choice) for choice in question.choices if choice.is_right)
    readings = []
    for written in question.answers:
        match answer := written.answer:
            case Computed():
                readings.append(f"{plain(value_of(written))} {answer.unit}".strip())
            case Grid():
                readings.append(" / ".join(" ".join(map(_cell, row)) for row in answer.rows))
            case Listing():
                items = ", ".join(map(_item, answer.items))
                readings.append(items if answer.is_ordered else f"{{{items}}}")
            case Amount() | Phrase():
                readings.append(_item(answer))
    return " or ".join(readings)


def _choice(choice: Choice) -> str:
    code = " ".join(word for fence in fences(choice.text) for word in fence.code.text.split())
    return unwrapped(choice.text) or code


def _cell(cell: Cell) -> str:
    return f"[{_item(cell.answer)}]" if cell.answer else MARKS.get(cell.kind, cell.text)


def _item(item: Amount | Phrase) -> str:
    if isinstance(item, Phrase):
        return f'"{item.text}"' if re.search(r"[,\d]", item.text) else item.text
    text = item.figures.replace(",", "") or f"{item.expression} {_result(item)}"
    text = f"{item.name} = {text}" if item.name else text
    if item.margin:
        text += f" ± {_item(item.margin)}"
    return item.unit + text if item.is_unit_first else f"{text} {item.unit}".strip()


def _result(amount: Amount) -> str:
    if not amount.sure_digits:
        return f"= {plain(amount.value)}"
    return f"≈ {Decimal(amount.value.numerator) / amount.value.denominator:.{SHOWN_DIGITS}g}"
