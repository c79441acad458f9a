"""Prices, conversions and fractions: each in a right translation, and in one that is wrong."""

import pytest

from tests.check.test_compare import findings

TEXTS = "language", "source", "template", "right", "wrong"


def assert_told_apart(language, source, template, right, wrong):
    assert findings(source, template.format(right), language) == []
    assert set(findings(source, template.format(wrong), language)) == {(1, "number-differs")}


@pytest.mark.parametrize(
    TEXTS,
    [
        ("de", "A nail costs $.20.", "Ein Nagel kostet {} $.", "0,20", "20"),
        ("de", "Add .5 kg.", "Gib {} kg dazu.", ",5", "5"),
        ("fr", "Pay $4.00, less $.30.", "Payez 4,00 $, moins {} $.", "0,30", "0,40"),
        ("fr", "Pay $2 or $35.", "Payez 2\u00a0$ ou {}\u202f$.", "35", "36"),
        ("fr", "Pay $2 or $35.", "Payez {}$ ou 35$.", "2", "7"),
        ("fr", "Pay 2 dollars for $n$ nails.", "Payez {} $ pour $n$ clous.", "2", "7"),
        ("es", "Pay 20 dollars.", "Paga ${}.", "20", "30"),
    ],
)
def test_a_price_is_a_number(language, source, template, right, wrong):
    assert_told_apart(language, source, template, right, wrong)


def test_a_formula_that_lost_a_dollar_is_no_price():
    assert findings("So $x = 5$.", "Ecco x = 5$.") == [(1, "formula-differs")]


@pytest.mark.parametrize(
    TEXTS,
    [
        ("es", "A nail costs $0.35.", "Un clavo cuesta 35 {}.", "centavos", "dólares"),
        ("fr", "A nail costs 35 cents.", "Un clou coûte {} $.", "0,35", "0,45"),
        ("de", "Row for 180 minutes.", "Rudere 3 {} lang.", "Stunden", "Tage"),
        ("ja", "Wait 2 years.", "{}か月待ちます。", "24", "36"),
        ("it", "Row for 30 minutes.", "Rema per {}.", "mezz'ora", "qualche minuto"),
        ("de", "Row for 30 minutes.", "Rudere {} Stunde.", "eine halbe", "eine"),
        ("de", "Row for 24 hours.", "Rudere {}.", "einen Tag", "3 Tage"),
        ("it", "Hats are 20% off.", "I cappelli costano {} in meno.", "un quinto", "5 euro"),
        ("de", "Row for half an hour.", "Rudere {} Minuten.", "30", "40"),
        ("it", "It lost 20% of them.", "Ne ha perso un {}.", "quinto", "sesto"),
        ("de", "It lost 20% of them.", "Es verlor {}.", "0,2 davon", "80 % davon"),
        ("zh", "Hats are 15% off.", "帽子打{}折。", "八五", "六五"),
        ("de", "It runs from 2 to 5 pm.", "Es läuft von {} bis 17 Uhr.", "14", "13"),
    ],
)
def test_an_amount_may_be_converted(language, source, template, right, wrong):
    assert_told_apart(language, source, template, right, wrong)


@pytest.mark.parametrize(
    TEXTS,
    [
        ("it", "Tom eats 1/4 of it.", "Tom ne mangia {}.", "un quarto", "/4"),
        ("it", "Tom eats 1/4 of it.", "Tom ne mangia {}.", "1/4", "3/4"),
        ("it", "Row 7 days for 7 hours.", "Rema 7 giorni per {} ore.", "7", "delle"),
        ("it", "Eat 1/7 of it in 7 days.", "Mangiane 1/7 in {} giorni.", "7", "pochi"),
        ("it", "Tea is $7 and cake $7.", "Il tè costa 7 $ e la torta {} $.", "7", ""),
        ("it", "Tom eats 50% of it.", "Tom ne mangia {}.", "metà", "il %"),
        ("it", "Get 7 eggs and boil the 7 eggs.", "Prendi {} uova e lessale.", "7", "le"),
        ("it", "Take 2 eggs and 9 nuts.", "Prendi {} uova e 9 noci.", "due", "le"),
        ("yo", "Take 5 nuts and 8 eggs.", "Mú ẹ̀pà {}.", "márùn-ún àti ẹyin mẹ́jọ", "àti ẹyin 8"),
        ("yo", "Pay $5.", "San ${}.", "5", ""),
    ],
)
def test_a_small_number_is_missed_where_no_word_is_likely(language, source, template, right, wrong):
    assert_told_apart(language, source, template, right, wrong)


@pytest.mark.parametrize(
    ("language", "source", "translation"),
    [
        ("uk", "Put 7 in the 4th box.", "Покладіть 7 до четвертої коробки."),
        ("uk", "Row 8 holds 29.", "Восьмий рядок містить 29."),
        ("ar", "Take 2 eggs and 9 nuts.", "خذ بيضتين و9 جوزات."),
        ("it", "A cat eats 2/3 of it.", "Un gatto ne mangia 2 terzi."),
        ("es", "Eat 1/3 of it.", "Cómete un tercio."),
        ("de", "Ann has 9, and Tom 2 times as many.", "Ann hat 9, und Tom doppelt so viele."),
        ("de", "The 2 boats hold 9 goats.", "Die beiden Boote fassen 9 Ziegen."),
    ],
)
def test_a_word_may_still_stand_for_it(language, source, translation):
    assert findings(source, translation, language) == []
