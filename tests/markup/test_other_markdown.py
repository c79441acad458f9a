"""What Jekyll, Hugo, Obsidian and pandoc add to Markdown, and what is left raw."""

import pytest

from generator.markup.flow import flowed
from generator.model.problems import Report
from tests.support import puzzle, render, words


def quietly(text):
    page = render(text, report := Report())
    assert report.problems == []
    return page


def told(text):
    render(text, report := Report())
    return [(problem.line, problem.code) for problem in report.problems]


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ('![](a.png){width="2.5in"\nheight="1.25in"}', {"width": "240", "height": "120"}),
        ('![](a.png){:width="200px" class="middle"}', {"width": "200"}),
        ("![](a.png){ #fig width=50% }", {"id": "fig", "style": "width: 50%"}),
        ("![](a.png){height=2.54cm}", {"style": "max-height: 96px"}),
        ('![](a.png){: .wide}{: onclick="x()" style="position: fixed"}', {}),
        ("![A grid|200](a.png)", {"alt": "A grid", "width": "200"}),
        ("![[a.png|300x20]]", {"width": "300", "height": "20"}),
        ("![[a.png|A grid]]", {"alt": "A grid"}),
    ],
)
def test_an_image_takes_its_attributes(text, attributes):
    page = quietly(text)
    del page.img["src"], page.img["loading"]
    assert (page.img.attrs, words(page)) == ({"alt": ""} | attributes, "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("~one~ or ~~two~~", "<del>one</del> or <del>two</del>"),
        ("H~2~O, 2^10^, ==this==", "H<sub>2</sub>O, 2<sup>10</sup>, <mark>this</mark>"),
        ('[a](#){:target="_blank"} [b]{.underline}', '<a href="#">a</a> <u>b</u>'),
        ("a) one\nb) two\nof them", "a) one<br/>\nb) two\nof them"),
        ("one\\\\\ntwo", "one<br/>\ntwo"),
        (r"\[Hint: think of parity\]", "[Hint: think of parity]"),
        (
            r"Let \$$ n $$ be $n$`<!-- -->`{=html}2",
            "Let N be N2".replace("N", "<math><mi>n</mi></math>"),
        ),
        ("[[a b#Two Words|*it*]]", '<a href="[[a b#two-words]]"><em>it</em></a>'),
        ("[[sets/Nim#Rules]]", '<a href="[[sets/Nim#rules]]">Nim › Rules</a>'),
    ],
)
def test_a_mark_within_a_sentence(text, html):
    assert quietly(text).p.decode_contents() == html


@pytest.mark.parametrize(
    "text",
    [
        "From ~5 to ~10, in ~/a or ~/b, 1~5、7~9",
        "2^3^4 and x^2+y^2, a == b == c, 2**10 and a ** b",
        '[[1, 2], [3, 4]], [[1]], [[a, b]], [["x"]], m[[i]] and a[i][j]',
        "The set\n{1, 2, 3}\nor f(x){a=1}, {x: x > 0}",
        r"In C:\temp\log",
    ],
)
def test_arithmetic_stays_text(text):
    assert words(quietly(text)) == " ".join(text.split())


def test_an_escaped_or_quoted_mark_is_meant_to_show():
    page = quietly(r"\*\*bold\*\* \[[a note]] \$x `\frac{1}{2}` <code>\alpha</code>")
    assert words(page) == r"**bold** [[a note]] $x \frac{1}{2} \alpha"


@pytest.mark.parametrize(
    "text",
    [
        "<details>\n<summary>The *way*</summary>\nIt is **five**.\n</details>",
        "<details><summary>The *way*</summary>It is **five**.</details>",
        "<details>\n    <summary>The *way*</summary>\n    It is **five**.\n</details>",
        '<details markdown="1"><summary>The *way*</summary>\n- It is **five**.\n</details>',
        '::: {.details title="The *way*"}\nIt is **five**.\n:::',
    ],
)
def test_a_fold_holds_markdown(text):
    page = quietly(f"{text}\n\nAfter.")
    assert (words(page.details.summary.em), words(page.details.strong)) == ("way", "five")
    assert page.plain_text == "After."


@pytest.mark.parametrize("above", ["<br>", "<div>\nA\n</div>", '<div markdown="1">'])
def test_markdown_goes_on_after_html(above):
    assert quietly(f"{above}\n![A grid](a.png)").img["alt"] == "A grid"


def test_a_comment_may_hold_a_fence():
    assert words(quietly("A.\n\n<!-- ```python\nprint(1)\n``` -->\n\nB.")) == "A. B."


@pytest.mark.parametrize("tag", ["b", "i", 'a href="#"', 'font color="red"'])
def test_an_unclosed_tag_ends_with_its_paragraph(tag):
    page = render(f"One <{tag}>two\n\nThree\n\n- four")
    assert [words(element) for element in page.select(tag.split()[0])] == ["two"]


@pytest.mark.parametrize(
    ("text", "heading", "row"),
    [
        ("Coin | 1 | 2\n-- | --\nPan | left | off", ["Coin", "1", "2"], ["Pan", "left", "off"]),
        ("a | b\n--|--|--\n1 | 2 | 3", ["a", "b", ""], ["1", "2", "3"]),
        ("| a | b |\n| c | d |\n{: .wide}", [], ["a", "b", "c", "d"]),
        (
            "    Age Name\n  ----- ----\n      7 *Al*\n     12\n\n  : Ages",
            ["Age", "Name"],
            ["7", "Al", "12", ""],
        ),
        ("::: {#t}\n  a  b\n  -- --\n  1  2\n\n  : Counts\n:::", ["a", "b"], ["1", "2"]),
        ("::: x\n  --- ---\n  1   2\n  --- ---\n:::", [], ["1", "2"]),
        ("  --- ---\n  1   2\n  3   4\n  --- ---", [], ["1", "2", "3", "4"]),
        (
            "  ---------\n  A    B\n  ---- ----\n  one  x\n  two\n\n  3    4\n  ---------",
            ["A", "B"],
            ["one two", "x", "3", "4"],
        ),
        (
            "+---+---+\n| a | b |\n+===+===+\n| 1 | 2 |\n|   | 3 |\n+---+---+",
            ["a", "b"],
            ["1", "2 3"],
        ),
    ],
)
def test_a_loose_table_loses_no_cell(text, heading, row):
    page = quietly(text)
    assert ([*map(words, page.select("th"))], [*map(words, page.select("td"))]) == (heading, row)


def test_a_line_of_attributes_is_for_its_block():
    page = quietly("* TOC\n{:toc}\n\n{: #one}\nOne\n\n## Two {#two .unnumbered}\n\nThree ^a1b2c3")
    assert [(e["id"], words(e)) for e in page.select("[id]")] == [
        ("one", "One"),
        ("two", "Two"),
        ("^a1b2c3", "Three"),
    ]
    assert page.ul is None


@pytest.mark.parametrize(
    "text",
    [
        "It is 24.\n{: .hidden}\nAfter.",
        "It is 24.\n{: .hidden}\n{: .wide}\n\nAfter.",
        "It is 24.\n{: .wide}\n{: .hidden}\nAfter.",
        "{: .hidden}\n{: .wide}\nIt is 24.\n\nAfter.",
        "::: center\n{: .hidden}\nIt is 24.\n:::\nAfter.",
        "<details><summary></summary>\n{: .hidden}\nIt is 24.\n\nAfter.\n</details>",
        "> It is 24.\n> {: .hidden}\n> After.",
        "- It is 24.\n  {: .hidden}\n  After.",
        "```\nIt is 24.\n```\n{: .hidden}\nAfter.",
    ],
)
def test_attributes_are_for_the_block_that_they_touch_and_first_for_the_one_above(text):
    assert words(quietly(text)) == "After."


def test_a_line_of_attributes_in_code_stays_as_typed():
    assert quietly("```\na\n{: .hidden}\nb\n```").code.get_text() == "a\n{: .hidden}\nb"


def test_divisions_nest_and_take_their_titles():
    page = quietly('::: {.theorem title="Euler"}\nA\n\n::: columns\n- b\n:::\n:::\n\nC')
    assert words(page.select_one(".admonition")) == "Theorem: Euler A b"


@pytest.mark.parametrize(
    "text",
    [
        "It is 24.\n{: .hidden}",
        '- It is 24.\n{: style="display: none"}',
        "[It is 24.]{.hidden}",
        '<div class="a d-none">It is 24.</div>',
        "```{=html}\n<p hidden>It is 24.</p>\n```",
        "::: {.content-hidden}\nIt is 24.\n\n:::",
        "{% if false %}{% if x %}It{% endif %} is 24.{% endif %}",
        "{{< comment >}}\nIt is 24.\n{{< /comment >}}",
        "{{/* It is 24. */}}",
        "Note[^1]\n\n[^1]: [It is 24.]{.hidden}",
    ],
)
def test_what_another_tool_hid_is_cut_out(text):
    page = quietly(f"Before.\n\n{text}\n\nAfter.")
    assert "24" not in str(page)
    assert "After." in words(page)


@pytest.mark.parametrize(
    "text",
    [
        "> It is 24.\n{: .spoiler}",
        "{{% spoiler %}}\nIt is 24.\n{{% /spoiler %}}",
        '<div class="spoiler big">It is 24.</div>',
        '<span class="spoiler">It is 24.</span>',
        "```ad-success\ntitle: Solution\ncollapse: closed\nIt is\n\n*24*.\n```",
    ],
)
def test_what_another_tool_folded_stays_folded(text):
    page = render(f"Before.\n\n{text}")
    assert ("24" in words(page.details), page.plain_text) == (True, "Before.")


@pytest.mark.parametrize(
    ("tag", "advice", "instead"),
    [
        ("![]({{ site.baseurl }}/a.png)", "remove it, and start the path with /", "![](/a.png)"),
        ('<img src="{{site.url}}a.png">', "remove it", '<img src="/a.png">'),
        ("![]({{ 'a.png' | relative_url }})", "write /a.png in", "![](/a.png)"),
        ("[B]({% post_url 2019-03-01-b %})", "write 2019-03-01-b in", "[B](2019-03-01-b)"),
        ('[B]({{< relref "b.md#x" >}})', "write b.md#x in", "[B](b.md#x)"),
        ('{{< figure src="a.png"\n caption="C" >}}', 'write ![](a.png "C") in', '![](a.png "C")'),
        ("{{< youtube abc >}}", "write <https://youtu.be/abc> in", "<https://youtu.be/abc>"),
        ("{% include mathjax.html %}", "remove it", ""),
        ("{% highlight py %}# a{% endhighlight %}", "write ```", "```py\n# a\n```"),
        ("{% raw %}$x^{{2}}${% endraw %}", "remove it", "$x^{{2}}$"),
        ("{{< notice tip >}}\nA\n{{< /notice >}}", "write :::", "::: tip\nA\n:::"),
    ],
)
def test_a_tag_is_told_at_its_line_with_what_to_write(tag, advice, instead):
    page = render(f"One.\n\n{tag}", report := Report())
    first = report.problems[0]
    assert (first.line, first.code, advice in first.message) == (3, "template-tag", True)
    assert page == quietly(f"One.\n\n{instead}")


def test_an_unknown_tag_shows_as_typed_but_in_no_summary():
    text = 'A {{< board fen="*a* <b>" >}}\n\n`{% if x %}` {{ n }}\n\n{{ page.title }} B'
    page = render(text)
    assert [words(code) for code in page.select(".broken")] == [
        '{{< board fen="*a* <b>" >}}',
        "{{ page.title }}",
    ]
    assert page.plain_text == "A {% if x %} {{ n }} B"
    assert told(text) == [(1, "template-tag"), (5, "template-tag")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (r"We know that $a > 0$ and that \frac{a}{2} < 1$ here.", "raw-tex"),
        ("So 2^{11} = 2048$.", "raw-tex"),
        ("So $x and no more.", "raw-tex"),
        (r"So \\(a + b is all.", "raw-tex"),
        (r"\noindent Words.", "raw-tex"),
        ("<center>![A grid](a.png)</center>", "raw-markdown"),
        ("<div>**Bold**</div>", "raw-markdown"),
        ("See [this] (https://example.org).", "raw-markdown"),
        ("**Almost bold **", "raw-markdown"),
        ("A note[^lost].", "raw-markdown"),
        ("See [this page][lost].", "raw-markdown"),
        ("##Heading", "raw-markdown"),
        ("+---+---+\n| a   b |\n+---+---+\n", "raw-markdown"),
        ("  ----- -----\n  an  overlong", "raw-markdown"),
        ("![](a.png) {width=50%}", "raw-markdown"),
        ("!!! note\n    Words.", "raw-markdown"),
        ("```mermaid\ngraph TD\n```", "raw-markdown"),
        ("As in [@gomory].", "raw-markdown"),
        ("![[Another note]]", "embedded-note"),
    ],
)
def test_what_is_left_raw_is_told_at_its_line(text, code):
    assert told(f"Sound: $\\frac{{a}}{{2}} + 2^{{11}} + x$ `$x`.\n\n{text}")[0] == (3, code)


@pytest.mark.parametrize(
    "text", ["::: note\nA\n:::", "A\n{: .wide}", "{{< tip >}}\nA", "(a) A\n(b) B"]
)
def test_a_translator_gets_these_lines_unjoined(text):
    assert flowed(text) == text


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("::: theorem Euler\nA\n:::", "Satz: Euler"),
        ("> [!example]\n> A", "Beispiel"),
        ('::: {.solution collapse="true"}\nA\n:::', "Lösung"),
        ("::: bug Ein Fehler\nA\n:::", "Ein Fehler"),
        ("> [!note] Example\n> A", "Example"),
    ],
)
def test_a_boxs_name_is_in_the_pages_language(project, text, title):
    project.builds_quietly({"de/a.md": puzzle(text)})
    assert (
        words(project.page("de/a").select_one("#description .admonition-title, summary")) == title
    )


def test_a_summary_ends_at_a_solution_in_any_language(project):
    project.builds_quietly({"de/a.md": puzzle("Wie viele?\n\n::: solution\nSiebzehn.\n:::")})
    assert "Siebzehn" not in str(project.page("de"))
