"""What the check finds in a translation's prose, and what it lets pass."""

import pytest

from generator.check.compare import compare
from generator.model.problems import Report
from generator.read.puzzle_file import parse_document
from tests.support import puzzle


def findings(source, translation, language="it"):
    documents = [
        parse_document(puzzle(text), f"{code}.md", code, (), Report())
        for code, text in (("en", source), (language, translation))
    ]
    return [(problem.line - 6, problem.code) for problem in compare(*documents)]


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("Up to 1,000 or 2,500,000.", "Fino a 1.000 o 2 500 000."),
        ("Up to 1000.", "Fino a $1\\,000$."),
        ("$n < 1\\\\,000$", "$n<1.000$"),
        ("About 3.14 and $0.5x$.", "Circa 3,14 e $0{,}5 x$."),
        ("Take 5 nuts, the 12th of 100.", "Prendi cinque noci, la dodicesima di cento."),
        ("The third of twenty-one.", "Il 3° di 21."),
        ("In the 19th century.", "Nel XIX secolo."),
        ("Just 0.125 or 1.125.", "Solo 0.125 o 1,125."),
        ("A 5-gon.", "Un pentagono."),
        ("$gcd(a, b) > 1$", "$mcd(a, b) > 1$"),
        ("Below 4 million.", "Sotto i 4.000.000."),
        ("The list 100 200 and (1,2).", "La lista 100, 200 e (1, 2)."),
        ("$x \\text{ if } y \\le 2$", "$x\\;\\text{ se }y ≤ 2.$"),
        ("The $n^{th}$ has $gcd(a, b) = 1$.", "L'$n$-esimo ha $MCD(a,b)=1$."),
        ("[a](https://en.wikipedia.org/wiki/Egg)", "[a](https://it.wikipedia.org/wiki/Uovo)"),
        ("[a](https://x.org/en-US/doc)", "[a](https://x.org/it/doc)"),
        (
            "Take a 30-digit code.\n\nThere are 17 30-digit codes.",
            "Prendi un codice di 30 cifre.\n\nI codici di questo tipo sono 17.",
        ),
        ("$f(20\\,000, 7\\,000)$", "$f(20.000, 7.000)$"),
        ("$0.83333\\ldots$", "$0{,}8333333\\dots$"),
        ("Start at (4, 0) or (0, 0).", "Parti da (4,0) o da (0,0)."),
        ("Take a prime $≤ 90$.", "Prendi un primo non oltre 90."),
        ("Take a prime $\\le N$.", "Prendi un primo non oltre $N$."),
        ("Sum for $j = 3$ to $m$.", "Somma per $j$ da 3 a $m$."),
        ("$$\\begin{align} a &= 1. \\end{align}$$", "$$\\begin{align} a &= 1 \\end{align}$$"),
        ("Take a prime $≤ {10}^6$.", "Prendi un primo non oltre ${10}^6$."),
        ("$2\\mathbf{7}\\,400$", "$2\\mathbf{7}.400$"),
        ("First 17.\n\nThen 23.", "Prima 17, poi 23."),
        ("Ada Lovelace, Alan Turing, Emmy Noether", "Ada Lovelace, Alan Turing, Emmy Noether"),
        ("```js\nf(1); // one\n```\n\nSo.", "```js\n// uno\nf( 1 );\n```\n\nEcco."),
    ],
)
def test_local_habits_pass(source, translation):
    assert findings(source, translation) == []


@pytest.mark.parametrize(
    ("source", "translation", "line", "code"),
    [
        ("So.\n\nIt takes\n1000001 turns.", "Ecco.\n\nServono\n100000 giri.", 4, "number-differs"),
        (
            "Take a 30-digit code.\n\nIt opens 30 doors.",
            "Prendi un codice di 30 cifre.\n\nApre delle porte.",
            3,
            "number-differs",
        ),
        ("$0.83333\\ldots$", "$0{,}84444\\dots$", 1, "formula-differs"),
        ("Start at (4, 7).", "Parti da (4,0).", 1, "number-differs"),
        ("Take a prime $≤ 90$.", "Prendi un primo non oltre 80.", 1, "formula-differs"),
        ("Sum for $j = 3$ to $m$.", "Somma per $j$ fino a $m$.", 1, "formula-differs"),
        ("It is 3.142 long.", "È lungo 3142.", 1, "number-differs"),
        ("So $0.125$.", "Ecco $0125$.", 1, "formula-differs"),
        ("$\\operatorname{max}(a, b)$", "$\\operatorname{min}(a, b)$", 1, "formula-differs"),
        ("```\n3 jugs\n```", "```\n4 brocche\n```", 2, "code-differs"),
        ("A 4-digit code.", "Un codice di 5 cifre.", 1, "number-differs"),
        ("It is 1.5 long.", "È lungo 15.", 1, "number-differs"),
        ("Take 5 nuts.", "Prendi sei noci.", 1, "number-differs"),
        ("From 30 and 30 to 40.", "Da 30 e 40 a 40.", 1, "number-differs"),
        ("It is -40 now.", "Ora è 40.", 1, "number-differs"),
        ("For $d ≠ 0$.", "Per $d = 0$.", 1, "formula-differs"),
        ("At $G(8000, 1500)$.", "In $G(800, 1500)$.", 1, "formula-differs"),
        ("Up to $10^{12}$.", "Fino a $10^12$.", 1, "formula-differs"),
        ("$\\text{at most 12}$", "$\\text{al più 13}$", 1, "formula-differs"),
        ("Find $\\sum x$.", "Trova \\sum x$.", 1, "formula-differs"),
        ("[a](https://x.org/)", "[a] (https://x.org/)", 1, "link-differs"),
        ("So.\n\nThen.", "Ecco.\n\n\tPoi.", 3, "indented"),
        ("A tale is told.\n\nHow does it end?", "C'è una storia.", 1, "paragraph-missing"),
        ("$gcd(a, b)$", "$lcm(a, b)$", 1, "formula-differs"),
        ("$\\text{lcm}(a, b)$", "$\\text{MCD}(a, b)$", 1, "formula-differs"),
        ("So $n + 1$ of n.", "Ecco $n$ di n.", 1, "formula-differs"),
        ("$abc = 1$", "$abd = 1$", 1, "formula-differs"),
        ("$speed = gcd(a, b)$", "$velocità = mcm(a, b)$", 1, "formula-differs"),
        ("So 3 + 4 = 7.", "Ecco 3 × 4 = 7.", 1, "formula-differs"),
        ("So 3 + 4 = 7.", "Ecco 3－4＝7.", 1, "formula-differs"),
        ("So\ntake 2/3.", "Ecco,\nprendine 3/2.", 2, "formula-differs"),
        ("So 7 - 3 is left.", "Resta 3 – 7.", 1, "formula-differs"),
        ("It is {{ answer(5) }}.", "È {{ answer(5) }.", 1, "placeholder-differs"),
        ("It is {{ answer(5) }}.", "È { answer(5) }.", 1, "placeholder-differs"),
        ("Call `twice(2)`.", "Chiama `doppio(2)`.", 1, "inline-code-differs"),
        ("It is {{ answer(5) }}.", "È {{ answer(6) }}.", 1, "placeholder-differs"),
        ("[a](https://oeis.org/A1)", "[a](https://oeis.org/A2)", 1, "link-differs"),
        ("[a](https://x.org/)", "[a](https://it.elsewhere.org/)", 1, "link-differs"),
        (
            "So.\n\nThis was left as it was.",
            "Ecco.\n\nThis was left\nas it was.",
            3,
            "untranslated",
        ),
        ("```js\nf();\ng('a b');\n```", "```js\nf();\ng('ab');\n```", 3, "code-differs"),
    ],
)
def test_a_fault_is_found_at_its_line(source, translation, line, code):
    assert findings(source, translation) == [(line, code)]


@pytest.mark.parametrize(
    ("language", "source", "translation"),
    [
        ("de", "Take 12 nuts.", "Nimm zwölf Nüsse."),
        ("de", "A code of 3 digits.", "Ein dreistelliger Code."),
        ("de", "Both of them go twice.", "Die zwei gehen zweimal."),
        ("de", "Take 2 eggs and 1 jug.", "Nimm ein Paar Eier und einen Krug."),
        ("de", "$gcd(a, b)$ and $\\text{lcm}(a, b)$", "$ggT(a, b)$ und $\\text{kgV}(a, b)$"),
        ("es", "Wait a second for the three boats.", "Espera un momento a los tres barcos."),
        ("es", "It fell to -5, or to -7.", "Bajó a –5, o a menos siete."),
        ("fr", "Of 80 eggs, 71 break.", "Sur quatre-vingts œufs, soixante et onze cassent."),
        ("fr", "The digits 0, 1 and 25 more.", "Les chiffres 0,1 et 25 autres."),
        ("it", "The digits 0,1 only.", "Solo le cifre 0, 1."),
        ("it", "So $a - 1$ and 9 - 4.", "Ecco $a – 1$ e 9 – 4."),
        ("it", "The $1^{st}$ has $speed = 3$.", "La $1^{a}$ ha $velocità = 3$."),
        ("it", "The $n-th$ is $Unsorted$.", "L'$n-esimo$ è $non ordinato$."),
        ("ja", "Count the fours, sixes and sevens.", "4, 6, 7 を数えます。"),
        ("ja", "Let $n ≤ 9$ be hexadecimal.", "16 進数の $n (≤ 9)$ とします。"),
        ("ja", "Call a decimal seven-free.", "10 進数をセブン・フリーと呼びます。"),
        ("ja", "$a\\ \\text{modulo}\\ 7; b$", "$a\\ \\text{mod}\\ 7, b$"),
        ("it", "It costs 35 cents, or four.", "Costa 35 centesimi, o quattro centesimi."),
        ("it", "Take $a + 1$, $b$.", "Prendi $a + 1, b$."),
        ("it", "Up to 10<sup>6</sup>.", "Fino a $10^6$."),
        ("it", "Over five thousand first names.", "Oltre cinquemila nomi."),
        ("ja", "Below four million, fifty times.", "400万未満で、五十回。"),
        ("ja", "On 3 March, a cube.", "3 月 3 日に、3 乗。"),
        ("ja", "In September, it is -4.", "9月には-4です。"),
        ("zh", "Five sailors draw a triangle.", "五个水手一起画三角形。"),
        ("zh", "At most 10,000 or 2 million.", "最多一万或200万。"),
        ("ko", "These 5 sailors have three nuts.", "이 다섯명의 선원은 코코넛 세 개가 있다."),
        ("ru", "With 5 sailors and 21 nuts.", "С пятью моряками и двадцатью одним орехом."),
        ("ru", "There are 3 sailors.", "Там трое моряков."),
        ("ru", "Below 4,000,000.", "Меньше 4 млн."),
        ("de", "Below 1.5 million.", "Unter 1,5 Mio."),
        ("ko", "Do not exceed four million.", "400만을 넘지 마세요."),
        ("ar", "Below 4 million.", "أقل من 4 ملايين."),
        ("uk", "Below 2,000,000.", "Менше двох мільйонів."),
        ("pt-BR", "Below 4,000,000.", "Abaixo de 4 milhões."),
        ("it", "What is left is 0.", "Non resta nulla."),
        ("uk", "Take 5 or 9.", "Візьміть п'ять або дев’ять."),
        ("uk", "Of 8 jugs and 40 cups.", "З восьми глеків і сорока чашок."),
        ("uk", "A hundred tiles make 41 rings.", "З сотні плиток складають сорок одну рамку."),
        ("uk", "On the 25th day.", "На двадцять п’ятий день."),
        ("pl", "On the 3rd day, with 12 eggs.", "Trzeciego dnia, z dwunastoma jajkami."),
        ("ar", "With 3 nuts, 2 eggs and 20 days.", "بثلاث جوزات وبيضتين وعشرين يومًا."),
        ("sw", "The 5 sailors and 12 monkeys.", "Mabaharia watano na nyani kumi na wawili."),
        ("tr", "Divide it by 5.", "Onu beşe böl."),
        ("yo", "Take 5 nuts.", "Mú ẹ̀pà márùn-ún."),
        ("it", "Take 1/2 of them, then ½ again.", "Prendine metà, poi ancora metà."),
        ("ja", "Take 1/2.", "半分を取ります。"),
        ("it", "Half of them sink.", "Ne affonda il 50%."),
        ("it", "Row for 2.5 hours.", "Rema per due ore e mezza."),
        ("it", "Row for two and a half hours.", "Rema per 2,5 ore."),
        ("de", "Row 1.5 hours, or 2.5 at most.", "Rudere anderthalb bis zweieinhalb Stunden."),
        ("it", "From 500,000 to 1,500,000.", "Da mezzo milione a un milione e mezzo."),
        ("it", "It is .25 long.", "È lungo 0,25."),
        ("de", "It leaves at 3:30 p.m. or 7 pm.", "Er fährt um 15:30 oder 19 Uhr."),
        ("it", "It has 6 m² and 8 m³.", "Ha 6 metri quadrati e 8 metri cubi."),
        ("ja", "It ran from 226 to 651.", "226年-651年に続きました。"),
        ("it", "Solve it in 3D.", "Risolvilo nello spazio."),
        ("it", "Count 1, 2, 3.", "Conta: uno, due, tre."),
        ("it", "It began on 2001-07-07 or 3/25/68.", "Cominciò il 07/07/2001 o il 25/3/68."),
        ("de", "It leaves at 9:05 or 10:30.", "Er fährt um 9.05 oder 10.30 Uhr."),
        ("zh", "At (15.5, 3) and (1.5, 2.5).", "在(15.5,3)和(1.5,2.5)。"),
        ("it", "That gives 0.8333...", "Si ottiene 0,833333…"),
        ("ja", "It is 3.5 long.", "長さは３．５です。"),
        ("ja", "Do step 1 and step 3.", "手順①と手順③を行います。"),
        ("it", "So 3 + 4 is left, and 3 < 5.", "Resta 4 + 3, e 5 > 3."),
    ],
)
def test_other_languages_habits_pass(language, source, translation):
    assert findings(source, translation, language) == []


@pytest.mark.parametrize(
    ("language", "source", "same", "different"),
    [
        ("de", r"12 \div 4", "12 : 4", r"12 \cdot 4"),
        ("de", r"3 \times 4", r"3 \cdot 4", "3 : 4"),
        ("ru", r"a \le b", r"a \leqslant b", r"a \geqslant b"),
        ("ja", r"a \ge b", "a ≧ b", "a ＞ b"),
        ("ja", "f(a, 2) = 1 + b", "f（a，２）＝1＋b", "f（a，２）＝1－b"),
        ("it", "x_1^{12}", "x₁¹²", "x₁¹³"),
        ("it", r"90^\circ", "90°", "60°"),
        ("tr", r"p = 50\%", r"p = \%50", r"p = \%5"),
        ("it", r"1\,\color{red}{4}00", r"1.\color{red}{4}00", r"1.\color{red}{4}0"),
        ("ru", r"\cot x", r"\operatorname{ctg} x", r"\operatorname{tg} x"),
        ("it", r"\gcd(a, b)", "M.C.D.(a, b)", r"\text{m.c.m.}(a, b)"),
        ("el", r"\gcd(a, b)", r"\text{ΜΚΔ}(a, b)", r"\text{ΕΚΠ}(a, b)"),
        ("ja", r"\gcd(a, b)", r"\text{最大公約数}(a, b)", r"\text{最小公倍数}(a, b)"),
    ],
)
def test_a_formula_may_use_the_local_notation(language, source, same, different):
    assert findings(f"${source}$", f"${same}$", language) == []
    assert findings(f"${source}$", f"${different}$", language) == [(1, "formula-differs")]


@pytest.mark.parametrize(
    ("language", "source", "translation"),
    [
        ("de", "Take 12 nuts.", "Nimm elf Nüsse."),
        ("de", "Five heaps, and four stay.", "Vier Haufen, und vier bleiben."),
        ("de", "Five take four fifths.", "Sechs nehmen vier Fünftel."),
        ("it", "Take 20 nuts.", "Prendi ventuno noci."),
        ("it", "Take twenty nuts.", "Prendi ventuno noci."),
        ("it", "Take 17 nuts.", "Prendi le noci."),
        ("it", "A sum is 1 + 3 + 5.", "Una somma è 3 + 5."),
        ("it", "So 2 + 2 + 5.", "Ecco 2 + 5."),
        ("it", "Count from 1 to 6.", "Conta fino a 6."),
        ("it", "It takes some turns.", "Servono 45 giri."),
        ("it", "In the 19th century.", "Nel XX secolo."),
        ("es", "The third boat.", "El cuarto barco."),
        ("fr", "Eighty eggs.", "Quatre-vingt-dix œufs."),
        ("ja", "Below four million.", "40万未満。"),
        ("ja", "Write it in base 12.", "10 進数で書きます。"),
        ("zh", "Five sailors.", "六个水手。"),
        ("ko", "Three sailors.", "선원 네 명."),
        ("ru", "With five sailors.", "С шестью моряками."),
        (
            "uk",
            "Three nuts lie in the corner of a triangle.",
            "Сім горіхів лежать у куті трикутника.",
        ),
        ("uk", "Take 47 nuts.", "Візьміть горіхи."),
        ("ar", "Five sailors.", "ستة بحارة."),
        ("ar", "Take 15 nuts.", "خذ ١٦ جوزة."),
        ("sw", "Seven nuts.", "Nazi tisa."),
        ("yo", "Take 5 nuts.", "Mú ẹ̀pà 6."),
        ("it", "Take 1/2 of them.", "Prendine 1/3."),
        ("it", "Take 50% of them.", "Prendine il 60%."),
        ("it", "It weighs 10.5 kg.", "Pesa molto."),
        ("it", "Row for 2.5 hours.", "Rema per tre ore e mezza."),
        ("it", "Below 2,000,000.", "Sotto il mezzo milione."),
        ("it", "It is .25 long.", "È lungo 25."),
        ("de", "It leaves at 3 pm.", "Er fährt um 16 Uhr."),
        ("de", "It leaves at 3 am.", "Er fährt um 15 Uhr."),
        ("ja", "Then $x$ is 5.", "すると $x$ は-5です。"),
        ("it", "It has 6 m².", "Ha 6 m³."),
        ("it", "So x² + y is odd.", "Quindi x + y è dispari."),
        ("it", "It began on 2001-07-07.", "Cominciò il 07/08/2001."),
        ("zh", "At (1.5, 2.5).", "在(1.5,2.6)。"),
        ("it", "That gives 0.8333...", "Si ottiene 0,84444…"),
        ("it", "That gives 0.8333.", "Si ottiene 0,833333."),
    ],
)
def test_a_wrong_number_is_found_in_any_language(language, source, translation):
    assert findings(source, translation, language) == [(1, "number-differs")]


def test_number_words_may_come_and_go_where_a_paragraph_is_retold():
    source = "A three-dimensional maze of four-sided rooms and five-sided towers takes a week."
    retold = "Un labirinto spaziale di stanze quadrate e torri pentagonali richiede sette giorni."
    assert findings(source, retold) == []


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("Three sailors hide five nuts.", "Quattro marinai nascondono sei noci."),
        ("Three sailors hide five nuts.", "Quattro marinai nascondono le noci."),
        (
            "A three-dimensional maze of four-sided rooms and five-sided towers takes 9 days.",
            "Un labirinto spaziale di stanze quadrate e torri pentagonali richiede 8 giorni.",
        ),
    ],
)
def test_wrong_numbers_are_not_excused_as_a_retelling(source, translation):
    assert set(findings(source, translation)) == {(1, "number-differs")}


@pytest.mark.parametrize(
    ("hint", "codes"),
    [
        ("`f(2)` deve dare 2 righe.", []),
        ("`f(2)` deve dare due righe.", []),
        ("`f(2)` deve dare righe.", ["number-differs"]),
    ],
)
def test_a_small_number_counts_in_a_hint(hint, codes):
    hints = "So.\n\n# --hints--\n\n{}\n\n```js\nassert(f(2));\n```"
    found = findings(hints.format("`f(2)` should return 2 rows."), hints.format(hint))
    assert [code for _, code in found] == codes


TALE = (
    "The ferryman waits by the river. Nobody has crossed since the old bridge fell down in the "
    "storm. Can he carry them all before dark?"
)
FIRST, SECOND, THIRD = (
    "Il barcaiolo aspetta al fiume.",
    "Nessuno è passato da quando il vecchio ponte è crollato nella tempesta.",
    "Può portarli tutti prima del buio?",
)


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        (TALE, f"{FIRST} {SECOND} {THIRD}", []),
        (TALE, f"{FIRST[:-1]}, e n{SECOND[1:]} {THIRD}", []),
        (TALE, f"{FIRST}\n\n{SECOND} {THIRD}", []),
        (TALE, f"{FIRST} {THIRD}", [(1, "paragraph-missing")]),
        (TALE, f"{FIRST} {SECOND}", [(1, "paragraph-missing")]),
        (TALE, f"{FIRST} {SECOND}\nCan he carry them all before dark?", [(2, "untranslated")]),
        ("- a wolf\n- a goat\n- hay", "- un lupo\n- fieno", [(1, "paragraph-missing")]),
        ("- a wolf\n- the old goat", "- un lupo\n- the old goat", [(2, "untranslated")]),
        ("- Ada Lovelace\n- a goat", "- Ada Lovelace\n- una capra", []),
        (f"## Why\n\n{TALE}", f"{FIRST} {SECOND} {THIRD}", [(1, "paragraph-missing")]),
        ("## The way back\n\nRow.", "## The way back\n\nRema.", [(1, "untranslated")]),
        ("## Python\n\nRow.", "## Python\n\nRema.", []),
        ('Type this. "Bring the goat back."', 'Scrivi questo. "Bring the goat back."', []),
    ],
)
def test_text_that_is_dropped_or_left_as_it_was(source, translation, expected):
    assert findings(source, translation) == expected


def test_a_dense_script_is_not_taken_for_a_shortened_text():
    assert (
        findings(
            TALE,
            "船夫在河边等候，自从旧桥在暴风雨中倒塌后就没人过河。他能在天黑前把大家都送过去吗？",
            "zh",
        )
        == []
    )
