"""The manual's four weeks of a club, followed as it is written."""

import re
import shlex
import shutil

from tests.support import ROOT, Project, cocco, soup

MANUAL = (ROOT / "docs/running-a-club.md").read_text()
WEEKS = ("handshakes", "socks", "divisors", "snail")


def test_each_week_comes_out_on_its_monday_and_is_answered_on_its_friday(tmp_path, monkeypatch):
    cocco("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    club = Project(tmp_path)
    for name, text in re.findall(r"(?s)`content/(\S+)`:\n\n```markdown\n(.*?)```", MANUAL):
        club.write(name, text)
    for name in ("brick.md", "handshakes.md"):
        shutil.move(club.content / "en" / name, club.content / "en/week-1")
    shutil.rmtree(club.content / "it")

    def state(slug):
        page = tmp_path / f"trial/en/{slug}/index.html"
        return "-" if not page.exists() else "!" if soup(page).select("[data-answer]") else "?"

    states = []
    for command in re.findall(r"(?m)^cocco ((?:build|print) .*)", MANUAL):
        run = cocco(*shlex.split(command))
        assert (run.status, run.err) == (0, "")
        if command.startswith("build"):
            states.append("".join(map(state, WEEKS)))
    assert states == ["?---", "!?--", "!!?-", "!!!?", "!!!!"]
    assert len(soup(tmp_path / "key-1.html").select("[data-variant]")) == 12
