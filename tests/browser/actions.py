"""What a reader does on a page."""

from tests.support import NPM_TOOLS, unavailable


def write_code(page, code):
    if page.locator("[data-edit]").is_visible():
        page.click("[data-edit]")
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def choose_language(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def run_code(page, code):
    write_code(page, code)
    page.keyboard.press("Control+Enter")
    return page.locator("[data-verdict]")


def guess(page, text):
    page.fill("#try-guess", text)
    page.keyboard.press("Enter")
    return page.locator("[data-replay]")


def open_folds(page):
    summaries = page.locator("details:not([open]) > summary")
    summaries.evaluate_all("(all) => all.forEach((summary) => summary.click())")
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")


def violations(page, *only_rules):
    axe = NPM_TOOLS / "axe-core" / "axe.min.js"
    if not axe.exists():
        unavailable("axe-core is not installed; 'make test' installs it")
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text())
    options = {"preload": False, "iframes": False, "resultTypes": ["violations"]}
    options |= {"runOnly": list(only_rules)} if only_rules else {}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"][:3]]) for rule in found]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def is_solved(page, slug):
    return page.evaluate("(slug) => localStorage.getItem(`cocco:solved:${slug}`)", slug) == "1"


def download_work(page, within=".work"):
    with page.expect_download() as started:
        page.locator(within).get_by_role("button", name="Download my work").click()
    return started.value.path().read_bytes()


def load_work(page, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load my work from a file").click()
    chooser.value.set_files({"name": "w.json", "mimeType": "application/json", "buffer": data})
    return page.locator("[data-work-status]")


def run_out_of_time(page):
    """Once the code has logged something. The page needs `page.clock.install()` before the run."""
    page.wait_for_selector(".console pre:has-text('looping')", timeout=120_000)
    page.clock.fast_forward(5_000)


def box(page, label):
    return page.get_by_label(label, exact=True)
