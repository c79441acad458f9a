"""The parts of a board, and what a reader does to them."""

from playwright.sync_api import expect


def spot(page, name):
    return page.locator(f"#play [data-spot='{name}']")


def cell(page, place):
    return page.locator(f"[data-board] [data-cell='{place}']")


def coach(page):
    return page.locator("#play [data-status]")


def count(page):
    return page.locator("#play [data-count]")


def tap(page, *names):
    """Taps a figure's spots, or a grid's cells."""
    for name in names:
        spot(page, name).or_(cell(page, name)).click()


def press(page, *labels):
    for label in labels:
        page.locator("#play").get_by_role("button", name=label, exact=True).click()


def play(page, *moves):
    """Makes each move, given as its taps with spaces between, and waits until it is counted."""
    for move in moves:
        before = count(page).text_content()
        tap(page, *str(move).split())
        expect(count(page)).not_to_have_text(before)


def expect_signs(page, signs):
    """Waits until the grid's cells show these signs, with a dot for each that has none."""
    expect(page.locator("[data-board] [data-cell]")).to_have_text([s.strip(".") for s in signs])
