"""Numbers as each language writes them."""

from fractions import Fraction

import pytest

from generator.i18n.numbers import format_number, format_rounded


@pytest.mark.parametrize(
    ("code", "whole", "decimal", "percent"),
    [
        ("en", "9,876,543,210", "-1,234.5", "50.73%"),
        ("it", "9.876.543.210", "-1.234,5", "50,73%"),
        ("de-CH", "9’876’543’210", "-1’234.5", "50.73%"),
        ("hi", "9,87,65,43,210", "-1,234.5", "50.73%"),
        ("fr", "9\u202f876\u202f543\u202f210", "-1\u202f234,5", "50,73\xa0%"),
        ("tr", "9.876.543.210", "-1.234,5", "%50,73"),
    ],
)
def test_groups_and_marks(code, whole, decimal, percent):
    assert (format_number(9876543210, code), format_number(-1234.5, code)) == (whole, decimal)
    assert format_rounded(Fraction(507297, 10**6), 2, code, percent=True) == percent


def test_no_digit_is_lost():
    assert format_number(10**40 + 1, "de-CH") == "10" + "’000" * 12 + "’001"
    assert format_number(1.25e-20, "en") == "0." + "0" * 19 + "125"
