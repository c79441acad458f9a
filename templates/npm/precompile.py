"""Rewrites Pyodide's library, with bytecode in place of the modules that every start imports.

Compiling those takes most of a start. `bundle.mjs` runs this in Pyodide, whose bytecode it must be.
"""

import importlib
import io
import marshal
import sys
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What the harness and a live game import, beside the modules that Pyodide starts with.
NEEDED = (
    *("ast", "dataclasses", "decimal", "fractions", "heapq", "json", "pathlib", "random"),
    *("shutil", "symtable", "textwrap", "traceback", "typing"),
)
UNCHECKED = b"\1\0\0\0"  # the flags of bytecode that needs no source


def precompiled_library() -> bytes:
    for name in NEEDED:
        importlib.import_module(name)
    loaded = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    library, result = next(path for path in sys.path if path.endswith(".zip")), io.BytesIO()
    with ZipFile(library) as old, ZipFile(result, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if (path := f"{library}/{name}") in loaded:
                code = marshal.dumps(compile(data, path, "exec", dont_inherit=True))
                name, data = f"{name}c", MAGIC_NUMBER + UNCHECKED + source_hash(data) + code
            new.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
    return result.getvalue()
