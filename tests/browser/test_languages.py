"""The words that come with Cocco, on a narrow phone."""

import pytest

from tests.browser.actions import open_folds, scrolls_sideways
from tests.support import CHALLENGE, ROOT, plain_puzzle, puzzle

NARROW_PHONE = {"width": 360, "height": 740}
# Buttons whose text leaves them, breaks within a word, or lies on a panel's heading.
MISFITS = """() => {
  const linesOf = (node, ...span) => {
    const range = new Range();
    range.selectNodeContents(node);
    if (span.length) range.setStart(node, span[0]), range.setEnd(node, span[1]);
    return [...range.getClientRects()];
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const headings = [...document.querySelectorAll(".panel h2")].flatMap((h2) => linesOf(h2));
  const isMisfit = (button) =>
    button.scrollWidth > button.clientWidth ||
    linesOf(button).some((line) => headings.some((heading) => meet(line, heading))) ||
    [...button.textContent.matchAll(/\\p{L}+/gu)].some(
      ({ 0: word, index }) => linesOf(button.firstChild, index, index + word.length).length > 1,
    );
  return [...document.querySelectorAll("button")].filter(isMisfit).map((one) => one.textContent);
}"""


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt"])
def test_the_words_fit_a_phone(visit, project, code):
    project.write(f"{code}/set/asked.md", plain_puzzle(answer="25%", difficulty="medium"))
    project.write(f"{code}/set/played.md", puzzle(rest=CHALLENGE))
    project.write("solvers/played.py", (ROOT / "templates/scaffold/play/solver.py").read_text())
    assert project.build().status == 0
    page = visit((project.site / "index.html").as_uri(), viewport=NARROW_PHONE)
    for path in ("", "set", "played", "asked"):
        page.goto((project.site / code / path / "index.html").as_uri())
        open_folds(page)
        assert (path, scrolls_sideways(page), page.evaluate(MISFITS)) == (path, False, [])
    page.click("[data-full-screen]")
    page.wait_for_selector("html.presenting")
    assert page.evaluate(MISFITS) == []
