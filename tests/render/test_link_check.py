"""Which links are reported as broken, and at which line."""

import re

import pytest

from tests.support import plain_puzzle

FIRST_LINE = 5  # of a plain puzzle's text


@pytest.mark.parametrize(
    ("paragraphs", "broken"),
    [
        (["[a](no.md)", "`[a](no.md)`", "[b](no.md)"], [0, 2]),
        (["[^1]: See [[b]].", "A note.[^1]", "[[b#nothing]]"], [2]),
        (['<span title="no.md">A</span>', "[a](no.md)"], [1]),
        (["[a](#the-end)", 'Type ` name="` here.', "## The end"], []),
        (["A note.[^1]", '<a class="footnote-ref" href="#fn7">7</a>', "[^1]: Yes."], [1]),
    ],
)
def test_each_broken_link_is_reported_at_its_own_line(project, paragraphs, broken):
    project.write("en/a.md", plain_puzzle("\n\n".join(paragraphs)))
    project.write("en/b.md", plain_puzzle())
    lines = re.findall(r"a\.md:(\d+): .*\[broken-link\]", project.build().err)
    assert list(map(int, lines)) == [FIRST_LINE + 2 * place for place in broken]
