"""Times this repository's live games: their solvers, Cocco's own search, and play in Chromium."""

import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page

from benchmarks.browser import chromium_page
from benchmarks.measure import cocco_in, show
from generator.model.site import solver_path
from generator.solve.forward import cheapest_way
from generator.solve.live import LiveGame
from generator.solve.live_ways import MAX_POSITIONS
from generator.solve.rules import Rules, execute
from generator.solve.solver import load_solver

CONTENT = Path(__file__).parent.parent / "content"
RUNS, MOVES = 5, 40
# For each game, taps that can be made in turn for ever.
TAPS = {
    "eight-puzzle": ("2,2", "1,2", "1,1", "2,1"),
    "lights-out": ("0,0", "2,2", "4,1"),
    "eight-queens": ("0,0", "1,4", "2,7"),
}
# From a press's release until the frame that shows what the board says of it has been drawn.
STOPWATCH = """() => {
  window.lags = [];
  let released = 0;
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  const status = document.querySelector("#play [data-status]");
  new MutationObserver(() => {
    if (status.textContent.startsWith("Thinking")) return;
    requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - released)));
  }).observe(status, { childList: true });
}"""


def main() -> None:
    print(f"Medians of {RUNS} runs, with their range")
    for slug in TAPS:
        show(f"{slug}, all cases", processor_seconds(partial(solve, slug)), "s")
    show("Cocco's search, 31 moves", processor_seconds(search_with_cocco), "s")
    show("Plain search, same rules", processor_seconds(search_plainly), "s")
    with tempfile.TemporaryDirectory(prefix="cocco-bench-") as scratch, chromium_page() as page:
        if not page:
            raise SystemExit("There is no Chromium to play in.")
        shutil.copytree(CONTENT, Path(scratch, "content"))
        cocco_in(Path(scratch)).seconds()
        for slug, taps in TAPS.items():
            address = Path(scratch, "site/en", slug, "index.html").as_uri()
            games = [lags_of_a_game(page, address, taps) for _ in range(RUNS)]
            later = [lag for _, *moves, _ in games for lag in moves]
            show(f"{slug}, first move", [game[0] for game in games], "ms")
            show("  later moves", later, "ms", f"19 in 20 within {quantiles(later, n=20)[-1]:.0f}")
            show("  first nudge", [game[-1] for game in games], "ms")


def processor_seconds(work: Callable[[], object]) -> list[float]:
    seconds = []
    for _ in range(RUNS):
        started = time.process_time()
        work()
        seconds.append(time.process_time() - started)
    return seconds


def solve(slug: str) -> None:
    load_solver(solver_path(CONTENT, slug)).all_cases()


def hardest_tray() -> Rules:
    return Rules(execute(solver_path(CONTENT.resolve(), "eight-puzzle")), ("867/254/3_1",))


def search_with_cocco() -> None:
    cheapest_way(LiveGame(hardest_tray()), MAX_POSITIONS)


def search_plainly() -> None:
    rules = hardest_tray()
    distances, queue = {rules.start: 0}, [rules.start]
    for position in queue:
        if rules.is_won(position):
            return
        for _, following in rules.yielded(position):
            if following not in distances:
                distances[following] = distances[position] + 1
                queue.append(following)


def lags_of_a_game(page: Page, address: str, taps: tuple[str, ...]) -> list[float]:
    """Returns the milliseconds of each move of a new game, and then those of a nudge."""
    page.goto(address)
    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_selector("[data-cell]")
    page.evaluate(STOPWATCH)
    targets = [f"[data-cell='{taps[made % len(taps)]}']" for made in range(MOVES + 1)]
    for made, target in enumerate([*targets, "[data-nudge]"], 1):
        page.click(target)
        page.wait_for_function("made => lags.length >= made", arg=made, polling=50)
    return list(page.evaluate("lags"))


if __name__ == "__main__":
    main()
