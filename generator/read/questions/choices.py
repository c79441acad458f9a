"""Reads a question's choices: a task list, or freeCodeCamp's `--answers--`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.markup.blocks import alternate, outside_code, paragraphs, shows_something
from generator.markup.comments import without_comments
from generator.markup.direction import UNSEEN, without_marks
from generator.model.passages import ItemText, Passage
from generator.model.problems import ContentError, counted
from generator.model.questions import Choice
from generator.read.sections import SEPARATOR, Section, first_line, parts_of

BULLET = r"(?:[-*+•]|\d{1,3}[.)])"
# An item with a box, however it is indented, or one at the margin with none.
ITEM = re.compile(
    rf"^(?:{UNSEEN}{BULLET}{UNSEEN}\[{UNSEEN}(?P<tick>[xX✓✔]?){UNSEEN}\](?![(:])|{BULLET}[ \t])"
    rf"{UNSEEN}",
    re.MULTILINE,
)


def read_task_list(section: Section, path: str) -> list[Choice]:
    whole = section.passage or section.marker.part(0, 0)
    items = list(outside_code(ITEM, whole))
    if line := first_line(alternate(whole.part(0, items[0].start() if items else None))):
        mend = "start each with '- [ ]', or the right one with '- [x]', and ask above the marker"
        raise ContentError(path, line, "choices", f"this text is not one of the choices; {mend}")
    if nested := next((item for item in items if _depth(item) > _depth(items[0]) + 1), None):
        message = "this box is within the choice above; line it up with the others, or remove it"
        raise ContentError(path, whole.line_at(nested.start()), "choices", message)
    ends = [*(item.start() for item in items[1:]), len(whole.text)]
    bodies = whole.parts((item.end(), end) for item, end in zip(items, ends, strict=False))
    return [
        _choice(str(number), _without_last_rule(body), bool(item["tick"]), path)
        for number, (item, body) in enumerate(zip(items, bodies, strict=True), 1)
    ]


def _depth(item: re.Match[str]) -> int:
    start = item[0].expandtabs(4)
    return len(start) - len(start.lstrip())


def _choice(key: str, body: Passage, is_right: bool, path: str) -> Choice:
    """Cuts an item at its first later paragraph, where its feedback starts."""
    if not (item := _item_text(body)) or not shows_something(item):
        raise _empty_choice(path, body.line)
    later = [paragraph for paragraph in paragraphs(item) if paragraph.start > item.start]
    if stray := next((paragraph for paragraph in later if not paragraph.text[0].isspace()), None):
        mend = "indent it by two spaces to make it feedback, or move it under '# --explanation--'"
        raise ContentError(path, stray.line, "choices", f"this text is in no choice; {mend}")
    cut = later[0].start - item.start if later else len(item.text)
    return Choice(key, _item_text(item.part(0, cut)) or item, is_right, _item_text(item.part(cut)))


def _item_text(passage: Passage) -> ItemText | None:
    """Returns a passage from its first word to its last, with the margin that its lines keep."""
    if not (text := passage.text.strip()):
        return None
    start = len(passage.text) - len(passage.text.lstrip())
    lines = f"\n{passage.text}" if passage.text.startswith((" ", "\t")) else passage.text
    margins = [len(margin.expandtabs(4)) for margin in re.findall(r"\n([ \t]++)\S", lines)]
    return ItemText(text, passage.line_at(start), passage.start + start, min(margins, default=2))


def read_freecodecamp_choices(sections: Sequence[Section], path: str) -> list[Choice]:
    """Reads `--answers--` and what follows it. The next choice comes after a feedback's `---`."""
    choices: list[Choice] = []
    for section in sections:
        if section.name == "video-solution":
            place = _right_place(section, len(choices), path)
            choices[place] = replace(choices[place], is_right=True)
            continue
        parts = parts_of(section.passage) if section.passage else [None]
        if section.name == "feedback":
            if not choices:
                raise _empty_choice(path, sections[0].marker.line)
            choices[-1] = replace(choices[-1], feedback=parts.pop(0))
        for part in filter(None, parts):
            choices.append(Choice(str(len(choices) + 1), part))
    return choices


def _right_place(section: Section, count: int, path: str) -> int:
    passage = _without_last_rule(section.passage or section.marker)
    typed = without_marks(without_comments(passage.text)).strip()
    if not (typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= count):
        trouble = f"this names none of the question's {counted(count, 'choice')}"
        raise ContentError(path, passage.line, "choices", f"{trouble}; give its number, from 1")
    return int(typed) - 1


def _without_last_rule(passage: Passage) -> Passage:
    """Drops a last line of `---`, which only sets a passage off from the next."""
    above, _, last = passage.text.rstrip().rpartition("\n")
    return passage.part(0, len(above)) if last[:1] == "-" and SEPARATOR.match(last) else passage


def _empty_choice(path: str, line: int) -> ContentError:
    return ContentError(path, line, "choices", "this choice has no text; write it, or remove it")
