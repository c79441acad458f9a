"""Parses an author's arithmetic, such as `2√3` or `2^64 - 1`. Nothing in it is run as code."""

import re
import unicodedata
from dataclasses import dataclass

from generator.read.questions.numerals import NUMERAL, Doubt, read_numeral

MAX_TOKENS = 200  # as for a reader
TOKEN = re.compile(
    r" ?(?:(?P<mixed>\d++ \d++/\d++(?![.,’^]))"
    rf"|(?P<numeral>{NUMERAL})"
    r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]++)"
    r"|(?P<name>(?i:sqrt|cbrt|binom|ln|pi)|e(?!\d))(?![^\W\d_⁰¹²³⁴-⁹π]|[-/][^\W\d_]{3})"
    r"|(?P<sign>\*\*|[-+*/^()!%√∛π;]))"
)
SPELLINGS = {"**": "^", "sqrt": "√", "cbrt": "∛", "pi": "π"}
CONSTANTS, FUNCTIONS = ("π", "e"), ("√", "∛", "ln")
FACTOR_STARTS = ("(", "binom", *CONSTANTS, *FUNCTIONS)  # those that need no sign before them


@dataclass(frozen=True)
class Term:
    """A sign with its operands; or the sign "number" or "mixed", with figures as English has them.

    The sign of a negative is "minus".
    """

    sign: str
    operands: tuple["Term", ...] = ()
    figures: str = ""


def split_expression(text: str) -> tuple[list[re.Match[str]], str]:
    """Returns the tokens that a text starts with, and the rest of it."""
    tokens, position = [], 0
    while token := TOKEN.match(text, position):
        tokens.append(token)
        position = token.end()
    return tokens, text[position:].strip()


def parse(tokens: list[re.Match[str]], language: str) -> Term:
    if len(tokens) > MAX_TOKENS or sum("(" in token[0] for token in tokens) > MAX_TOKENS / 2:
        raise Doubt(f"it is over the limit of {MAX_TOKENS} numbers and signs; simplify it")
    parser = _Parser([term for token in tokens for term in _terms(token, language)][::-1])
    whole = parser.sum()
    if parser.next == "number":
        raise Doubt("two numbers follow each other; put a sign between them, or a comma for a list")
    if parser.next:
        raise Doubt(f"a '{parser.next}' is out of place; remove it")
    return whole


def _terms(token: re.Match[str], language: str) -> list[Term]:
    if token["mixed"]:
        _, over, under = re.split("[ /]", token["mixed"])
        if int(over) >= int(under) or over.startswith("0"):
            raise Doubt(f"{token['mixed']} is no mixed number; write it as one fraction")
        return [Term("mixed", figures=token["mixed"])]
    if token["numeral"]:
        return [Term("number", figures=read_numeral(token["numeral"], language))]
    if token["raised"]:
        digits = unicodedata.normalize("NFKC", token["raised"].lstrip("⁻"))
        minus = [Term("-")] if token["raised"].startswith("⁻") else []
        return [Term("^"), *minus, Term("number", figures=digits)]
    sign = token[0].strip().lower()
    return [Term(SPELLINGS.get(sign, sign))]


@dataclass
class _Parser:
    """A parser by recursive descent. Each method takes what it is named for."""

    waiting: list[Term]  # the next one last

    @property
    def next(self) -> str:
        return self.waiting[-1].sign if self.waiting else ""

    def take(self, *signs: str) -> str:
        """Takes the next token if it is one of these, and returns its sign."""
        return self.waiting.pop().sign if self.next in signs else ""

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("+", "-"):
            term = Term(sign, (term, self.product()))
        return term

    def product(self) -> Term:
        term, last_sign = self.signed(), ""
        while (sign := self.take("*", "/")) or self.next in FACTOR_STARTS:
            if not sign and last_sign == "/":
                raise Doubt("it is not clear how much stands under the /; add brackets")
            term, last_sign = Term(sign or "*", (term, self.signed())), sign
        return term

    def signed(self) -> Term:
        if sign := self.take("+", "-"):
            return Term("minus", (self.signed(),)) if sign == "-" else self.signed()
        term = self.atom()
        if sign := self.take("!", "%"):
            term = Term(sign, (term,))
        return Term("^", (term, self.signed())) if self.take("^") else term

    def atom(self) -> Term:
        if self.next in ("number", "mixed", *CONSTANTS):
            return self.waiting.pop()
        if sign := self.take(*FUNCTIONS):
            return Term(sign, (self.atom(),))
        is_binomial = self.take("binom")
        if not self.take("("):
            place = f"before a '{self.next}'" if self.next else "at the end"
            raise Doubt(f"a number is missing {place}; add it")
        term = self.sum()
        if is_binomial and self.take(";"):
            term = Term("binom", (term, self.sum()))
        if not self.take(")"):
            raise Doubt("a bracket is never closed; add a ')'")
        return term
