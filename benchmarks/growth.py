"""Makes work of one kind in two sizes, to see how time and memory grow with it."""

from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.collection import write_file
from benchmarks.measure import COCCO, Tool, cocco_in, show

FACTOR = 10
WORDS = {"en": "The sailors share", "it": "I marinai dividono"}
SOLVER = "CASES = range(2, 102)\n\ndef answer(n):\n    return n * n\n"

# Takes a folder and how many times the least size is wanted; gives the command that does the work.
Work = Callable[[Path, int], Tool]


def show_growth(name: str, work: Work, scratch: Path, runs: int) -> None:
    small, large = (work(scratch / f"{name}-{times}", times) for times in (1, FACTOR))
    pairs = [(small.cleared().seconds(), large.cleared().seconds()) for _ in range(runs)]
    before, after = map(list, zip(*pairs, strict=True))
    memory = large.cleared().peak_mebibytes() / small.cleared().peak_mebibytes()
    remark = f"{median(after) / median(before):.1f} times the time, {memory:.1f} times the memory"
    show(f"{FACTOR} times the {name}", after, "s", remark)


def questions(folder: Path, times: int) -> Tool:
    """Writes a page of 100 questions for each time, half of them with choices."""
    _write_puzzle(
        folder, lambda words: "".join(_two_questions(words, n) for n in range(50 * times))
    )
    return cocco_in(folder)


def paragraphs(folder: Path, times: int) -> Tool:
    """Writes a story of 500 paragraphs for each time, with formulae, links and footnotes."""
    _write_puzzle(folder, lambda words: "".join(_chapter(words, n) for n in range(100 * times)))
    return cocco_in(folder)


def variants(folder: Path, times: int) -> Tool:
    """Writes a puzzle with many cases, of which 50 packs are printed for each time."""
    _write_puzzle(folder, lambda words: f"{words} {{{{ n }}}} × {{{{ n }}}}.")
    write_file(folder / "content/solvers/sample.py", SOLVER)
    command = [*COCCO, "print", "en", "--variants", str(50 * times), "--output", "packs.html"]
    return Tool(command, folder, ())


def _write_puzzle(folder: Path, text_with: Callable[[str], str]) -> None:
    for code, words in WORDS.items():
        text = f"---\ntitle: {words}\n---\n\n{text_with(words)}\n"
        write_file(folder / "content" / code / "sample.md", text)


def _two_questions(words: str, n: int) -> str:
    typed = f"# --question--\n\n{words} ${n} + 1$?\n\n## --answer--\n\n{n + 1}\n\n"
    choices = f"- [x] {n + 2}\n- [ ] {n + 3}\n\n  {words} *{n}*.\n\n"
    return f"{typed}# --question--\n\n{words} ${n} + 2$?\n\n## --choices--\n\n{choices}"


def _chapter(words: str, n: int) -> str:
    five = (
        f"## {words} {n}",
        f"{words} **{n}** $x^{{{n}}}$.[^{n}]",
        f"{words} [{n}](https://example.org/{n}), <b>{n}</b>.",
        f"- {words} `{n}`\n- {words} {n + 1}",
        f"[^{n}]: {words} {n}.",
    )
    return "".join(f"{paragraph}\n\n" for paragraph in five)
