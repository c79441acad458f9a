"""The pages as a reader meets them."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from generator.model.site import solver_path
from tests.browser.actions import guess, open_folds, run_code, scrolls_sideways, violations
from tests.support import COCONUTS, CONTENT, ROOT, puzzle

PHONE = {"width": 320, "height": 640}
SLUGS = sorted(path.stem for path in (CONTENT / "it").glob("*.md") if "# --" in path.read_text())
COMPUTED = [slug for slug in SLUGS if solver_path(CONTENT, slug).exists()]
FORMULA = "function splitCoconuts(n) { return (n % 2 ? 1 : n - 1) * n ** n - n + 1; }"


@pytest.mark.parametrize("place", ["file", "root", "sub-path"])
def test_everything_works_wherever_the_site_is(visit, our_site, host, place):
    base = {
        "file": our_site.site.as_uri(),
        "root": host.address,
        "sub-path": f"{host.address}/puzzles",
    }[place]
    page = visit(f"{base}/index.html")
    page.get_by_role("link", name="Italiano").click()
    page.fill("#search", "scimmie")
    expect(page.locator("[data-found] mark")).to_have_text(["scimmia"])
    page.click("[data-found] a")
    page.select_option("#try-case", "3")
    expect(guess(page, "25")).to_contain_text("Sì!")
    expect(run_code(page, FORMULA)).to_contain_text("4 su 4")
    open_folds(page)
    page.get_by_role("link", name="English").click()
    expect(page.locator("#try-case")).to_have_value("3")
    assert all(url.startswith((base, "blob:")) for url in page.requested)


def test_the_first_view_is_light(open_puzzle, our_site):
    page = open_puzzle(COCONUTS, "it")
    page.wait_for_load_state("networkidle")
    names = {url.partition("/puzzles/")[2] for url in page.requested} | {"assets/favicon.svg"}
    assert not [name for name in names if re.search("late/|runner|math|search", name)]
    sizes = [len(gzip.compress((our_site.site / name).read_bytes(), 6)) for name in names]
    assert sum(sizes) <= 55_000
    with page.expect_request("**/math.woff2"):
        page.click("#explanation summary")


def test_a_rarer_letter_in_a_heading_loads_the_whole_font(open_puzzle):
    page = open_puzzle(COCONUTS, "it")
    with page.expect_request("**/headings.woff2"):
        page.evaluate("document.querySelector('h1').append('ñ')")


# axe takes its time over each element, and these repeat one that it sees.
WITHOUT_REPEATS = """() => {
    const rows = ".trace[hidden], .figures tbody tr:nth-child(n + 3):not([aria-current])";
    for (const row of document.querySelectorAll(rows)) row.remove();
    const looks = new Set();
    for (const token of document.querySelectorAll(".fold pre span")) {
        if (looks.has(token.className)) token.replaceWith(token.textContent);
        looks.add(token.className);
    }
}"""


@pytest.mark.parametrize(
    "path",
    ["index.html", "404.html", "en/index.html", *(f"it/{slug}/index.html" for slug in COMPUTED)],
)
def test_pages_are_accessible_and_fit_a_phone(visit, host, path):
    page = visit(f"{host.address}/puzzles/{path}", viewport=PHONE, reduced_motion="reduce")
    if path.startswith("it/"):
        page.evaluate("CoccoCases.choose(CoccoCases.all.at(-1))")
        if "queens" not in path:
            page.locator("#try input").first.click()
            page.keyboard.type("13\n")
            expect(page.locator("#try .verdict")).to_be_visible()
        if COCONUTS in path:  # the editor is the same on every page
            run_code(page, "console.log('hello')").get_by_role("button").click()
        open_folds(page)
        page.click("[data-next]")
    if path.startswith("en/"):
        page.fill("#search", "the")
        expect(page.locator("[data-count]")).to_contain_text("found")
    assert not scrolls_sideways(page)
    page.evaluate(WITHOUT_REPEATS)
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    assert violations(page, "color-contrast", "link-in-text-block") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_authors_colours_and_wide_content_stay_readable(visit, project, scheme):
    colours = " ".join(
        f"<b style='color: {name}'>{name}</b>" for name in ("black", "blue", "red", "white")
    )
    wide = "+".join("abcdefghijklmnopqrstuvwxyz")
    text = f"{colours}\n\n<p style='background-color: white'>Paper</p>\n\n${wide}$ $${wide}$$\n\n"
    project.write("ar/a.md", puzzle(text + "| a " * 30 + "\n" + "|---" * 30 + "\n" + "| 1 " * 30))
    project.write("en/a.md", puzzle())
    project.build()
    page = visit((project.site / "ar/a/index.html").as_uri(), color_scheme=scheme, viewport=PHONE)
    open_folds(page)
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_all_of_it_reads_without_scripts(open_puzzle):
    page = open_puzzle(COCONUTS, java_script_enabled=False)
    page.click("#traces summary")
    expect(page.locator(".trace:visible")).to_have_count(11)
    expect(page.locator("button:visible, select:visible")).to_have_count(0)


def test_a_link_to_an_anchor_opens_its_fold(open_puzzle):
    page = open_puzzle(COCONUTS, tail="#trace-7")
    expect(page.locator(".trace:visible h3")).to_have_text(["7 sailors"])
    expect(page.locator("details[open]")).to_have_count(1)
    page.click("#answers summary")
    page.click("#answers a[href='#trace-12']")
    expect(page.locator(".trace:visible h3")).to_have_text(["12 sailors"])


def test_printing_shows_only_the_folds_that_are_open(open_puzzle):
    page = open_puzzle(COCONUTS)
    page.click("#explanation summary")
    page.emulate_media(media="print")
    expect(page.locator(".fold:visible h2")).to_have_text(["Explanation"])
    expect(page.locator(".worksheet")).to_be_hidden()
    expect(page.locator("button:visible, nav:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "suggested"), [("en-GB", ["English"]), ("it-CH", ["Italiano"]), ("ja", [])]
)
def test_the_front_page_suggests_the_browsers_language(visit, host, locale, suggested):
    page = visit(f"{host.address}/index.html", locale=locale)
    expect(page.locator(".suggested > a")).to_have_text(suggested)


def test_the_404_page_works_at_any_depth(visit, host):
    page = visit(f"{host.address}/puzzles/a/b/c/nothing.html")
    assert "404" in page.errors.pop()
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator(".card")).to_have_count(len(SLUGS))


def test_search_ignores_accents_and_loads_on_first_use(visit, project):
    project.write("it/a.md", puzzle("Che probabilità c'è?", title="Dadi"))
    project.write("it/b.md", puzzle("Due giochi.", title="Carte"))
    project.build()
    page = visit((project.site / "it/index.html").as_uri())
    assert not [url for url in page.requested if "/search" in url]
    for query, titles in [
        ("probabilita", ["Dadi"]),
        ("gioco", ["Carte"]),
        ("zebra", []),
        ("dad", ["Dadi"]),
    ]:
        page.fill("#search", query)
        expect(page.locator(".card:visible a")).to_have_text(titles)


def test_an_inline_drawing_shows_and_runs_nothing(visit, project):
    project.prose('<svg xmlns="https://wrong" width="40" height="9" onload="boom()"></svg>')
    page = visit((project.site / "en/a/index.html").as_uri())
    expect(page.locator(".prose img")).to_have_js_property("naturalWidth", 40)


EVERY_FEATURE = r"""A ~~short~~ tale,[^1] told at https://example.org.

- [x] Read it
- [ ] Solve it

> [!NOTE]
> A *note*.

> [!TIP]
> A [tip](#description).

> [!IMPORTANT]
> `Code`.

> [!WARNING]
> Mind.

> [!CAUTION]
> Stop.

![A coconut](art.svg "The coconut in question")

$$\frac{\cancel{3} \cdot 5}{\cancel{3}} = \boxed{5} \label{five}$$

By $\eqref{five}$, $f(x) + \sum_{i=1}^{n} V^T f$ fits.

[^1]: It is old.
"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_githubs_markdown_is_styled_and_accessible(visit, project, scheme):
    project.write("en/art.svg", (ROOT / "templates/assets/favicon.svg").read_text())
    project.prose(EVERY_FEATURE)
    page = visit((project.site / "en/a/index.html").as_uri(), color_scheme=scheme, viewport=PHONE)
    open_folds(page)
    expect(page.locator("[notation=box]")).to_have_css("border-top-style", "solid")
    expect(page.locator("[notation*=strike]").first).to_have_css(
        "background-image", re.compile("gradient")
    )
    assert violations(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_formula_that_fits_does_not_scroll(open_puzzle, slug):
    page = open_puzzle(slug)
    open_folds(page)
    overflows = "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"
    assert set(page.locator(".prose, .prose .scroll").evaluate_all(overflows)) == {0}
    expect(page.locator(".prose[tabindex], .prose [tabindex]")).to_have_count(0)
