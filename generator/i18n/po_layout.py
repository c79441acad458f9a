"""Lays a `.po` file out as polib expects it: one keyword, string, flag or note of ours to a line.

GNU gettext takes any layout, and numeric escapes. polib refuses some of those, and garbles others.
"""

import re

import polib

from generator.model.documents import Passage
from generator.model.problems import ContentError, excerpt
from generator.model.text_file import TextFile

TOKEN = re.compile(
    r"""(?P<flags>\#,.*) | (?P<note>\#\.\ cocco-.*)
    | (?P<comment>\#(?:~[ \t]*+\||(?!~)).*) | (?P<obsolete>\#~)
    | (?P<domain>domain[ \t]*+"[^"\n]*+")
    | (?P<keyword>msg(?:ctxt|id_plural|id|str(?:\s*+\[\s*+\d++\s*+\])?))
    | "(?P<string>(?:[^"\\\n]|\\(?s:.))*+)" | \S.*""",
    re.VERBOSE,
)
ESCAPE = re.compile(r"((?:\\(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2}|a))++)|(\\\n)|\\.")


class Layout(str):
    """The text for polib, and the place in the file of each of its lines."""

    lines: list[str]
    places: list[Passage]

    def splitlines(self, keepends: object = False) -> list[str]:
        return self.lines  # Python's own would also split at U+2028, within a message


def lay_out(file: TextFile, path: str) -> Layout:
    tokens = list(TOKEN.finditer(file.text))
    lines, places, obsolete_line = [], [], 0
    for token, place in zip(
        tokens, Passage(file.text, 1).parts(t.span() for t in tokens), strict=True
    ):
        prefix = "#~ " if place.line == obsolete_line else ""
        if token.lastgroup == "obsolete":
            obsolete_line = place.line
        elif token.lastgroup in ("note", "flags", "keyword", "string"):
            lines.append(_line(token, prefix, file.encoding, path, place.line))
            places.append(place)
        elif token.lastgroup is None:
            typed = file.text[file.text.rfind("\n", 0, place.start) + 1 : place.end]
            mend = 'write msgstr "…" in straight quotes, with \\" for a quote inside'
            raise ContentError(path, place.line, "po", f"can't read '{excerpt(typed)}'; {mend}")
    layout = Layout("\n")
    # polib accepts an unfinished last entry, so one more follows it.
    layout.lines, layout.places = [*lines, '#~ msgid "\0"', '#~ msgstr ""'], places
    return layout


def _line(token: re.Match[str], prefix: str, encoding: str, path: str, line: int) -> str:
    if token.lastgroup == "note":
        return token[0]
    if token.lastgroup == "flags":
        return f"#, {token[0][2:].strip()}"
    if token.lastgroup == "keyword":
        return f'{prefix}{"".join(token[0].split())} ""'

    def spelt_out(escape: re.Match[str]) -> str:
        if not escape[1]:
            return "" if escape[2] else escape[0]
        data = (
            re.sub(r"\\x(.)(?![0-9a-fA-F])", r"\\x0\1", escape[1]).encode().decode("unicode_escape")
        )
        return polib.escape(data.encode("latin-1").decode(encoding))

    try:
        return f'{prefix}"{ESCAPE.sub(spelt_out, token["string"])}"'
    except UnicodeError:
        message = f"an escape here is not valid {encoding}; type the character itself"
        raise ContentError(path, line, "po", message) from None
