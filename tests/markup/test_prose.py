"""Markdown, formulae and contributors' HTML."""

import re
import string

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from generator.markup.extensions import inline
from generator.model.problems import Report
from tests.support import PNG, SOLVER, puzzle, render, words


def outline(page):
    """Blocks and their words. Whether an item's text is wrapped in a paragraph is left out."""
    for wrapper in page.select("div.scroll, li > p"):
        wrapper.unwrap()
    return [(tag.name, re.sub(r"\s", "", tag.get_text())) for tag in page.find_all()]


@pytest.mark.parametrize(
    "text",
    [
        "Intro\n- one\n- two",
        "- one\n  - nested\n    - deeper\n- two",
        "1. one\n   - nested\n2. two\n\n   more\n3. three",
        "1) one\n2) two",
        "It was in\n1926. Then it ended.",
        "Intro\n| a | b |\n|---|---|\n| 1 | 2 |",
        "<div>\n\n| a |\n|---|\n| *1* |\n\n</div>",
        "- item\n\n  ```\n  code\n  ```\n- next",
        "> quoted\n> ```\n> code\n> ```\n> more",
        "```\ncode\n`````\nafter",
        "#1 is no heading, and \\$5 \\<b\\> are escaped",
        "\\[1] and \\[sic\\]",
        "    $x$ and `y` in indented code",
        "### C#",
        "- ```js\n  code\n  ```\n- next",
        "> `a\n> b`",
        "one\\\ntwo  \nthree",
        "> Rules:\n> 1. a\n> 2. b",
        "> - a\n>   - b\n\n> #1 is best",
        "- a\n  > q\n  > - r\nlazy\n- b",
        "1. a\n\n   | x | y |\n   |---|---|\n   | 1 | 2 |\n2. b",
        "> | x |\n> |---|\n> | 1 |\n\n| y |\n|---|\n| `a \\| b` |\n- after",
        "text\n***\nmore\n- - -\n- a",
        "10. a\n    - b\n11. c\n\n\tcode?",
        "x[i](a + b) and [a] [b] and &copy; &nope; &amp;lt;",
    ],
)
def test_blocks_come_out_as_in_commonmark(text):
    expected = MarkdownIt("commonmark").enable("table").render(text)
    assert outline(render(text)) == outline(BeautifulSoup(expected, "html.parser"))


def without_the_short_cut(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(inline, "MARKUP", re.compile(""))
        return render(text)


@given(
    st.lists(st.sampled_from([*"ab1.)-+#=:!\"'(]$`| \né", "\n\n", "  ", "www.a.org"]), max_size=14)
)
def test_the_short_cut_for_plain_words_changes_nothing(pieces):
    text = "".join(pieces)
    assert render(text) == without_the_short_cut(text)


@pytest.mark.parametrize("mark", string.punctuation)
def test_the_short_cut_knows_every_mark_of_markdown(mark):
    for text in (f"a {mark}b{mark} c", f"a {mark * 2}b{mark * 2} c", f"a{mark}b.org {mark}amp;"):
        assert render(text) == without_the_short_cut(text)


@pytest.mark.parametrize(
    ("plain", "escaped"),
    [
        (r"$1\,000$", r"$1\\,000$"),
        (r"$\{a_1, b_2\}$", r"$\\{a\_1, b\_2\\}$"),
        (r"$\frac{a*b}{c*d}$", r"$\\frac{a\*b}{c\*d}$"),
        (r"$u_{11}$", r"$u\_{11}$"),
        ("$$x^2$$", "```math\nx^2\n```"),
        ("$x^2$", "$`x^2`$"),
        ("$$a - b$$", "$$\na\n- b\n\n$$"),
        (r"$a < b$", r"\\(a &lt; b\\)"),
        (r"\(x^2\)", r"$ x^2 $"),
        (r"\[x^2\]", r"$$x^2$$"),
        ("> $$\n> a + b\n> $$", "$$a + b$$"),
        (r"$\begin{matrix}a\\[2pt]b\end{matrix}$", r"$\begin{matrix}a\\\\b\end{matrix}$"),
        (
            r"\begin{align} a &= 1\,0 \\b &= 2 \end{align}",
            r"$$\\begin{align} a &= 1\\,0 \\\\b &= 2 \\end{align}$$",
        ),
    ],
)
def test_plain_and_escaped_tex_give_one_formula(plain, escaped):
    assert render(plain).math is not None
    assert render(plain).math == render(escaped).math


def test_markdown_never_reaches_into_a_formula():
    page = render("| $|a|$ | *$a*b*c$* |\n|---|---|\n| $a_1 + b_1$ | `$x$` |")
    assert [words(cell) for cell in page.select("th, td")] == ["|a|", "a∗b∗c", "a1+b1", "$x$"]
    assert len(page.select("em")) == 1


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $10.",
        "From $5-$10, or $3.50.",
        "5$ or 10$",
        "Win $5 if n < 3, and $n else.",
        "Set $HOME and $PATH",
        "US$ 5 or US$ 6",
        "Costa 2,00 $ al chilo, o 3,00 $ al pezzo.",
        "3 $ + 4 $ = 7 $",
        "Between $5 and 10$.",
        "$ 5, $ 10 or $ 20",
        "R$ 10,00 e R$ 20,00",
        "It was 5$/kg, now 6$/kg.",
        "($5) or ($6)",
        "5$と10$です",
        "$5 < $6",
        "A 2 $ coin and a 5 $ note",
        "Tickets: US$4, 5$ in Canada.",
        "Pay $.20 or $.30, or $4.00 and $.05 more.",
        "It costs $.20-$.30, or $.20/$.30.",
        "Le litre coûte 3,00 $ et la remise est de 0,20 $.",
        "2$ ou 3$",
        "Comptez 2 $-3 $.",
        "De 2 M$ à 3 M$",
        "Rated $ or $$.",
        "Rated $, $$, $$$ or $$$$.",
        "From $$$ to $$, or $-$$.",
        "Set $PATH, or $HOME/bin.",
        "Set $HOME/$USER.",
        "Set $JAVA_HOME:$PATH or ${HOME}/${USER}.",
    ],
)
def test_a_price_stays_text(text):
    assert words(render(text)) == text


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "&nbsp;", "&#8239;"])
def test_a_price_may_have_a_space_that_does_not_break(space):
    assert words(render(f"Il paie 2{space}$ et elle 3{space}$.")) == "Il paie 2 $ et elle 3 $."


@pytest.mark.parametrize(
    ("text", "formulae"),
    [
        ("Pay $5 for each of $n$ nuts", ["n"]),
        ("Pay 5 $ for each of $n$ nuts", ["n"]),
        ("Pay 5$ for $n$ nuts", ["n"]),
        ("The $n$th, $ x $, $4, 5$, $AB$s, $a$$b$, CO$2$", ["n", "x", "4,5", "AB", "a", "b", "2"]),
        ("$$ x $$$y$ and $ a $$ b $", ["x", "y", "a", "b"]),
        (r"$\text{if $x$ is odd}$ and $y$", ["if x is odd", "y"]),
        (r"$\text{a $x^{2}$} + \text{b $y$}$", ["a x2+b y"]),
        ("Pay $.20 or 2 $ for $2$, $ 2 $ or $.5$ nuts", ["2", "2", ".5"]),
        ("$5 mod 3$ and $2 xy$", ["5mod3", "2xy"]),
        ("Row 5 $(a+b)$, step 3 $ n $, 10 $\\times$ 10, case 2 $-1$", ["(a+b)", "n", "×", "−1"]),
    ],
)
def test_a_formula_beside_a_number_or_a_price_is_one(text, formulae):
    assert [words(formula) for formula in render(text).select("math")] == formulae


def test_a_failed_formula_shows_its_source_and_warns():
    report = Report()
    assert words(render("One\n\ntwo $\\nope{1}$", report)) == "One two $\\nope{1}$"
    assert [(problem.line, problem.code) for problem in report.problems] == [(3, "formula")]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<scr<input>ipt>alert(1)</scr<input>ipt>",
        "[a](javascript:alert(1))",
        "[a](`javascript:alert(1)`)",
        "<a href=' JaVa&#9;script:alert(1)'>a</a>",
        "<a href='data:text/html,alert(1)'>a</a>",
        "<iframe srcdoc='<script>alert(1)</script>'></iframe>",
        "<svg onload=alert(1)><script>alert(1)</script></svg>",
        '![$"><script>alert(1)</script>$](x)',
        '[a](x "`" onclick="alert(1)`")',
        "$\\text{<script>alert(1)</script>}$",
        "<p style='background: url(//host/x); position: fixed'>a</p>",
        "`a` <span data-piece=7>b</span> <div data-challenge class='fold'>a</div>",
    ],
)
def test_nothing_active_survives(text):
    page = render(text)
    assert not page.select("script, iframe, svg, [data-challenge], .fold")
    for tag in page.find_all():
        assert not any(name.startswith("on") for name in tag.attrs)
        assert not re.search(
            r"(?i)script:|^data:|url\(|fixed", tag.get("href", "") + tag.get("style", "")
        )


def test_code_and_jinja_come_out_as_typed(project):
    text = "{{ 7 * 7 }} {% raw %} {{ answer(5) }} List<int> Map<label>"
    code = "'</script><!--' + `{{ x }}`"
    project.write("en/a.md", puzzle(text, f"\n# --seed--\n\n```js\n{code}\n```\n", title="<b>&"))
    assert project.build().status == 0
    page = project.page("en/a")
    assert [words(page.select_one(part)) for part in ("h1", "#description", "pre")] == [
        "<b>&",
        text,
        code,
    ]


def test_placeholders_are_written_as_the_language_writes_them(project):
    project.write("solvers/a.py", SOLVER.replace("2 * n\n", "n * 10**4399\n"))
    project.write("it/a.md", puzzle("{{ answer(2) }} $x = {{answer(3)}}$ `{{ answer(2) }}`"))
    project.build()
    prose = project.page("it/a").select_one(".prose")
    assert words(prose).split()[0] == "20" + ".000" * 1466
    assert words(prose.mn) == "30" + ".000" * 1466
    assert words(prose.code) == "{{ answer(2) }}"


def test_local_images_are_copied_and_remote_ones_stay_linked(project):
    project.write("en/art/a b.png", PNG)
    prose, run = project.prose("![a](art/a%20b.png) ![b](https://example.org/b.png)")
    local, remote = (image["src"] for image in prose.select("img"))
    assert (project.site / "en/a" / local.replace("%20", " ")).read_bytes() == PNG
    assert (remote, run.codes) == ("https://example.org/b.png", [])


def test_a_link_may_name_a_file_or_a_page(project):
    project.write("en/deep/other.md", puzzle("## A part", dashedName="b"))
    prose, run = project.prose("[1](deep/other.md#a-part) [2](../b/) [3](#description)")
    assert [link["href"] for link in prose.select("a")] == [
        "../b/index.html#a-part",
        "../b/index.html",
        "#description",
    ]
    assert run.codes == []


@pytest.mark.parametrize(
    "text",
    [
        "[a](nowhere.md)",
        "[a](#nowhere)",
        "![a](no.png)",
        "![a](../../secret.png)",
        "![a](active.svg)",
        "[a](../site.toml)",
        "![a](%00.png)",
        "[a](First)",
        "![a](.hidden/a.png)",
    ],
)
def test_a_broken_reference_is_a_warning_and_copies_nothing(project, text):
    project.write("../secret.png", PNG)
    project.write("site.toml", "")
    project.write("en/.hidden/a.png", PNG)
    project.write("en/active.svg", '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')
    prose, run = project.prose(f"First.\n\n{text}")
    assert re.fullmatch(r".*a\.md:9: warning: .* \[broken-(link|image)\]\n", run.err)
    assert not (project.site / "assets/files").exists()
    assert not prose.select("[href^=javascript]")


def test_headings_get_anchors_of_their_own(project):
    project.prose("## Description\n\n## Again\n\n## Again")
    ids = [element["id"] for element in project.page("en/a").select("[id]")]
    assert len(set(ids)) == len(ids)
    assert {"description-1", "again", "again-1"} < set(ids)
