"""Works out an expression's value: exactly, unless it is irrational."""

import decimal
import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from generator.read.questions.expressions import Term
from generator.read.questions.numerals import Doubt

MAX_DIGITS = 3_000  # 1000! has 2,568
WORKING_DIGITS, SURE_DIGITS = 60, 40
PI = Fraction("3.14159265358979323846264338327950288419716939937510582097494")
OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "minus": operator.neg,
    "%": lambda value: value / 100,
}
ROOTS = {"√": Fraction(1, 2), "∛": Fraction(1, 3)}


class Result(NamedTuple):
    value: Fraction
    is_exact: bool = True


def work_out(term: Term) -> Result:
    """Returns a term's value, or raises a `Doubt` if it has none that a reader could type."""
    try:
        with decimal.localcontext(prec=WORKING_DIGITS):
            value, is_exact = _worked_out(term)
    except ZeroDivisionError:
        raise Doubt("it divides by zero; mend it") from None
    except (decimal.InvalidOperation, OverflowError):
        raise Doubt("it is no real number; mend it") from None
    # Roots may cancel, as in √2 × √8.
    simple = value if is_exact else value.limit_denominator(10**6)
    is_simple = 0 < abs(simple) < 10**9 and abs(simple - value) * 10**SURE_DIGITS < 1
    return Result(simple) if is_simple else Result(value, is_exact)


def _worked_out(term: Term) -> Result:
    operands = [_worked_out(operand) for operand in term.operands]
    values = [operand.value for operand in operands]
    if term.figures:
        result = Result(_written_value(term.figures))
    elif term.sign in OPERATIONS:
        result = Result(OPERATIONS[term.sign](*values))
    elif term.sign in ROOTS:
        result = _power(operands[0], Result(ROOTS[term.sign]))
    elif term.sign == "^":
        result = _power(*operands)
    elif term.sign in ("!", "binom"):
        result = Result(Fraction(_counted(values)))
    elif term.sign == "ln":
        result = Result(Fraction(_decimal(values[0]).ln()), is_exact=values[0] == 1)
    else:
        result = Result(PI if term.sign == "π" else Fraction(Decimal(1).exp()), is_exact=False)
    _require_few_digits(_digits(result.value))
    return Result(result.value, all(each.is_exact for each in (result, *operands)))


def _written_value(figures: str) -> Fraction:
    _require_few_digits(abs(int(figures.partition("e")[2] or 0)))
    return sum(map(Fraction, figures.replace(",", "").split()), Fraction())


def _counted(values: list[Fraction]) -> int:
    """Returns the factorial of one value, or the binomial coefficient of two."""
    if any(value.denominator != 1 or value < 0 for value in values):
        raise Doubt("only a whole number, 0 or more, has a factorial; mend it")
    _require_few_digits(min(values))
    wholes = [int(value) for value in values]
    if len(wholes) == 1:
        return math.factorial(*wholes)
    _require_few_digits(min(wholes) * _digits(values[0]) / 10)
    return math.comb(*wholes)


def _power(base: Result, exponent: Result) -> Result:
    over, under = exponent.value.as_integer_ratio()
    if base.is_exact and exponent.is_exact and (root := _exact_root(base.value, under)) is not None:
        _require_few_digits(abs(over) * Fraction(_digits(root)))
        return Result(root**over)
    is_odd_root = base.value < 0 and exponent.is_exact and under % 2
    size = _decimal(-base.value if is_odd_root else base.value)
    _require_few_digits(abs(exponent.value * Fraction(size.log10())) if size > 0 else 0)
    value = Fraction(size ** _decimal(exponent.value))
    return Result(-value if is_odd_root and over % 2 else value, is_exact=False)


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree == 1:
        return value
    if degree > WORKING_DIGITS:
        return None
    sizes = (_decimal(Fraction(abs(part))) for part in value.as_integer_ratio())
    over, under = (round(size ** (1 / Decimal(degree))) for size in sizes)
    root = Fraction(-over if value < 0 else over, under)
    return root if root**degree == value else None


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _require_few_digits(digits: float | Fraction) -> None:
    if digits > MAX_DIGITS:
        raise Doubt(f"its value is over the limit of {MAX_DIGITS:,} digits; ask for a smaller one")
