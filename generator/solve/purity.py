"""Whether a solver's result follows from the files that it opens, and so may be cached.

Nothing reports a look at the clock, at the environment or for a file that is not there. So the
source must show that it has no means of taking one, and any doubt costs only another run.
"""

import ast
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

PURE_MODULES = {
    *("__future__", "abc", "array", "bisect", "cmath", "collections", "contextlib", "copy", "csv"),
    *("dataclasses", "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "io"),
    *("itertools", "json", "math", "numbers", "operator", "pprint", "re", "statistics", "string"),
    *("struct", "textwrap", "tomllib", "types", "typing", "unicodedata"),
}
# Those that are pure but for some names.
IMPURE_NAMES = {
    "datetime": {"now", "today", "utcnow", "astimezone", "fromtimestamp", "timestamp", "strftime"},
    "pathlib": {*dir(Path)} - {*dir(PurePath), "open", "read_text", "read_bytes", "iterdir"},
    "sys": {*dir(sys)} - {"maxsize", "setrecursionlimit", "set_int_max_str_digits", "stderr"},
}
IMPURE_BUILTINS = {"__builtins__", "__import__", "eval", "exec", "getattr", "hash", "id", "input"}


def is_pure(solver: Path, opened: Iterable[str]) -> bool:
    """Tells whether a solver depends only on `opened`: all that it read, its own code too."""
    sources = [path for path in map(Path, opened) if path.suffix == ".py"]
    own = [path for path in sources if path.is_relative_to(solver.parent)]
    try:
        nodes = [node for path in own for node in ast.walk(ast.parse(path.read_bytes()))]
    except (OSError, SyntaxError, ValueError):  # it is being saved just now
        return False
    helpers = {path.relative_to(solver.parent).parts[0].removesuffix(".py") for path in own}
    modules, names = _imports(nodes)
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    if any(isinstance(node, ast.Name) and node.id in IMPURE_BUILTINS for node in nodes):
        return False
    # A helper can't take the name of a module of Python's, since that is found first.
    others = modules - PURE_MODULES - (helpers - sys.stdlib_module_names)
    return all(name in IMPURE_NAMES and names.isdisjoint(IMPURE_NAMES[name]) for name in others)


def _imports(nodes: Iterable[ast.AST]) -> tuple[set[str], set[str]]:
    """Returns the modules that are imported, and the names that are taken from them."""
    modules, names = set[str](), set[str]()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.add(module := node.module.partition(".")[0])
            for alias in node.names:
                names |= IMPURE_NAMES.get(module, set()) if alias.name == "*" else {alias.name}
    return modules, names
