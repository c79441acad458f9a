"""The comments of a program, found and put in other words."""

import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.markup.code_comments import comments_in
from generator.markup.highlight import program_tokens
from generator.model.text_file import spliced

SCRIPT = "// one line\nlet a = 1; /* between two */ let b = 2;\n/**\n * the first\n * and more\n */"
PYTHON = 'def f():\n    """Does nothing."""\n    return 1  # the end\n'
AWKWARD = st.lists(
    st.sampled_from(["*/", "/*", "*", "/", "\n", "\r", "\u2028", '"', "'", "\\", "x = 3", " "]),
    max_size=8,
).map(lambda parts: "a" + "".join(parts))


def reworded(code, language, text):
    return spliced(code, (found.reworded(text) for found in comments_in(code, language)))


@pytest.mark.parametrize(
    ("language", "code", "texts"),
    [
        ("js", SCRIPT, ["one line", "between two", "the first\nand more"]),
        ("py", PYTHON, ["Does nothing.", "the end"]),
        ("py", "# one line\n# and its next\nx = 1", ["one line\nand its next"]),
        ("py", "# one\xa0line  \n# and its next \nx = 1", ["one line\nand its next"]),
        ("js", 'f("// no comment"); // f(x);\n// eslint-disable-line', []),
        ("py", '#!/usr/bin/python\nx = """a plain string"""  # noqa', []),
        ("js", "// 数える", ["数える"]),
    ],
)
def test_only_comments_with_words_are_found(language, code, texts):
    assert [found.text for found in comments_in(code, language)] == texts


def test_each_new_line_gets_the_marks_of_its_comment():
    assert reworded("  // one line\n  f();", "js", "uno\ndue") == "  // uno\n  // due\n  f();"


@settings(max_examples=150)
@given(AWKWARD)
def test_no_text_changes_the_program(text):
    def tokens(code):
        return [token for token, _ in program_tokens(code, "js")]

    assert tokens(reworded(SCRIPT, "js", text)) == tokens(SCRIPT)
    (function,) = ast.parse(reworded(PYTHON, "py", text)).body
    docstring, statement = function.body
    assert (docstring.value.value[0], ast.unparse(statement)) == ("a", "return 1")
