"""Worksheets and answer keys, as the PDFs that Chromium makes of them."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_reading import SLUGS
from tests.support import COCONUTS, plain_puzzle, puzzle

PAPERS = ("A4", "Letter")
LOST_SYMBOLS = """[...document.querySelectorAll("use")].map((use) => [use, use.href.baseVal])
    .filter(([use, id]) => !use.closest(".figure").contains(document.querySelector(id)))"""


def sheets(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [re.sub(r"\s+", "", sheet.extract_text()).lower() for sheet in pages]


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_pack_cuts_no_puzzle_and_has_their_figures_and_its_key_no_blank_page(
    visit, our_site, our_cases, tmp_path, code
):
    output = tmp_path / "pack.html"
    assert our_site.run("print", code, "--output", output).status == 0
    page = visit(output.as_uri())
    for printed in (sheets(page, paper) for paper in PAPERS):
        assert len(printed) <= len(SLUGS) == "".join(printed).count("example.org/puzzles/")
        for sheet in printed:
            assert re.search(rf"cocco(namedate|nomedata).*example.org/puzzles/{code}/", sheet)
            assert not re.search("function|oeis|3.?121", sheet)
        assert "0/3" in "".join(printed)  # the label of an empty jug
    assert page.locator(".start-picture:visible").count() == 12
    assert page.evaluate(LOST_SYMBOLS) == []
    assert page.requested == [output.as_uri()]

    our_site.run("print", code, "--key", "--output", output)
    page.reload()
    for key in (sheets(page, paper) for paper in PAPERS):
        assert min(map(len, key)) > 80
        assert re.search("3.?121", "".join(key))
    assert page.locator(".worksheet, button, input, select").count() == 0


@pytest.mark.parametrize("paper", PAPERS)
def test_short_puzzles_share_a_sheet_and_each_sheet_has_its_packs_number(project, visit, paper):
    for index in range(6):
        text = f"Story{index}. Which?\n\n# --choices--\n\n- [x] This\n- [ ] That{index}"
        project.write(f"en/week/p{index}.md", plain_puzzle(text))
    output = project.root / "pack.html"
    project.run("print", "en", "week", "--variants", "2", "--output", output)
    page = visit(output.as_uri())
    printed = sheets(page, paper)
    assert [re.search(r"namedatevariant(\d)", sheet)[1] for sheet in printed] == list("1122")
    for sheet in printed:
        assert re.findall(r"story(\d)", sheet) == re.findall(r"that(\d)", sheet) != []
    project.run("print", "en", "week", "--variants", "2", "--key", "--output", output)
    page.reload()
    assert [re.findall(r"variant(\d)", sheet) for sheet in sheets(page, paper)] == [["1", "2"]]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_key_parts_no_title_from_its_answer_and_no_variant_that_fits(project, visit, paper):
    for index in range(9):
        rows = "1 [2]\n" * (1 + index % 4)
        text = f"So.\n\n# --answer--\n\n```grid\n{rows}```"
        project.write(f"en/p{index}.md", plain_puzzle(text, title=f"Title{index}"))
    project.write("en/z.md", plain_puzzle("So.\n\n# --choices--\n\n- [x] Bee\n- [ ] Ant"))
    output = project.root / "pack.html"
    project.run("print", "en", "--key", "--output", output)
    page = visit(output.as_uri())
    assert not any(re.search(r"title\d$", sheet) for sheet in sheets(page, paper))
    project.run(
        "print", "en", "p2", "p3", "p6", "z", "--variants", "3", "--key", "--output", output
    )
    page.reload()
    assert [re.findall(r"variant(\d)", sheet) for sheet in sheets(page, paper)] == [
        *map(list, "123")
    ]


@pytest.mark.parametrize(
    ("cases", "parameters"),
    [
        ("(7, 8, 9)", "n"),
        ('[("a b&c", True), ("é/?", None), ("d", -1.5)]', "word, more"),
        ("[((7, 8), Fraction(1, 3)), ((9, None), 20.0), (((4, 5), 6), 3)]", "row, part"),
    ],
)
def test_each_qr_code_leads_to_its_page_and_its_case(project, visit, cases, parameters):
    solver = f"from fractions import Fraction\nCASES = {cases}\ndef answer({parameters}): return 1"
    project.write("solvers/più.py", solver)
    project.write("en/più.md", puzzle(re.sub(r"\w+", r"{{ \g<0> }}", parameters)))
    base, output = "https://example.org/club/", project.root / "pack.html"
    project.build()
    assert project.run("print", "en", "--output", output).status == 0
    assert 'class="qr"' not in output.read_text()
    project.run("print", "en", "--variants", "3", "--base-url", base, "--output", output)
    page = visit(output.as_uri())
    pictures = [Image.open(io.BytesIO(code.screenshot())) for code in page.locator(".qr").all()]
    addresses = [zxingcpp.read_barcode(picture.resize((400, 400))).text for picture in pictures]
    assert addresses == page.locator(".address").all_inner_texts()
    opened = set()
    for address in addresses:
        path, _, query = address.removeprefix(base).partition("?")
        page.goto(f"{project.site.as_uri()}/{path}index.html?{query}")
        opened.add(page.locator("#try-case").evaluate("(list) => list.selectedIndex"))
    assert opened == {0, 1, 2}


@pytest.mark.parametrize(
    ("kind", "has"),
    [("sheet", {"namedate"}), ("task", {"namedate", "splitcoconuts"}), ("solution", {"3,121"})],
)
def test_the_print_control(open_puzzle, kind, has):
    page = open_puzzle(COCONUTS, script="print = () => (window.isPrinting = true)")
    page.click("#hints summary")
    page.click(f"[data-print-as={kind}]")
    page.wait_for_function("() => window.isPrinting")
    printed = sheets(page, "A4")
    text = "".join(printed)
    assert all(printed)
    assert {
        word for word in ("namedate", "splitcoconuts", "3,121", "assert") if word in text
    } == has
    assert page.locator("[data-start] .stage").text_content() == "?"
    page.wait_for_function("() => !document.documentElement.dataset.print")
    assert page.locator(".fold[open]").evaluate_all("(all) => all.map((f) => f.id)") == ["hints"]


def test_a_worksheet_stays_one_though_afterprint_comes_first_as_in_safari(project, visit):
    project.prose("Which?\n\n> [!success]- Solution\n> Forty.", "\n# --explanation--\n\nBecause.")
    script = "print = () => { dispatchEvent(new Event('afterprint')); window.isPrinting = true }"
    page = visit((project.site / "en/a/index.html").as_uri(), script=script)
    page.click("#description summary")
    page.click("#explanation summary")
    page.click("[data-print-as=sheet]")
    page.wait_for_function("() => window.isPrinting")
    assert not re.search("forty|because", "".join(sheets(page, "A4")))
    page.keyboard.press("Shift")
    expect(page.locator("details[open]")).to_have_count(2)


SUM = " + ".join(f"{100 + n}x^{{{n}}}" for n in range(1, 25))
WIDE = [
    f"$${SUM}$$",
    f"- Within a line: ${SUM.replace('10', '20')}$.",
    "$$\\begin{pmatrix}" + " & ".join(str(7000 + n) for n in range(22)) + "\\end{pmatrix}$$",
    "\n".join(
        "|".join(["", *(cell.format(n) for n in range(10, 26)), ""])
        for cell in ("Column{}", "-", "90{}")
    ),
    "<div>" + "<br>".join(f"{'5' * 150}{n}end" for n in range(9)) + "</div>",
    "```\n" + "8" * 200 + "last\n```",
]


@pytest.mark.parametrize("kind", ["puzzle", "page", "pack"])
def test_what_is_too_wide_for_the_paper_is_all_on_it(project, visit, kind):
    story, path = "\n\n".join(WIDE), project.site / "en/a/index.html"
    project.write("en/a.md", puzzle(story))
    if kind == "page":
        project.write("en/a.md", f"---\ntitle: A\nkind: page\n---\n\n{story}")
    assert project.build().codes == []
    if kind == "pack":
        project.run("print", "en", "--output", path := project.root / "pack.html")
    page = visit(path.as_uri())
    page.evaluate("document.fonts.ready")
    before = page.locator("main").inner_text()
    text = "".join(sheets(page, "A4"))
    wanted = [*range(101, 125), *range(201, 210), *range(7000, 7022), *range(9010, 9026)]
    assert [w for w in [*map(str, wanted), "column25", "8end", "last"] if w not in text] == []
    assert (text.count("124"), page.locator("main").inner_text()) == (2, before)
