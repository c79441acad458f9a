"""What `cocco check` says of a translation, and what it lets pass."""

import pytest

from generator.check.compare import compare
from generator.model.problems import Report
from generator.read.puzzle_file import parse_document
from tests.support import CHALLENGE, puzzle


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


def test_number_words_are_known_beyond_italian():
    assert findings("Take 12 nuts.", "Nimm zwölf Nüsse.", "de") == []
    assert findings("Take 12 nuts.", "Nimm elf Nüsse.", "de") == [(1, "number-differs")]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Solo 31 e 41.", ["31", "41"]),
        ("Solo 31 e 41. <!-- cocco-ignore number-differs -->", ["41"]),
        ("<!-- cocco-ignore number-differs 41 -->\n\nSolo 31 e 41.", ["31"]),
        ("Solo 31 e 41. <!-- cocco-ignore link-differs -->", ["31", "41"]),
    ],
)
def test_a_comment_silences_one_finding(project, text, left):
    project.write("en/a.md", puzzle("Just 30 and 40."))
    project.write("it/a.md", puzzle(text))
    assert [p["message"].split()[2] for p in project.run("check", "--json").json] == left


def test_an_altered_test_is_found_and_nothing_is_written(project):
    project.write("en/a.md", puzzle("So.", CHALLENGE))
    italian = CHALLENGE.replace("should return", "deve dare").replace("(2), 4", "(2), 5")
    path = project.write("it/a.md", puzzle("Ecco.", italian))
    run = project.run("check", "--json")
    (problem,) = run.json
    assert problem | {"message": ""} == {
        "path": str(path),
        "line": 14,
        "severity": "warning",
        "code": "code-differs",
        "message": "",
    }
    assert run.status == 1
    assert list(project.root.iterdir()) == [project.content]


@pytest.mark.parametrize(
    ("entry", "codes"),
    [
        ('msgid "Not %(guess)s. Have another go."\nmsgstr "Non %(numero)s."', ["po-placeholder"]),
        ('#, fuzzy\nmsgid "Run"\nmsgstr "Via"', ["po-fuzzy"]),
        ('# cocco-ignore po-fuzzy\n#, fuzzy\nmsgid "Run"\nmsgstr "Via"', []),
        (
            'msgid "%(num)s test"\nmsgid_plural "%(num)s tests"\nmsgstr[0] "%(num)s prova"',
            ["po-plural"],
        ),
        ('msgctxt "two-eggs"\nmsgid "start"\nmsgstr "Si parte."', ["po-placeholder"]),
    ],
)
def test_faults_in_messages(project, entry, codes):
    project.write("en/a.md", puzzle())
    project.write("it/messages.po", f'msgid "Stop"\nmsgstr "Alt"\n\n{entry}\n')
    assert project.run("check").codes == codes
