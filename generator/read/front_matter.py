"""Reads the YAML at the top of a puzzle file. Every value is kept as text."""

import re
from collections.abc import Iterator

import yaml

from generator.model.documents import Passage
from generator.model.problems import ContentError, Report, excerpt

MAX_LENGTH = 20_000
MAX_DEPTH = 20
MAX_ALIASES = 50
OPENING = re.compile(r"\s*+---[ \t]*+\n")
CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*+$", re.MULTILINE)
CUT_BY_COMMENT = re.compile(r"""(?m)^(title|summary): ++[^'"\n].* #\S""")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def split_front_matter(text: str, path: str, report: Report) -> tuple[dict[str, Passage], Passage]:
    """The fields of the front matter, and the rest of the file."""
    whole = Passage(text, 1)
    opening = OPENING.match(text)
    if not opening:
        message = "the file has no front matter; start it with three lines: ---, title: …, ---"
        raise ContentError(path, 1, "front-matter", message)
    first_line = whole.line_at(opening.end())
    closing = CLOSING.search(text, opening.end())
    if not closing or "\n# --" in text[: closing.start()]:
        message = "the front matter never ends; add a line of --- after its last field"
        raise ContentError(path, first_line - 1, "front-matter", message)
    if closing.start() - opening.end() > MAX_LENGTH:
        message = f"the front matter is over the limit of {MAX_LENGTH:,} characters; shorten it"
        raise ContentError(path, first_line, "too-large", message)
    source = Passage(text[opening.end() : closing.start()], first_line)
    try:
        fields = _fields(source, path)
    except yaml.YAMLError as error:
        raise _explained(error, source, path) from error
    for cut in CUT_BY_COMMENT.finditer(source.text):
        message = f"YAML takes the # for a comment, and cuts the {cut[1]}; put it in double quotes"
        report.warn(path, source.line_at(cut.start()), "yaml-comment", message)
    return fields, Passage(text[closing.end() :], whole.line_at(closing.end()))


def _fields(source: Passage, path: str) -> dict[str, Passage]:
    fields: dict[str, Passage] = {}
    nodes = _top_level(source, path)
    for key, value in zip(nodes, nodes, strict=False):
        if key.text in fields:
            message = f"'{excerpt(key.text)}' is given twice; remove one"
            raise ContentError(path, key.line, "yaml", message)
        fields[key.text] = Passage(" ".join(value.text.split()), key.line)
    return fields


def _top_level(source: Passage, path: str) -> Iterator[Passage]:
    """Keys and values in turn. Reading events, not objects, expands no alias and runs no tag."""
    depth, aliases = 0, 0
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(source.text, Loader=LOADER):
        line = source.line + (event.start_mark.line if event.start_mark else 0)
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if not isinstance(event, yaml.NodeEvent):
            continue
        if depth == 0 and not isinstance(event, yaml.MappingStartEvent):
            message = "the front matter is not a set of fields; write each as name: value"
            raise ContentError(path, line, "yaml", message)
        text = ""  # lists and mappings hold nothing that Cocco uses
        if isinstance(event, yaml.ScalarEvent):
            text = anchors[event.anchor] = event.value
        elif isinstance(event, yaml.AliasEvent):
            text, aliases = anchors.get(event.anchor, ""), aliases + 1
        if depth == 1:
            yield Passage(text, line)
        depth += isinstance(event, yaml.CollectionStartEvent)
        if depth > MAX_DEPTH or aliases > MAX_ALIASES:
            limits = f"{MAX_DEPTH} levels or {MAX_ALIASES} aliases"
            message = f"the front matter is over the limit of {limits}; flatten it"
            raise ContentError(path, line, "too-complex", message)


def _explained(error: yaml.YAMLError, source: Passage, path: str) -> ContentError:
    reason = getattr(error, "problem", None) or "a character is not allowed"
    context = getattr(error, "context", None) or ""
    # The scanner notices an open quote or a missing colon only on a later line.
    mark = getattr(error, "context_mark" if "scanning" in context else "problem_mark", None)
    lines = source.text.split("\n")
    index = min(mark.line, len(lines) - 1) if mark else 0
    name, colon, value = lines[index].partition(": ")
    if colon and name.isidentifier():
        bare = excerpt(value.strip().strip("'\""), 100).replace('"', '\\"')
        mend = f'put the value in double quotes: {name}: "{bare}"'
    else:
        mend = "write each field on a line of its own, as name: value"
    message = f"the front matter is not valid YAML ({reason}); {mend}"
    return ContentError(path, source.line + index, "yaml", message)
