"""Colours code. JavaScript, nearly all of ours, goes to tree-sitter: it is much the faster."""

import io
import tokenize
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape

import tree_sitter
import tree_sitter_javascript
from markupsafe import Markup

MAX_LENGTH = 100_000
JAVASCRIPT_FENCES = ("js", "javascript")
PYTHON_FENCES = ("py", "python", "python3")
KEYWORDS = (
    "async await break case catch class const continue default delete do else export extends "
    "finally for function if import in instanceof let new of return static switch throw try "
    "typeof var void while yield"
)
QUERY = f"""
(comment) @comment
[(string) (template_string) (regex)] @string
[(number) (true) (false) (null) (undefined)] @number
[{" ".join(f'"{keyword}"' for keyword in KEYWORDS.split())} (this)] @keyword
(function_declaration name: (identifier) @name)
"""
PYGMENTS_CLASSES = {
    "Comment": "comment",
    "Literal.String": "string",
    "Literal.Number": "number",
    "Keyword": "keyword",
    "Name.Function": "name",
    "Name.Tag": "keyword",
}


@lru_cache(maxsize=256)
def highlight(code: str, language: str) -> Markup:
    body = "".join(
        f'<span class="{kind}">{escape(text, False)}</span>' if kind else escape(text, False)
        for kind, text in coloured_pieces(code, language)
    )
    return Markup(f'<pre class="code scroll" dir="ltr"><code>{body}</code></pre>')


def coloured_pieces(code: str, language: str) -> Iterator[tuple[str, str]]:
    """Cuts code into pieces, each after its kind, such as "comment"; most have none."""
    if not language or len(code) > MAX_LENGTH:
        return iter([("", code)])
    if language in JAVASCRIPT_FENCES:
        return _coloured_by_tree_sitter(code)
    return _coloured_by_pygments(code, language)


def _coloured_by_tree_sitter(code: str) -> Iterator[tuple[str, str]]:
    parser, query = _javascript_tools()
    data = code.encode()
    captures = tree_sitter.QueryCursor(query).captures(parser.parse(data).root_node)
    position = 0
    for start, end, kind in sorted(
        (node.start_byte, node.end_byte, kind) for kind, nodes in captures.items() for node in nodes
    ):
        if position <= start < end:  # what lies within a template string keeps its colour
            yield "", data[position:start].decode()
            yield kind, data[start:end].decode()
            position = end
    yield "", data[position:].decode()


def program_tokens(code: str, language: str) -> Iterator[tuple[bytes, int]]:
    """Yields each token of JavaScript or Python but comments, with how many lines precede it."""
    return _python_tokens(code) if language in PYTHON_FENCES else _javascript_tokens(code)


def _python_tokens(code: str) -> Iterator[tuple[bytes, int]]:
    """Yields Python's tokens. Indentation is among them, but not how deep it is typed."""
    unseen = (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER)
    layout = (tokenize.INDENT, tokenize.DEDENT, tokenize.NEWLINE)
    line = 0
    try:
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            line = token.start[0] - 1
            if token.type not in unseen:
                text = tokenize.tok_name[token.type] if token.type in layout else token.string
                yield text.encode(), line
    except (tokenize.TokenError, SyntaxError):
        yield "".join(code.split("\n")[line:]).encode(), line


def _javascript_tokens(code: str) -> Iterator[tuple[bytes, int]]:
    pending = [_javascript_tools()[0].parse(code.encode()).root_node]
    while pending:
        node = pending.pop()
        pending += reversed(node.children)
        if not node.child_count and node.type != "comment" and node.text:
            yield node.text, node.start_point[0]


@cache
def _javascript_tools() -> tuple[tree_sitter.Parser, tree_sitter.Query]:
    javascript = tree_sitter.Language(tree_sitter_javascript.language())
    return tree_sitter.Parser(javascript), tree_sitter.Query(javascript, QUERY)


def _coloured_by_pygments(code: str, language: str) -> Iterator[tuple[str, str]]:
    from pygments.lexers import find_lexer_class_by_name, get_all_lexers

    if not any(language in aliases for _, aliases, _, _ in get_all_lexers(plugins=False)):
        yield "", code
        return
    for _, token, text in find_lexer_class_by_name(language)().get_tokens_unprocessed(code):
        name = ".".join(token)
        yield next((c for start, c in PYGMENTS_CLASSES.items() if name.startswith(start)), ""), text
