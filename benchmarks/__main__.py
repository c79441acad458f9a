"""Times Cocco beside Hugo on one collection of puzzles."""

import argparse
import compileall
import platform
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from benchmarks.browser import chromium_page, key_to_results
from benchmarks.collection import edit, multiply
from benchmarks.growth import paragraphs, questions, show_growth, variants
from benchmarks.hugo_site import copy_for_hugo, write_hugo_site
from benchmarks.measure import COCCO, Tool, cocco_in, show
from benchmarks.preview import save_to_refreshed, save_to_served, serving
from generator.model.documents import Document
from generator.model.problems import Report, UsageError
from generator.model.site import Site
from generator.read import read_site
from generator.solve import solve_site
from generator.solve.finding import solver_slugs
from generator.system import installation
from generator.system.workers import cores

SAVES_FOR_EACH_RUN = 3
MOST_LARGE_RUNS = 3


@dataclass(frozen=True)
class Bench:
    """Each tool's own copy of one collection."""

    site: Site
    scratch: Path
    runs: int

    @property
    def hugo(self) -> Tool:
        # Cold, Hugo has no converted formulae; it keeps the KaTeX that it compiles on first use.
        folder = self.scratch / "hugo"
        command = ["hugo", "--quiet", "--cacheDir", str(folder / "cache")]
        return Tool(command, folder, ("public", "resources", f"cache/{folder.name}"))

    @property
    def cocco(self) -> Tool:
        return cocco_in(self.site.root.parent)

    @property
    def edited(self) -> Document:
        stories = _stories(self.site)
        return stories[len(stories) // 2]


def _stories(site: Site) -> list[Document]:
    sources = (puzzle.source for puzzle in site.puzzles)
    return [file for file in sources if file.kind == "puzzle" and "description" in file.sections]


def main(arguments: Sequence[str] | None = None) -> None:
    parts = {part.__name__: part for part in (builds, memory, preview, browser, growth)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("content", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args(arguments)
    if not shutil.which("hugo"):
        raise SystemExit("Put Hugo 0.146 or newer on PATH; conda-forge has it.")
    try:
        if not _stories(read_site(options.content, Report())):
            raise UsageError(f"there are no puzzles in '{options.content}'")
    except UsageError as error:
        raise SystemExit(str(error)) from error
    version = subprocess.check_output(["hugo", "version"], text=True).split()[1]
    print(f"{cores()} cores, Python {platform.python_version()}, Hugo {version}")
    print(f"Medians of {options.runs} runs, with their range")
    for folder in (installation.PACKAGE, installation.BUNDLED):
        compileall.compile_dir(folder, quiet=1)  # as pip does for a wheel
    with tempfile.TemporaryDirectory(prefix="cocco-bench-") as scratch:
        content = shutil.copytree(options.content, Path(scratch, "cocco", "content"))
        bench = Bench(read_site(content, Report()), Path(scratch), options.runs)
        write_hugo_site(bench.site, bench.hugo.folder)
        bench.hugo.seconds()
        for name in options.only:
            parts[name](bench)


def builds(bench: Bench) -> None:
    hugo, cocco = bench.hugo, bench.cocco
    times: dict[str, list[float]] = defaultdict(list)
    for run in range(bench.runs):
        times["Hugo, cold"].append(hugo.cleared().seconds())
        times["Hugo, again"].append(hugo.seconds())
        times["Cocco, cold"].append(cold := cocco.cleared().seconds())
        if solver_slugs(bench.site.root):
            times["Cocco, cold, less solving"].append(cold - _solving_seconds(bench.site))
        before = cocco.stamps()
        times["Cocco, nothing changed"].append(cocco.seconds())
        if cocco.stamps() != before:
            raise SystemExit("A build with nothing to do rewrote a file.")
        edit(bench.edited, f"Edit{run}", Path(bench.edited.path))
        times["Cocco, one puzzle edited"].append(cocco.seconds())
    for name, seconds in times.items():
        show(name, seconds, "s", share(seconds, times["Hugo, cold"]))
    print(f"Pages: Hugo {len(hugo.pages())}, Cocco {len(cocco.pages())}")


def memory(bench: Bench) -> None:
    hugo, cocco = (
        [tool.cleared().peak_mebibytes() for _ in range(bench.runs)]
        for tool in (bench.hugo, bench.cocco)
    )
    show("Hugo, peak PSS", hugo, "MiB")
    show("Cocco, peak PSS", cocco, "MiB", share(cocco, hugo))


def preview(bench: Bench) -> None:
    source, saves, folder = bench.edited, SAVES_FOR_EACH_RUN * bench.runs, bench.hugo.folder
    with serving([*bench.hugo.command, "server"], folder) as port:
        file = copy_for_hugo(folder, source.language, source.slug)
        hugo = save_to_served(port, source, file, saves)
    with serving([*COCCO, "serve"], bench.cocco.folder) as port:
        cocco = save_to_served(port, source, Path(source.path), saves)
    show("Hugo, save to page served", hugo, "s")
    show("Cocco, save to page served", cocco, "s", share(cocco, hugo))


def browser(bench: Bench) -> None:
    with chromium_page() as page:
        if not page:
            print("In the browser: skipped, as there is no Chromium")
            return
        with serving([*COCCO, "serve"], bench.cocco.folder) as port:
            seconds = save_to_refreshed(port, bench.edited, page, bench.runs)
        show("Save to refreshed browser", seconds, "s")
        bench.cocco.seconds()
        index = bench.cocco.folder / "site" / bench.edited.language / "index.html"
        firsts, rounds = zip(*(key_to_results(page, index) for _ in range(bench.runs)), strict=True)
        lags = [lag for each in rounds for lag in each]
        show("Key to results", lags, "ms", f"19 in 20 within {quantiles(lags, n=20)[-1]:.0f}")
        show("First key, at once", list(firsts), "ms")


def growth(bench: Bench) -> None:
    def puzzles(folder: Path, times: int) -> Tool:
        multiply(bench.site, times, folder / "content")
        return cocco_in(folder)

    for work in (puzzles, questions, variants, paragraphs):
        show_growth(work.__name__, work, bench.scratch, min(bench.runs, MOST_LARGE_RUNS))


def _solving_seconds(site: Site) -> float:
    """Times the solvers alone, on all cores, as a cold build runs them."""
    started = time.perf_counter()
    solve_site(site, Report())
    return time.perf_counter() - started


def share(values: list[float], hugos: list[float]) -> str:
    return f"{median(values) / median(hugos):.3f} of Hugo"


if __name__ == "__main__":
    main()
