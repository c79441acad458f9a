"""What the judge makes of a reader's typing."""

import csv
import html
import math
import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from babel import Locale
from babel.numbers import format_decimal
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.i18n.answers import answer_of
from generator.i18n.numbers import format_number
from generator.read.questions.answers import read_answer
from generator.render.answer_view import shown_answer

LOOKS = {"right": "pass", "wrong": "fail"}
LANGUAGES = st.sampled_from(["en", "it", "de", "fr", "ru", "es", "bn", "de-CH", "ar", "pt-BR"])
FRACTIONS = st.fractions(-(10**12), 10**12, max_denominator=10**6)


def test_each_row_of_the_table_gives_its_verdict(judge):
    with Path(__file__).with_name("answers.tsv").open(encoding="utf-8") as file:
        rows = [*csv.reader(file, delimiter="\t")][1:]
    looks = [LOOKS.get(judge(written, typed, code), "near") for code, written, typed, _ in rows]
    assert len(rows) > 45
    assert [[*row[:3], look] for row, look in zip(rows, looks, strict=True)] == rows


@pytest.mark.parametrize(
    ("written", "typed", "outcome"),
    [
        ("45", "  ", "empty"),
        ("45", "forty-five", "unreadable"),
        ("45", "alert(1)", "unreadable"),
        ("45", "x = 45", "right"),
        ("45", "40 + 5", "unworked"),
        ("45", "40 + 4", "wrong"),
        ("45", "45 cm", "unit"),
        ("45", "1/0", "no-value"),
        ("45", "sqrt(-4)", "no-value"),
        ("45", "9^9^9^9", "too-large"),
        ("45", "99999999!", "too-large"),
        ("45", "2^(2^64 + 0.5)", "too-large"),
        ("45", "(" * 5000, "unreadable"),
        ("45", "9" * 30_000, "too-large"),
        ("40%", "2/5", "right"),
        ("40%", "0.4", "right"),
        ("40%", "40", "no-percent"),
        ("40", "40%", "spare-percent"),
        ("2125", "2.125", "marks"),
        ("12.75", "12,75", "right"),
        ("12.75", "51/4", "right"),
        ("12.75", "12.7", "short"),
        ("1/3", "0.3", "vague"),
        ("1/3", "0.334", "wrong"),
        ("1000/3", "333", "short"),
        ("1000/3", "333.3", "right"),
        ("-2/3", "-0.667", "right"),
        ("-2/3", "0.667", "wrong"),
        ("10!", "3628800", "right"),
        ("10!", "10*9!", "right"),
        ("2^64 - 1", "1.8446744073709552e19", "wrong"),
        ("√2 × √8", "4", "right"),
        ("2√3", "2√3 + 10^-30", "wrong"),
        ("100 ± 5%", "104", "right"),
        ("100 ± 5%", "106", "wrong"),
        ("$12", "$12", "right"),
        ("12 cm²", "12 cm^2", "right"),
        ("12 m", "12m", "right"),
        ("3, 5, 8", "3,5,8", "right"),
        ("3, 5, 8", "(3, 5 and 8)", "right"),
        ("3, 5, 8", "3, 5", "wrong"),
        ("{2, 2, 3}", "3, 2, 2", "right"),
        ("{2, 2, 3}", "3, 3, 2", "wrong"),
        ("{1/2, √2}", "sqrt(2); 0.5", "right"),
        ("{red, dark blue}", "Dark blue, red", "right"),
        ("Ann, Bob and Cy", "Ann, Bob and Cy", "right"),
        ("Ann, Bob, and Cy", "ann, bob, cy", "right"),
        ("salt and pepper, oil", "salt and pepper, oil", "right"),
        ("x = 3, y = 4", "y=4, x=3", "right"),
        ("x = 3, y = 4", "y = 3, x = 4", "wrong"),
        ("x = 3, y = 4", "3, 4", "right"),
        ("16 July", "16", "wrong"),
        ("40% ± 2%", "43%", "wrong"),
        ("1e1000", "1e1000", "right"),
        ("`2n + 1`", "2n+1", "right"),
        ("`1 h 20 min`", "1h20min", "right"),
        ("`1 20`", "120", "wrong"),
        ("a name", "aname", "wrong"),
        ("An echo", "the echo", "right"),
        ("B", "A B", "wrong"),
        ("4:30 pm", "4.30 p.m.", "right"),
        ("4:30 pm", "16:30", "right"),
        ("4:30 pm", "4:30 am", "wrong"),
        ("3:15", "03:15", "right"),
        ("3:15", "3:16", "wrong"),
        ("7.5°", "7.5 degrees", "right"),
        ("5 m", "5 metres", "right"),
        ("5 m", "5 minutes", "unit"),
        ("2.5 hours", "2.5 h", "right"),
        ("€2.50", "2.5 euros", "right"),
        ("25%", "25 percent", "right"),
        ("Straße", "STRASSE", "right"),
        ("12:30", "12:30", "right"),
        ("`007`", "7", "wrong"),
    ],
    ids=lambda value: value[:20],
)
def test_a_guess_has_its_outcome(judge, written, typed, outcome):
    assert judge(written, typed) == outcome


def ways_to_type(number, code):
    """A whole number with the language's groups and without, in Latin digits and in its own."""
    grouped = format_decimal(number, locale=code)
    ways = [str(number), grouped, re.sub(r"\s", " ", grouped)]
    zero = {"beng": "০", "telu": "౦", "thai": "๐", "hanidec": "０", "": "0"}
    own = Locale(code).other_numbering_systems.get("native", "") or ""
    first = ord(zero.get("hanidec" if code == "ja" else own, "0"))
    return {*ways, *(re.sub(r"\d", lambda digit: chr(first + int(digit[0])), w) for w in ways)}


def test_each_language_may_type_the_word_problems_answers_in_its_own_way(judge, samples):
    outcomes = {}
    for path in (samples / "word-problems").glob("*.tsv"):
        code = path.stem
        for written in {row.rpartition("\t")[2] for row in path.read_text().splitlines()}:
            number = int(written.replace(",", ""))
            for step, expected in ((0, "right"), (1, "wrong")):
                for typed in ways_to_type(number + step, code):
                    outcomes[code, typed, written] = judge(written, typed, code, "en") == expected
    assert len(outcomes) > 2_000
    assert [case for case, is_as_expected in outcomes.items() if not is_as_expected] == []


@pytest.mark.parametrize(
    ("code", "typed", "number"),
    [
        ("ja", "5万7500", "57,500"),
        ("zh", "十八", "18"),
        ("ar", "١٢٫٥", "12.5"),
        ("bn", "১,২৫,০০০", "125000"),
    ],
)
def test_other_numerals_are_read(judge, code, typed, number):
    assert judge(number, typed, code, "en") == "right"


def combined(parts):
    (left, a), sign, (right, b) = parts
    assume(sign != "/" or b)
    value = {"+": a + b, "-": a - b, "*": a * b}[sign] if sign != "/" else a / b
    return f"({left}) {sign} ({right})", value


SUMS = st.recursive(
    st.one_of(
        st.integers(0, 10**20).map(lambda n: (str(n), Fraction(n))),
        st.decimals(0, 99, places=2).map(lambda d: (str(d), Fraction(d))),
        st.tuples(st.integers(1, 9), st.integers(-9, 9)).map(
            lambda p: (f"{p[0]}^{p[1]}", Fraction(p[0]) ** p[1])
        ),
        st.integers(0, 20).map(lambda n: (f"{n}!", Fraction(math.factorial(n)))),
    ),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(combined),
    max_leaves=6,
)


@settings(max_examples=150)
@given(SUMS)
def test_both_sides_work_a_sum_out_as_pythons_fractions_do(judge, example):
    text, value = example
    answer = read_answer(f"{text} + 0", "en")
    assert answer.value == value
    assert judge(answer, str(value)) == judge(answer, text) == "right"
    assert judge(answer, f"{text} + 10^-60") == "wrong"


@settings(max_examples=150)
@given(FRACTIONS, st.integers(3, 12), st.sampled_from([ROUND_DOWN, ROUND_HALF_UP]))
def test_a_long_value_may_be_rounded_or_cut_but_not_missed(judge, value, digits, rounding):
    assume(Fraction(Context(6).divide(*value.as_integer_ratio())) != value)
    near = Context(digits, rounding).divide(*value.as_integer_ratio())
    assume(near.as_tuple().exponent < 0 and near != near.to_integral_value())
    miss = near + Decimal(2).scaleb(near.as_tuple().exponent)
    assert [judge(str(value), f"{typed:f}") for typed in (near, miss)] == ["right", "wrong"]


def text_of(answer, code):
    return html.unescape(re.sub("<[^>]*>", "", shown_answer(answer, code)))


NUMBERS = st.one_of(
    st.integers(-(10**30), 10**30), FRACTIONS, st.floats(-1e15, 1e15).map(lambda x: round(x, 9))
)


@settings(max_examples=300)
@given(st.one_of(NUMBERS, st.lists(NUMBERS, min_size=2, max_size=4).map(tuple)), LANGUAGES)
def test_a_solvers_numbers_pass_as_a_page_writes_them(judge, value, code):
    answer = answer_of(value, None)
    assert judge(answer, text_of(answer, code), code) == "right"
    if not isinstance(value, tuple):
        assert judge(answer, format_number(value, code), code) == "right"


@settings(max_examples=150)
@given(st.integers(1, 10**6), st.sampled_from(["√2", "π", "/ 7 × ∛3", "× ln 2 / 10^9"]), LANGUAGES)
def test_the_decimal_beside_an_exact_answer_passes(judge, factor, rest, code):
    answer = read_answer(f"{factor} {rest}", "en")
    _, sign, decimal = text_of(answer, code).partition("≈")
    assume(sign)
    assert judge(answer, decimal, code) == "right"
