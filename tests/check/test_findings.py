"""How `cocco check` reports its findings, and how one is silenced."""

import pytest

from tests.support import CHALLENGE, puzzle


def test_a_changed_formula_is_quoted_with_its_own_original(project):
    project.write("en/a.md", puzzle("So $f(x) = 7$ when $y < 300$."))
    project.write("it/a.md", puzzle("Se $y < 30$, allora $f(x) = 9$."))
    said = project.run("check").err
    assert "$y < 30$ is $y < 300$" in said
    assert "$f(x) = 9$ is $f(x) = 7$" in said


def test_a_number_in_words_is_compared_with_the_sources_words(project):
    project.write("site.toml", 'source_language = "it"\n')
    project.write("it/a.md", puzzle("Cinque marinai fanno cinque mucchi su un'isola."))
    project.write("de/a.md", puzzle("Sechs Seeleute machen fünf Haufen auf einer Insel."))
    messages = [p["message"] for p in project.run("check", "--json").json if "a.md" in p["path"]]
    assert messages == ["the number Sechs is Cinque in the source; make them agree"]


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


def test_a_paragraph_new_in_the_source_is_one_finding_and_not_its_neighbours(project):
    project.write("en/a.md", puzzle("The monkey has 30 nuts. It hides them.\n\nHow many are left?"))
    project.write("it/a.md", puzzle("La scimmia ha 30 noci. Le nasconde.\n\nQuante ne restano?"))
    project.run("accept", "it")
    project.edit("en/a.md", "How many", "Then 12 more fall, $n - 1$ at a time.\n\nHow many")
    found = [p for p in project.run("check", "--json").json if p["code"] != "outdated"]
    assert [p["code"] for p in found] == ["paragraph-missing"]
    assert "new paragraph 'Then 12 more fall" in found[0]["message"]
