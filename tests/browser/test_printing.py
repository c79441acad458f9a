"""Worksheets and answer keys, as the PDFs that Chromium makes of them."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.browser.test_reading import SLUGS
from tests.support import COCONUTS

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
