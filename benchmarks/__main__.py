import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.collection import edit, multiply
from benchmarks.hugo_site import write_hugo_site
from benchmarks.measure import Tool
from benchmarks.preview import save_to_refresh
from generator.model.problems import Report, UsageError
from generator.model.site import Site
from generator.read import read_site
from generator.system.workers import cores

COCCO = [sys.executable, "-m", "generator"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("content", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if not shutil.which("hugo"):
        raise SystemExit("Put Hugo 0.146 or newer on PATH; conda-forge has it.")
    try:
        if not read_site(options.content, Report()).puzzles:
            raise UsageError(f"there are no puzzles in '{options.content}'")
    except UsageError as error:
        raise SystemExit(str(error)) from error
    version = subprocess.check_output(["hugo", "version"], text=True).split()[1]
    print(f"{cores()} cores, Python {platform.python_version()}, Hugo {version}")
    print(f"Medians of {options.runs} runs, with their range")
    with tempfile.TemporaryDirectory(prefix="cocco-bench-") as scratch:
        content = shutil.copytree(options.content, Path(scratch, "cocco", "content"))
        site = read_site(content, Report())
        against_hugo(site, Path(scratch, "hugo"), options.runs)
        in_the_preview(site, options.runs)
        at_ten_times(site, Path(scratch), options.runs)


def cocco_in(folder: Path, *options: str) -> Tool:
    return Tool([*COCCO, "build", *options], folder, ("site", ".cocco-cache"))


def against_hugo(site: Site, folder: Path, runs: int) -> None:
    write_hugo_site(site, folder)
    # Cold, Hugo has no converted formulae; it keeps the KaTeX that it compiles on first use.
    command = ["hugo", "--quiet", "--cacheDir", str(folder / "cache")]
    hugo = Tool(command, folder, ("public", "resources", f"cache/{folder.name}"))
    hugo.seconds()
    cocco = cocco_in(site.root.parent)
    times: dict[str, list[float]] = defaultdict(list)
    for run in range(runs):
        times["Hugo, cold"].append(hugo.cleared().seconds())
        times["Hugo, again"].append(hugo.seconds())
        times["Cocco, cold"].append(cocco.cleared().seconds())
        before = cocco.stamps()
        times["Cocco, nothing changed"].append(cocco.seconds())
        if cocco.stamps() != before:
            raise SystemExit("A build with nothing to do rewrote a file.")
        edit(site.puzzles[len(site.puzzles) // 2].source, f"Edit{run}")
        times["Cocco, one puzzle edited"].append(cocco.seconds())
    for name, seconds in times.items():
        show(name, seconds, "s", f"{median(seconds) / median(times['Hugo, cold']):.3f} of Hugo")
    print(f"Pages: Hugo {len(hugo.pages())}, Cocco {len(cocco.pages())}")
    peaks = [[tool.cleared().peak_mebibytes() for _ in range(runs)] for tool in (hugo, cocco)]
    show("Hugo, peak PSS", peaks[0], "MiB")
    show("Cocco, peak PSS", peaks[1], "MiB", f"{median(peaks[1]) / median(peaks[0]):.3f} of Hugo")


def in_the_preview(site: Site, runs: int) -> None:
    if seconds := save_to_refresh(COCCO, site, runs):
        show("Save to refreshed browser", seconds, "s")
    else:
        print("Save to refreshed browser: skipped, as there is no Chromium")


def at_ten_times(site: Site, scratch: Path, runs: int) -> None:
    medians = []
    for factor in (1, 10):
        folder = scratch / f"times-{factor}"
        multiply(site, factor, folder / "content")
        cocco = cocco_in(folder)
        seconds = [cocco.cleared().seconds() for _ in range(runs)]
        medians.append(median(seconds))
        size = median(page.stat().st_size for page in cocco.pages())
        remark = f"{medians[-1] / medians[0]:.2f} times; median page {size:,.0f} bytes"
        show(f"Cocco, cold, puzzles x {factor}", seconds, "s", remark)


def show(name: str, values: list[float], unit: str, remark: str = "") -> None:
    spread = f"({min(values):.2f} to {max(values):.2f})"
    print(f"{name:28} {median(values):7.2f} {unit:3} {spread:20} {remark}", flush=True)


if __name__ == "__main__":
    main()
