"""Times a command, weighs it, and prints the figures."""

import contextlib
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Self

import psutil

COCCO = [sys.executable, "-m", "generator"]
SAMPLE_SECONDS = 0.02


@dataclass(frozen=True)
class Tool:
    command: list[str]
    folder: Path
    leavings: tuple[str, ...]  # its output folder, then its caches

    def cleared(self) -> Self:
        for name in self.leavings:
            shutil.rmtree(self.folder / name, ignore_errors=True)
        return self

    def seconds(self) -> float:
        started = time.perf_counter()
        run = subprocess.run(self.command, cwd=self.folder, capture_output=True, text=True)
        if run.returncode:
            raise SystemExit(f"{' '.join(self.command)} failed:\n{run.stdout}{run.stderr}")
        return time.perf_counter() - started

    def peak_mebibytes(self) -> float:
        """PSS, summed over its processes. Sampling slows a run, so this one is not timed."""
        quiet = subprocess.DEVNULL
        process = psutil.Popen(self.command, cwd=self.folder, stdout=quiet, stderr=quiet)
        peak = 0
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
            time.sleep(SAMPLE_SECONDS)
        return peak / 2**20

    def pages(self) -> list[Path]:
        return list((self.folder / self.leavings[0]).glob("*/*/index.html"))

    def stamps(self) -> dict[Path, int]:
        files = filter(Path.is_file, (self.folder / self.leavings[0]).rglob("*"))
        return {path: path.stat().st_ctime_ns for path in files}


def cocco_in(folder: Path) -> Tool:
    return Tool([*COCCO, "build"], folder, ("site", ".cocco-cache"))


def show(name: str, values: list[float], unit: str, remark: str = "") -> None:
    spread = f"({min(values):.2f} to {max(values):.2f})"
    print(f"{name:28} {median(values):7.2f} {unit:3} {spread:20} {remark}", flush=True)
