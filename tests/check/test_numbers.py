"""Numbers are read as values in each language. The spellings are typed here, not made by CLDR."""

import re

import pytest
from babel.localedata import locale_identifiers
from unicode_rbnf import RbnfEngine

from generator.check.numbers.reading import read_numbers
from generator.check.numbers.units import MONEY, PERCENT, unit_pattern


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "Twenty-one, a hundred and five, twelve hundred", "21 105 1200"),
        ("en", "two million three hundred thousand and forty", "2300040"),
        ("en", "between one hundred and two hundred", "100 200"),
        ("en", "two three-digit codes, often tenants", "2 3"),
        ("en", "the twenty-third of 1.5 million", "23 1500000"),
        ("en", "a million 7-digit codes", "1000000 7"),
        ("en", "1,000 or 3.142 or 12,34,567 or 2.50", "1000 3.142 1234567 2.5"),
        ("en", "1,2,3 and 10.25", "1 2 3 10.25"),
        ("en", "(1.5,2.25) and 1,2.5 in 3.10.2", "1.5 2.25 1 2.5 3 10 2"),
        ("en", ".5 of $.20, or (.75) of .5 million", "0.5 0.2 0.75 500000"),
        ("en", "No.5, 1...7 and .1.2", "5 1 7 1.2"),
        ("fr", "2 $, 3,50 $ et ,5 kg, puis 4 $,6 $ et 7 ,8", "2 3.5 0.5 4 6 7 8"),
        ("ja", "毎日.5時間", "0.5"),
        ("en", "forty\n  two", "42"),
        ("it", "ventuno, ventitré, centottanta, duemilatrecentoquattro", "21 23 180 2304"),
        ("it", "tre milioni, mille miliardi, 1.000 e 0,5", "3000000 1000000000000 1000 0.5"),
        ("it", "se i treni oltre il ponte", ""),
        ("de", "Fünf, einundzwanzig, hundertdrei, am zwölften", "5 21 103 12"),
        ("de", "dreitausendvierhundertzwölf und 2 Millionen", "3412 2000000"),
        ("fr", "quatre-vingt-dix-sept, soixante et onze, deux cent trois", "97 71 203"),
        ("es", "treinta y dos, quinientas, dos mil millones", "32 500 2000000000"),
        ("pt-BR", "cento e vinte e três, duas, 5 mil", "123 2 5000"),
        ("nl", "drieëntwintig", "23"),
        ("ru", "двадцати пяти, трёх, две тысячи сорок", "25 3 2040"),
        ("uk", "п'ять, п’ять, пʼять, сорок два", "5 5 5 42"),
        ("uk", "два трильйони", "2000000000000"),
        ("cs", "čtyři miliony, pět milionů, šest miliard", "4000000 5000000 6000000000"),
        ("el", "πέντε χιλιάδες, δύο δισεκατομμύρια", "5000 2000000000"),
        ("ar", "أربعة ملايين", "4000000"),
        ("tr", "İki, yirmi beş, üç yüz", "2 25 300"),
        ("ja", "400万と五十と1億2000万と三千五百と１２", "4000000 50 120000000 3500 12"),
        ("zh", "五个水手，两百，一百零五，三万五千，十二", "5 200 105 35000 12"),
        ("zh-Hant", "兩百和400萬", "200 4000000"),
        ("ko", "다섯 명, 스물한 개, 400만", "5 21 4000000"),
        ("ar", "خمسة، واحد وعشرون، ١٢٣، ٣٫٥", "5 21 123 3.5"),
        ("hi", "पाँच, दो सौ, 5 लाख, १२", "5 200 500000 12"),
        ("sw", "ishirini na tano, mia tatu, milioni nne, milioni 7", "25 300 4000000 7000000"),
        ("yo", "12 àti 7", "12 7"),
    ],
)
def test_numbers_are_read(language, text, values):
    assert [number.values[0] for number in read_numbers(text, language)] == values.split()


def test_a_number_may_be_longer_than_python_reads():
    assert [number.values for number in read_numbers("7" * 5000, "en")] == [("7" * 5000,)]


@pytest.mark.parametrize(
    "language", sorted(set(RbnfEngine.get_supported_languages()) & set(locale_identifiers()))
)
def test_the_rules_of_every_language_load(language):
    assert read_numbers("(17)", language.replace("_", "-"))[0].values == ("17",)


@pytest.mark.parametrize("language", ["de", "ar", "th", "zh-Hant", "yo", "kw"])
def test_a_unit_has_its_sign_whether_or_not_its_name_is_known(language):
    for unit, sign in ((MONEY, "€"), (PERCENT, "%")):
        assert re.findall(unit_pattern(unit, language), f"a d 7 {sign}") == [sign]
