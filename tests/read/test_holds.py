"""The day from which a puzzle is published."""

import pytest

from tests.support import puzzle


@pytest.mark.parametrize(
    "dates",
    [
        {"date": "2030-01-01", "publishDate": "2030-06-16"},
        {"date": "2030-06-16", "publishDate": "2030-01-01"},
        {"date": "2030-06-16", "published": "true"},
    ],
)
def test_a_puzzle_is_held_until_the_last_day_that_its_fields_name(project, dates):
    project.write("en/a.md", puzzle())
    project.write("en/b.md", puzzle(**dates))
    for today, is_out in (("2030-06-15", False), ("2030-06-16", True)):
        assert project.build("--today", today).status == 0
        assert (project.site / "en/b/index.html").exists() == is_out
