"""Runs the hooks, the reader's code and a test."""

import ast
import linecache
import random
import symtable
import sys
import textwrap
import traceback
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import Any

from .assertions import Checks, Unequal, WithValues
from .cases import agrees, decoded
from .failures import FILE

BEFORE = ("before-all", "before-each", "before-user-code")
UNITTEST_FAILED = "unittest found a failure"
Names = dict[str, Any]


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
        readers.update(_code=code, __checks__=Checks)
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
        tree = ast.fix_missing_locations(WithValues().visit(tree))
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
        if not agrees(actual, expected := decoded(call["answer"])):
            is_decimal = isinstance(expected, Fraction) and not isinstance(actual, Fraction)
            raise Unequal(actual, float(expected) if is_decimal else expected, "")

    def finish(self, _: None) -> None:
        self._run_hooks("after-each", "after-all")

    def _run_hooks(self, *names: str) -> None:
        for name in names:
            self.evaluate(self._hooks.get(name, ""))


def _assigned_in(sources: Iterable[str]) -> set[str]:
    tables = (symtable.symtable(textwrap.dedent(source), "test", "exec") for source in sources)
    return {
        name.get_name() for table in tables for name in table.get_symbols() if name.is_assigned()
    }


def _is_from_unittest(stop: SystemExit) -> bool:
    return traceback.extract_tb(stop.__traceback__)[-1].filename.endswith("unittest/main.py")
