"""freeCodeCamp writes a Python test as JavaScript that hands a string to `runPython`."""

import re
import textwrap
from dataclasses import replace

from generator.model.documents import JAVASCRIPT, PYTHON, Code

CALL = r"runPython\s*+\(\s*+`((?:[^`\\$]++|\\.|\$(?!\{))*+)`\s*+\)\s*+;?\s*+"
WRAPPER = r"\(\s*+\{\s*+test\s*+:\s*+\(\)\s*+=>\s*+\{?\s*+" + CALL + r"\}?[\s,]*+\}\s*+\)[\s;]*+"
CALLING = re.compile(r"runPython(?<!\wrunPython)\s*+\(")
NOTHING_BUT_PYTHON = re.compile(rf"\s*+(?:{WRAPPER}|{CALL})", re.DOTALL)
ESCAPE = re.compile(r"\\(?:x(\w\w)|u(\w{4})|u\{(\w++)\}|(.))", re.DOTALL)
ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}


def calls_python(code: Code) -> bool:
    return code.language == JAVASCRIPT and bool(CALLING.search(code.text))


def unwrapped(code: Code) -> Code:
    """Returns the Python itself, if the JavaScript around it does nothing else."""
    found = calls_python(code) and NOTHING_BUT_PYTHON.fullmatch(code.text)
    if not found:
        return code
    try:
        text = ESCAPE.sub(_character, found[1] or found[2] or "")
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")  # joins \ud83d\ude00
    except (ValueError, OverflowError):
        return code  # running it will say what is wrong
    return replace(code, text=textwrap.dedent(text).strip("\n").rstrip(), language=PYTHON)


def _character(escape: re.Match[str]) -> str:
    if number := escape[1] or escape[2] or escape[3]:
        return chr(int(number, 16))
    return ESCAPED.get(escape[4], escape[4])
