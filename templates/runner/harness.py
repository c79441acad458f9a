"""The Python end of `python.js`. It runs inside Pyodide, whose memory is reset before each test."""

import ast
import builtins
import contextlib
import functools
import importlib.util
import io
import json
import linecache
import math
import os
import random
import re
import shutil
import symtable
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

FILE = "main.py"  # the reader's code, as tracebacks name it
BEFORE = ("before-all", "before-each", "before-user-code")
MAX_DEPTH = 20
HOME = "/home/pyodide"
NO_ARGUMENTS = ast.arguments([], [], None, [], [], None, [])
UNITTEST_FAILED = "unittest found a failure"
UNITTEST_EQUALITY = re.compile(r"assert(Is|(?!Not|Count|Greater|Less)\w*Equal)")
IMPORT = re.compile(r"(?m)^\s*(?:from ([\w.]+) )?import ([\w., ]+)")

Names = dict[str, Any]
Reply = dict[str, Any]  # a `Result` of hints.js


class AskedForInput(BaseException):
    """No `Exception`, or a loop that asks again after an error would never end."""


class Unequal(AssertionError):
    """Its arguments are the actual value, the expected one and the test's message."""


class Untrue(AssertionError):
    """Its arguments are the condition's text, the test's message, and the values of its calls."""


class Console(io.RawIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._write(bytes(data).decode(errors="replace"))
        return len(data)


class NoKeyboard:
    def read(self, *_: object) -> NoReturn:
        raise AskedForInput

    readline = readlines = __iter__ = read


class HookNames(Names):
    """What hooks and tests declare. They see the reader's names too, and can't overwrite one."""

    readers: Names

    def __missing__(self, name: str) -> Any:
        return self.readers[name]


class Trial:
    """One test of the reader's code. Each public method is an action of `python.js`."""

    def load(self, job: Any) -> None:
        code, self._hooks = job["code"], job["hooks"]
        random.seed()  # its state is part of the memory
        linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
        Path("/user_code.py").write_text(code)  # where freeCodeCamp's tests look for it
        program = compile(code, FILE, "exec")
        readers = self._names = vars(sys.modules["__main__"])
        readers.update(_code=code, __checks__=_Checks)
        own, asked = _assigned_in([code]), set(job["asked"])
        if is_apart := bool((own - asked) & _assigned_in(self._hooks.values())):
            self._names = HookNames()
            self._names.readers = readers
        self._run_hooks(*BEFORE)
        readers.update(self._names)
        try:
            exec(program, readers)
        except SystemExit as stop:
            if stop.code and not _is_from_unittest(stop):
                raise
        for name in own & asked if is_apart else ():
            self._names.pop(name, None)
        self._run_hooks("after-user-code")

    def evaluate(self, source: str) -> Any:
        """Gives the value of a last line that is an expression."""
        tree = ast.parse(textwrap.dedent(source), "test")
        tree = ast.fix_missing_locations(_WithValues().visit(tree))
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        value: Any = None
        try:
            exec(compile(tree, "test", "exec"), self._names)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), "test", "eval"), self._names)
        except SystemExit as stop:
            if not _is_from_unittest(stop):
                raise
            if stop.code:
                raise AssertionError(UNITTEST_FAILED) from None
        if type(value).__module__ == "unittest.main":
            assert value.result.wasSuccessful(), UNITTEST_FAILED
        return value

    def check_case(self, call: Any) -> None:
        actual = eval(f"{call['name']}({call['n']})", self._names)
        if not _agrees(actual, expected := _decoded(call["answer"])):
            is_decimal = isinstance(expected, Fraction) and not isinstance(actual, Fraction)
            raise Unequal(actual, float(expected) if is_decimal else expected, "")

    def finish(self, _: None) -> None:
        self._run_hooks("after-each", "after-all")

    def _run_hooks(self, *names: str) -> None:
        for name in names:
            self.evaluate(self._hooks.get(name, ""))


class _Checks:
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


class _WithValues(ast.NodeTransformer):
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


def _assigned_in(sources: Iterable[str]) -> set[str]:
    tables = (symtable.symtable(textwrap.dedent(source), "test", "exec") for source in sources)
    return {
        name.get_name() for table in tables for name in table.get_symbols() if name.is_assigned()
    }


def _is_from_unittest(stop: SystemExit) -> bool:
    return traceback.extract_tb(stop.__traceback__)[-1].filename.endswith("unittest/main.py")


def _has_call(node: ast.expr) -> bool:
    return any(isinstance(inner, ast.Call) for inner in ast.walk(node))


def _decoded(answer: Any) -> Any:
    """A case's answer, from the form in which the build encodes it."""
    if isinstance(answer, list):
        return [_decoded(item) for item in answer]
    if isinstance(answer, dict) and "fraction" in answer:
        return Fraction(answer["fraction"])
    is_whole = isinstance(answer, str) and re.fullmatch(r"0|-?[1-9]\d*", answer)
    return int(answer) if is_whole else answer


def _agrees(actual: Any, expected: Any) -> bool:
    """A list may come as a tuple, and a number that is not whole may be a little off."""
    if isinstance(expected, list):
        fits = isinstance(actual, list | tuple) and len(actual) == len(expected)
        return fits and all(map(_agrees, actual, expected))
    if isinstance(actual, bool) or isinstance(expected, bool):
        return actual is expected
    if isinstance(actual, float | Fraction) and isinstance(expected, int | float | Fraction):
        are_whole = actual % 1 == 0 and expected % 1 == 0
        return actual == expected if are_whole else math.isclose(actual, expected)
    return bool(actual == expected)


def _shown(value: Any) -> str:
    try:
        return repr(value)
    except Exception:  # the reader's own `__repr__` is at fault
        return object.__repr__(value)


def _fork(expected: Any, actual: Any, path: str = "", depth: int = 0) -> tuple[str, str, str]:
    """As `forkOf` in values.js."""
    if type(expected) is type(actual) and depth < MAX_DEPTH:
        wanted, given = _parts(expected), _parts(actual)
        for key in wanted | given:
            inner = f"{path}[{key!r}]"
            if key not in given:
                return inner, _shown(wanted[key]), ""
            if key not in wanted:
                return inner, "", _shown(given[key])
            if wanted[key] != given[key]:
                return _fork(wanted[key], given[key], inner, depth + 1)
    return path, _shown(expected), _shown(actual)


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _compared(error: BaseException, frames: list[FrameType]) -> tuple[Any, ...]:
    """The arguments of `Unequal`, if an `assert` or unittest compared two."""
    if isinstance(error, Unequal):
        return error.args
    for frame in frames if isinstance(error, AssertionError) else ():
        code = frame.f_code
        if code.co_filename.endswith("case.py") and UNITTEST_EQUALITY.fullmatch(code.co_name):
            return *(frame.f_locals[name] for name in code.co_varnames[1:3]), ""
    return ()


def _failure(error: BaseException) -> Reply:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"status": "syntax", "message": error.msg, "line": error.lineno}
    if isinstance(error, Untrue):
        condition, message, returned = error.args
        actual = _shown(returned[0]) if len(returned) == 1 else None
        return {"status": "fail", "condition": condition, "message": str(message), "actual": actual}
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if compared := _compared(error, frames):
        actual, expected, message = compared
        if _shown(actual) == _shown(expected):
            return {"status": "fail", "message": f"{_shown(actual)} is not {_shown(expected)}"}
        return {
            "expected": _shown(expected),
            "whole": _shown(actual),
            "fork": _fork(expected, actual),
            "message": str(message),
        }
    return _runtime_error(error)


def _runtime_error(error: BaseException) -> Reply:
    report = traceback.TracebackException.from_exception(error)
    readers = traceback.StackSummary.from_list([f for f in report.stack if f.filename == FILE])
    reply: Reply = {"status": "fail"}
    if readers:
        reply |= {
            "line": readers[-1].lineno,
            "traceback": textwrap.dedent("".join(readers.format())),
        }
    if isinstance(error, AskedForInput):
        return reply | {"cause": "input"}
    if isinstance(error, ModuleNotFoundError):
        reply["cause"] = "module"
    return reply | {"message": "".join(report.format_exception_only()).strip()}


def _imports(job: Any) -> Iterator[str]:
    for source in (job["code"], job.get("test", ""), *job["hooks"].values()):
        for package, names in IMPORT.findall(source):
            yield from [package] if package else re.findall(r"(?:^|,) *([\w.]+)", names)


def _clear_files() -> None:
    """They are not in the memory that is reset."""
    os.chdir("/")
    for path in Path("/").iterdir():
        if not path.is_dir():
            path.unlink()
        elif path.name not in ("dev", "lib", "proc"):
            shutil.rmtree(path)
    for folder in ("/tmp", HOME):
        os.makedirs(folder)
    os.chdir(HOME)


def _preload(job: Any) -> bool:
    """Whether it loaded any module. Compiling one is slow, and not the reader's time."""
    before = len(sys.modules)
    for name in _imports(job):
        if name.partition(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
            with contextlib.suppress(Exception):  # the code will meet it on its own line
                __import__(name)
    sys.path_importer_cache.pop(HOME, None)
    return len(sys.modules) > before


def _cache_in_python() -> None:
    """The C form of `functools.cache` recurses on the browser's stack, which ends at 400 calls."""
    spec: Any = functools.__spec__
    plain = importlib.util.module_from_spec(spec)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper
    sys.setrecursionlimit(2 * sys.getrecursionlimit())  # now each cached call takes two frames


def serve(write: Callable[[str], None]) -> Callable[[str], str]:
    """Gives the function that answers requests, in JSON."""
    console: Any = Console(write)
    sys.stdout = sys.stderr = io.TextIOWrapper(console, "utf-8", "replace", write_through=True)
    keyboard: Any = NoKeyboard()
    sys.stdin = keyboard
    _cache_in_python()
    sys.set_int_max_str_digits(0)
    builtins.input = keyboard.read
    trial, dumps = Trial(), json.dumps

    def answer(request: str) -> str:
        action, argument = json.loads(request)
        if action == "preload":
            _clear_files()
            return dumps(_preload(argument))
        try:
            value = getattr(trial, action)(argument)
        except BaseException as error:
            return dumps({"failure": _failure(error)})
        try:
            return dumps({"value": value}, allow_nan=False)
        except (TypeError, ValueError):
            return dumps({"value": str(value)})

    return answer
