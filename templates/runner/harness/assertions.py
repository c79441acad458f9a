"""Makes a test's `assert` tell what it compared."""

import ast
from collections.abc import Callable
from typing import Any, NoReturn

NO_ARGUMENTS = ast.arguments([], [], None, [], [], None, [])


class Unequal(AssertionError):
    """Its arguments are the actual value, the expected one and the test's message."""


class Untrue(AssertionError):
    """Its arguments are the condition's text, the test's message, and the values of its calls."""


class Checks:
    """What a rewritten `assert` calls."""

    returned: list[Any] = []  # noqa: RUF012

    @staticmethod
    def compare(holds: Any, actual: Any, expected: Any, message: Callable[[], Any]) -> None:
        if not holds(actual, expected):
            raise Unequal(actual, expected, message())

    @classmethod
    def note(cls, function: Any, value: Any) -> Any:
        if getattr(function, "__module__", None) == "__main__":
            cls.returned.append(value)
        return value

    @classmethod
    def fail(cls, condition: str, message: Any = "") -> NoReturn:
        raise Untrue(condition, message, cls.returned)


class WithValues(ast.NodeTransformer):
    """A failed `assert` says nothing. Rewritten, it has its two sides, or else its own text."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        match node.test:
            case ast.Compare(left, [ast.Eq() | ast.Is() as operator], [right]):
                is_reversed = not _has_call(left) and _has_call(right)
                sides = [right, left] if is_reversed else [left, right]
                sign = "is" if isinstance(operator, ast.Is) else "=="
                holds = ast.parse(f"lambda a, b: a {sign} b", mode="eval").body
                message = ast.Lambda(NO_ARGUMENTS, node.msg or ast.Constant(""))
                return ast.Expr(_call("compare", holds, *sides, message))
        said = [ast.Constant(ast.unparse(node.test)), *filter(None, [node.msg])]
        forget = ast.parse("__checks__.returned.clear()").body[0]
        check = ast.Assert(_NotedCalls().visit(node.test), _call("fail", *said))
        return ast.If(ast.Constant(True), [forget, check], [])


class _NotedCalls(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        return _call("note", node.func, node) if isinstance(node.func, ast.Name) else node


def _call(check: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.parse(f"__checks__.{check}", mode="eval").body, list(arguments), [])


def _has_call(node: ast.expr) -> bool:
    return any(isinstance(inner, ast.Call) for inner in ast.walk(node))
