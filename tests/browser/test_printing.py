"""Worksheets and answer keys, as the PDFs that Chromium makes of them."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_reading import SLUGS
from tests.support import COCONUTS, puzzle

PAPERS = ("A4", "Letter")


def sheets(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [re.sub(r"\s+", "", sheet.extract_text()).lower() for sheet in pages]


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_pack_has_a_puzzle_to_a_sheet_and_its_key_no_blank_page(
    visit, our_site, our_cases, tmp_path, code
):
    output = tmp_path / "pack.html"
    assert our_site.run("print", code, "--output", output).status == 0
    page = visit(output.as_uri())
    for printed in (sheets(page, paper) for paper in PAPERS):
        assert len(printed) == len(SLUGS)
        for sheet in printed:
            assert re.search(rf"cocco(namedate|nomedata).*example.org/puzzles/{code}/", sheet)
            assert not re.search("function|oeis|3.?121", sheet)
    assert page.requested == [output.as_uri()]

    our_site.run("print", code, "--key", "--output", output)
    page.reload()
    for key in (sheets(page, paper) for paper in PAPERS):
        assert min(map(len, key)) > 80
        assert re.search("3.?121", "".join(key))
    assert page.locator(".worksheet, button, input, select").count() == 0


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
