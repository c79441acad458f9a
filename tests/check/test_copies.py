"""Messages that still read as their source does."""

import pytest

from tests.support import plain_puzzle


@pytest.mark.parametrize(
    ("code", "key", "text", "is_flagged"),
    [
        ("pl", "Skip to the content", "Skip to the content", True),
        ("pl", "Skip to the content", "Skip  to the content ", True),
        ("pl", "Skip to the content", "Przejdź do treści", False),
        ("de", "Run", "Run", True),
        ("de", "Pause", "Pause", False),  # as Cocco's own German has it
        ("nl", "Spoiler", "Spoiler", False),
        ("ar", "Spoiler", "Spoiler", True),
        ("en-GB", "Run", "Run", False),
    ],
)
def test_a_copy_is_flagged_unless_its_language_may_write_it_so(
    project, code, key, text, is_flagged
):
    project.write("en/a.md", plain_puzzle())
    project.write(f"{code}/messages.po", f'\n\nmsgid "{key}"\nmsgstr "{text}"\n')
    problems = project.run("check", "--json").json
    assert [p["line"] for p in problems if p["code"] == "untranslated"] == [3] * is_flagged
