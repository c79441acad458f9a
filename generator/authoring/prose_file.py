"""A puzzle's file in one language, as units. An edit changes one unit and nothing else."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise

from generator.authoring.drafts import section_draft
from generator.authoring.units import Refused, Unit, checked_text, count_words
from generator.i18n.languages import base_language
from generator.markup.alignment import Pair, align
from generator.markup.blocks import fences, paragraphs
from generator.markup.comments import without_comments
from generator.markup.flow import flowed
from generator.markup.wording import unwrapped
from generator.model.documents import Document, Passage
from generator.model.problems import ContentError, Report, excerpt
from generator.model.site import Wording
from generator.model.text_file import TextFile
from generator.read.front_matter import WORDED_FIELDS
from generator.read.puzzle_file import SEPARATOR, parse_document, split_document
from generator.read.sections import split_sections

CLUE_SEPARATOR = "\n\n---\n\n"
IN_A_LIST = re.compile(r"\s|[-*+] |\d+[.)] ")
SURELY_A_SENTENCE = 4  # words; fewer may be a name, which reads the same in both languages


@dataclass(frozen=True)
class TranslatedProse:
    source: Document
    recorded: Wording | None
    file: TextFile
    document: Document  # what `file` holds

    @cached_property
    def pairs(self) -> dict[Unit, Pair]:
        return dict(self._units())

    def _units(self) -> Iterator[tuple[Unit, Pair]]:
        for section, pairs in align(self.source, self.document, self.recorded).items():
            for number, pair in enumerate(pairs, 1):
                source = "\n\n".join(_shown(passage, self.source) for passage in pair.source)
                text, lines = "", range(0)
                if span := self._span(section, pair):
                    text = _shown(span, self.document)
                    lines = range(pair.translation[0].line, span.line_at(len(span.text)) + 1)
                if span and self._is_a_copy(span, pair):
                    text = ""
                sources = (source,) if source else ()
                yield Unit(section, str(number), sources, (text,), pair.was, lines), pair

    def _span(self, section: str, pair: Pair) -> Passage | None:
        """From the pair's first word to its last."""
        if not pair.translation or section in WORDED_FIELDS:
            return next(iter(pair.translation), None)
        parts = [part for passage in pair.translation for part in paragraphs(passage)]
        first, last = (parts or pair.translation)[0], (parts or pair.translation)[-1]
        return Passage(self.file.text[first.start : last.end], first.line, first.start)

    def _is_a_copy(self, span: Passage, pair: Pair) -> bool:
        text = unwrapped(span)
        if not pair.source or text not in (pair.was, " ".join(map(unwrapped, pair.source))):
            return False
        is_same_language = base_language(self.source.language) == base_language(
            self.document.language
        )
        fewest = 2 if text.startswith("`") else SURELY_A_SENTENCE  # as in "`f()` should return"
        if self.document.draft or text == pair.was:
            fewest = 1
        return not is_same_language and count_words(text) >= fewest

    def with_text(self, unit: Unit, typed: str) -> "TranslatedProse":
        """With no text, a paragraph that only the translation has is removed."""
        pair, text = self.pairs[unit], _fit_for(unit.section, typed)
        if unit.source and not without_comments(text).strip():
            raise Refused("there is no text; type the translation, or copy the source")
        heading = re.match(r"#+ ", "".join(unit.source))
        if heading and unit.section not in WORDED_FIELDS and not text.lstrip().startswith("#"):
            text = heading[0] + text  # the translator sees it rendered, without its marks
        span = self._span(unit.section, pair)
        if span and text in (unit.text[0], _shown(span, self.document)) and text:
            return self
        if unit.section in WORDED_FIELDS:
            return self._with_field(unit.section, text)
        if span and text:
            margin = re.match(r"[ \t]*", span.text)  # which keeps a paragraph within its list item
            indented = (margin[0] if margin and pair.source else "") + text.lstrip(" \t")
            return self._edited(span.start, span.end, indented if pair.source else text)
        return self._without(unit) if span else self._with_new(unit, text)

    def without_draft_mark(self) -> "TranslatedProse":
        return reduce(TranslatedProse._without_field, self.document.draft_marks, self)

    def _without_field(self, name: str) -> "TranslatedProse":
        field, text = self.document.metadata[name], self.file.text
        if self.document.is_pasted:
            return self._edited(field.start, field.end, "")  # its cell of the table stays
        start, end = text.rfind("\n", 0, field.start) + 1, text.index("\n", field.end) + 1
        return self._edited(start, end, "")

    def with_comment(self, unit: Unit, comment: str) -> "TranslatedProse":
        """One that readers don't see, where `cocco check` takes it to be about the unit."""
        if not (span := self._span(unit.section, self.pairs[unit])):
            raise Refused("this has no text yet; translate it first")
        if unit.section in WORDED_FIELDS:
            end = self.file.text.index("\n", span.end)
            return self._edited(end, end, f"\n# {comment}")
        if IN_A_LIST.match(span.text):  # a line at the margin would end the list
            return self._edited(span.end, span.end, f" <!-- {comment} -->")
        return self._edited(span.start, span.start, f"<!-- {comment} -->\n\n")

    def _with_field(self, name: str, text: str) -> "TranslatedProse":
        # A JSON string is a valid YAML string, whatever it holds.
        value = json.dumps(text, ensure_ascii=False)
        if self.document.is_pasted:
            value = text.replace("|", r"\|")
        field = self.document.metadata.get(name)
        if field and field.end > field.start:
            return self._edited(field.start, field.end, value)
        if field:
            return self._edited(field.start, field.end, f" {value}")
        if self.document.is_pasted:
            raise Refused(f"this file's table has no {name}; add the column in the whole file")
        end = self.file.text.index("\n", self.document.title.end)
        return self._edited(end, end, f"\n{name}: {value}")

    def _neighbours(self, unit: Unit) -> tuple[list[Pair], list[Pair]]:
        """The section's pairs above the unit and below it, the nearest first."""
        pairs = [pair for other, pair in self.pairs.items() if other.section == unit.section]
        return pairs[: int(unit.name) - 1][::-1], pairs[int(unit.name) :]

    def _section(self, name: str) -> tuple[Passage | None, int | None]:
        """Its text, and where its marker ends."""
        section = split_document(self.file.text, self.document.path, Report())[1].get(name)
        return (section.passage, section.marker.end) if section else (None, None)

    def _without(self, unit: Unit) -> "TranslatedProse":
        """A hint takes its tests along."""
        own, (above, below) = self.pairs[unit].translation, self._neighbours(unit)
        start, end = own[0].start, own[-1].end
        if unit.section == "hints" and (whole := self._section("hints")[0]):
            end = next((p.translation[0].start for p in below if p.translation), whole.end)
        text = self.file.text
        has_text_above = any(pair.translation for pair in above)
        if unit.section == "clues":
            start, end = self._with_rule(start, end)
        if has_text_above and text[end - 1] != "\n":
            return self._edited(len(text[:start].rstrip()), end, "")
        return self._edited(start, len(text) - len(text[end:].lstrip("\n")), "")

    def _with_rule(self, start: int, end: int) -> tuple[int, int]:
        """Widens a whole clue by the rule above it, or else by the one below."""
        clues, text = self.document.clues, self.file.text
        for upper, lower in pairwise(clues):
            if rule := SEPARATOR.search(text, upper.end, lower.start):
                if start <= lower.start and lower.end <= end:
                    return min(start, rule.start()), end
                if start <= upper.start and upper.end <= end:
                    return start, max(end, rule.end())
        return start, end

    def _with_new(self, unit: Unit, text: str) -> "TranslatedProse":
        if not text:
            return self
        above, below = self._neighbours(unit)
        previous = next((pair for pair in above if pair.translation), None)
        following = next((pair for pair in below if pair.translation), None)
        if not previous and not following:
            return self._with_section(unit, text)
        own = self.pairs[unit].source[0]
        if unit.section == "hints" and any(hint.tests for hint in self.document.hints):
            (hint,) = (hint for hint in self.source.hints if hint.sentence == own)
            text += "".join(f"\n\n````{c.language}\n{c.text}\n````" for c in hint.tests.values())
        elif previous and not self._gap(unit.section, previous, self.pairs[unit]):
            end = previous.translation[-1].end
            return self._edited(end, end, f"\n\n{text}")
        if following:
            gap = self._gap(unit.section, self.pairs[unit], following)
            start = following.translation[0].start
            return self._edited(start, start, text + (gap or "\n\n"))
        assert previous
        end = (self._section(unit.section)[0] or previous.translation[-1]).end
        gap = self._gap(unit.section, previous, self.pairs[unit])
        return self._edited(end, end, (gap or "\n\n") + text)

    def _gap(self, section: str, upper: Pair, lower: Pair) -> str:
        """What parts two pairs in the source, if it is more than a blank line."""
        if not upper.source or not lower.source:
            return ""
        start, end = upper.source[-1].end, lower.source[0].start
        if section == "clues" and any(start <= clue.end <= end for clue in self.source.clues):
            return CLUE_SEPARATOR
        prose = self.source.prose.get(section)
        blocks = fences(prose) if prose else ()
        return "\n\n" if any(start < block.code.start < end for block in blocks) else ""

    def _with_section(self, unit: Unit, text: str) -> "TranslatedProse":
        """The rest of it is copied, since the page showed the source's until now."""
        name, content = unit.section, section_draft(self.source, unit.section)
        _, end = self._section("" if name == "footnotes" else name)
        if end is None:
            copied = self._parsed(self.file.extended(f"\n# --{name}--\n\n{content}\n"))
        else:
            copied = self._edited(end, end, f"\n\n{content}\n")
        twins = (
            u for u in copied.pairs if (u.section, u.source) == (name, unit.source) and u.lines
        )
        if not (twin := next(twins, None)):
            raise Refused(f"there is no place for the {name}; add it in the whole file")
        return copied.with_text(twin, text)

    def _edited(self, start: int, end: int, text: str) -> "TranslatedProse":
        return self._parsed(self.file.replaced(start, end, text))

    def _parsed(self, file: TextFile) -> "TranslatedProse":
        old, report = self.document, Report()
        with report.catching():
            text = checked_text(file)
            document = parse_document(text, old.path, old.language, old.folders, report)
        for problem in report.problems:
            if problem.severity == "error":
                raise Refused(f"this would break the file: {problem.message}")
        return replace(self, file=file, document=document)


def _shown(passage: Passage, document: Document) -> str:
    return passage.text if document.is_pasted else flowed(passage.text)


def _fit_for(section: str, typed: str) -> str:
    """A unit's text may not spill into the file's structure."""
    if section in WORDED_FIELDS:
        return " ".join(typed.split())
    text = re.sub(r"\A\s*\n", "", TextFile(typed).text.rstrip())
    whole = Passage(text, 1)
    try:
        markers = list(split_sections(whole, "", Report()))[1:]
    except ContentError as error:
        raise Refused(error.problem.message) from None
    if markers:
        raise Refused(f"'# --{excerpt(markers[0])}--' would start a section; remove that line")
    if section == "clues" and SEPARATOR.search(text):
        raise Refused("a line of --- would start another clue; remove it")
    if section == "hints" and any(fences(whole)):
        raise Refused("a block of code would be taken for the hint's test; use `backticks`")
    return re.sub(r"\n\s*\n", "\n", text) if section == "hints" else text
