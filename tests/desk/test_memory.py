"""Translations that the desk offers from elsewhere in the site."""

import pytest

from generator.desk.memory import Memory


@pytest.mark.parametrize(
    ("source", "offers"),
    [
        ("`f(1)` should return 2.", ["2 è il valore di `f(1)`."]),
        ("`g(7)` should return 3.5.", ["3.5 è il valore di `g(7)`."]),
        ("Take 4.", ["Prendine quattro."]),
        ("Take 5.", []),
        ("Something else.", []),
    ],
)
def test_an_earlier_translation_is_offered(source, offers):
    known = {"`f(1)` should return 2.": "2 è il valore di `f(1)`.", "Take 4.": "Prendine quattro."}
    assert Memory(known.items()).offers(source) == offers
