"""A puzzle's file in one language, as units. An edit changes its units and nothing else."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise

from generator.authoring.drafts import section_draft
from generator.authoring.field_edits import field_splices
from generator.authoring.fitting import fitted
from generator.authoring.line_breaks import rewrapped
from generator.authoring.question_drafts import BETWEEN_PARTS
from generator.authoring.question_edits import QuestionEdits
from generator.authoring.units import Refused, Unit, checked_text
from generator.i18n.languages import base_language
from generator.markup.alignment import Pair, align
from generator.markup.blocks import fences, paragraphs
from generator.markup.flow import flowed
from generator.markup.silencers import Silencer, silencers_in, stamp_of_pair
from generator.markup.wording import count_words, unwrapped
from generator.model.documents import Document
from generator.model.passages import FieldValue, ItemText, Passage, in_item, outside_item
from generator.model.problems import Report
from generator.model.sections import form_of, question_kind
from generator.model.site import Wording
from generator.model.text_file import Splice, TextFile
from generator.read.front_matter import WORDED_FIELDS
from generator.read.puzzle_file import parse_again, split_document
from generator.read.sections import SEPARATOR, Section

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

    @cached_property
    def _rows(self) -> dict[str, list[Pair]]:
        """The pairs of paragraphs, by section."""
        return align(self.source, self.document, self.recorded)

    def _units(self) -> Iterator[tuple[Unit, Pair]]:
        for section, pairs in self._rows.items():
            for number, pair in enumerate(pairs, 1):
                source = "\n\n".join(_text_to_edit(p, section, self.source) for p in pair.source)
                text, lines = "", range(0)
                if span := self._span(section, pair):
                    text = _text_to_edit(span, section, self.document)
                    lines = range(pair.translation[0].line, span.line_at(len(span.text)) + 1)
                if span and self._is_a_copy(span, pair):
                    text = ""
                sources = (source,) if source else ()
                line = pair.source[0].line if pair.source else 0
                yield Unit(section, str(number), sources, (text,), pair.was, lines, line), pair

    def _span(self, section: str, pair: Pair) -> Passage | None:
        """Returns the pair's translation, from its first word to its last."""
        if not pair.translation or section in WORDED_FIELDS or form_of(section) == "words":
            return next(iter(pair.translation), None)
        parts = [part for passage in pair.translation for part in paragraphs(passage)]
        parts = parts or list(pair.translation)
        first, last = parts[0], parts[-1]
        return Passage(self.file.text[first.start : last.end], first.line, first.start)

    def _is_a_copy(self, span: Passage, pair: Pair) -> bool:
        text = unwrapped(span)
        if not pair.source or text not in (pair.was, " ".join(map(unwrapped, pair.source))):
            return False
        source_language = base_language(self.source.language)
        is_same_language = source_language == base_language(self.document.language)
        fewest = 2 if text.startswith("`") else SURELY_A_SENTENCE  # as in "`f()` should return"
        if self.document.draft or text == pair.was:
            fewest = 1
        return not is_same_language and count_words(text) >= fewest and not self._is_kept(pair)

    def _is_kept(self, pair: Pair) -> bool:
        """Tells whether the translator has said that it reads as its source does on purpose."""
        own = (silencer for silencer in self._silencers if silencer.code == "untranslated")
        return any(each.is_about(pair.translation[0].line, stamp_of_pair(pair)) for each in own)

    @cached_property
    def _silencers(self) -> list[Silencer]:
        return list(silencers_in(self.file.text))

    def with_text(self, unit: Unit, typed: str) -> "TranslatedProse":
        return self.with_texts({unit: typed})

    def with_texts(self, typed: Mapping[Unit, str]) -> "TranslatedProse":
        """Returns the file with these texts. An empty one removes a paragraph with no source.

        All are placed by the file as it is now, since one edit may pair the others up anew.
        """
        texts = {unit: self._fitted(unit, text) for unit, text in typed.items()}
        texts = {unit: text for unit, text in texts.items() if not self._holds(unit, text)}
        for name in dict.fromkeys(unit.section for unit in texts):
            if name not in WORDED_FIELDS and not any(p.translation for p in self._rows[name]):
                return self._with_section(name, texts)
        coming = {self.pairs[unit].source[0] for unit in texts if unit.source}
        in_prose = (u for u in self.pairs if u in texts and u.section not in WORDED_FIELDS)
        fields = {u.section: text for u, text in texts.items() if u.section in WORDED_FIELDS}
        splices = [*self._fields(fields), *(self._splice(u, texts[u], coming) for u in in_prose)]
        return self.spliced(splices)

    def spliced(self, splices: Sequence[Splice]) -> "TranslatedProse":
        return self._parsed(self.file.spliced(splices)) if splices else self

    def is_changed_by(self, unit: Unit, typed: str) -> bool:
        return not self._holds(unit, self._fitted(unit, typed))

    def _fitted(self, unit: Unit, typed: str) -> str:
        is_item = isinstance(_whole_of(unit.section, self.document, self.source), ItemText)
        return fitted(unit, typed, self.file.text, is_item=is_item)

    def _holds(self, unit: Unit, text: str) -> bool:
        if span := self._span(unit.section, self.pairs[unit]):
            typed = _text_to_edit(span, unit.section, self.document)
            return bool(text) and text in (unit.text[0], typed)
        return not text

    def _splice(self, unit: Unit, text: str, coming: Collection[Passage]) -> Splice:
        """Returns the edit for a unit. `coming` are the source's paragraphs edited with it."""
        span = self._span(unit.section, self.pairs[unit])
        if span and not text:
            return self._removal(unit)
        if form_of(unit.section) == "words":
            return self._questions.rewording(unit.section, span, text)
        whole = _whole_of(unit.section, self.document)
        if span and whole and unit.text[0] and not self.document.is_pasted:
            text = rewrapped(text, outside_item(whole, span.text))
        if span and unit.source:  # the margin keeps a paragraph within its list item
            text = span.text.removesuffix(span.text.lstrip(" \t")) + text.lstrip(" \t")
        edit = Splice(span.start, span.end, text) if span else self._insertion(unit, text, coming)
        margin = whole.margin if isinstance(whole, ItemText) else 0
        return edit._replace(text=in_item(edit.text, margin))

    @cached_property
    def _questions(self) -> QuestionEdits:
        return QuestionEdits(self.source, self.document, self.file.text)

    def without_draft_mark(self) -> "TranslatedProse":
        return reduce(TranslatedProse._without_field, self.document.front.draft_marks, self)

    def _without_field(self, name: str) -> "TranslatedProse":
        field, text = self.document.front.fields[name], self.file.text
        if self.document.is_pasted:
            return self._edited(field.start, field.end, "")  # its cell of the table stays
        start, end = text.rfind("\n", 0, field.start) + 1, text.index("\n", field.end) + 1
        return self._edited(start, end, "")

    def with_comment(self, unit: Unit, comment: str) -> "TranslatedProse":
        """Returns the file with a comment where `cocco check` takes it to be about the unit."""
        if not (span := self._span(unit.section, self.pairs[unit])):
            raise Refused("this has no text yet; translate it first")
        if form_of(unit.section) == "words":
            span = self._questions.written_at(unit.section, span).passage
        if unit.section == "title" and not isinstance(span, FieldValue):
            raise Refused("this title is the file's heading or name; type it in its box first")
        if isinstance(span, FieldValue):
            end = self.file.text.index("\n", span.end)
            return self._edited(end, end, f"\n# {comment}")
        is_item = isinstance(_whole_of(unit.section, self.document), ItemText)
        if is_item or IN_A_LIST.match(span.text):  # a line at the margin would end the list
            return self._edited(span.end, span.end, f" <!-- {comment} -->")
        return self._edited(span.start, span.start, f"<!-- {comment} -->\n\n")

    def _fields(self, texts: Mapping[str, str]) -> Iterator[Splice]:
        if not self.document.is_pasted:
            values = {name: json.dumps(text, ensure_ascii=False) for name, text in texts.items()}
            yield from field_splices(self.file.text, self.document, values)
            return
        for name, text in texts.items():
            if not (field := self.document.front.fields.get(name)):
                raise Refused(f"this file's table has no {name}; add the column in the whole file")
            yield Splice(field.start, field.end, text.replace("|", r"\|"))

    def _neighbours(self, unit: Unit) -> tuple[list[Pair], list[Pair]]:
        """Returns the section's pairs above the unit and below it, the nearest first."""
        pairs = self._rows[unit.section]
        return pairs[: int(unit.name) - 1][::-1], pairs[int(unit.name) :]

    @cached_property
    def _sections(self) -> Mapping[str, Section]:
        return split_document(self.file.text, self.document.path, Report())[1]

    def _removal(self, unit: Unit) -> Splice:
        """Returns the edit that removes a unit. A hint takes its tests along."""
        own, (above, below) = self.pairs[unit].translation, self._neighbours(unit)
        is_alone = not any(pair.translation for pair in above + below)
        empties_a_spare = is_alone and unit.section not in self.source.sections
        if form_of(unit.section) == "words" or (question_kind(unit.section) and empties_a_spare):
            return self._questions.removal(unit.section, own[0])
        start, end = own[0].start, own[-1].end
        if form_of(unit.section) == "hints" and (whole := self._sections[unit.section].passage):
            end = next((p.translation[0].start for p in below if p.translation), whole.end)
        text = self.file.text
        has_text_above = any(pair.translation for pair in above)
        if form_of(unit.section) == "parts":
            start, end = self._with_rule(unit.section, start, end)
        if has_text_above and text[end - 1] != "\n":
            return Splice(len(text[:start].rstrip()), end, "")
        return Splice(start, len(text) - len(text[end:].lstrip("\n")), "")

    def _with_rule(self, section: str, start: int, end: int) -> tuple[int, int]:
        """Widens a whole part of a section by the rule above it, or else by the one below."""
        for upper, lower in pairwise(self.document.sections[section]):
            if rule := SEPARATOR.search(self.file.text, upper.end, lower.start):
                if start <= lower.start and lower.end <= end:
                    return min(start, rule.start()), end
                if start <= upper.start and upper.end <= end:
                    return start, max(end, rule.end())
        return start, end

    def _insertion(self, unit: Unit, text: str, coming: Collection[Passage]) -> Splice:
        own, name, sides = self.pairs[unit], unit.section, self._neighbours(unit)
        previous, following = (next((p for p in side if p.translation), None) for side in sides)
        upper, lower = (
            next((p for p in side if p.translation or p.source[0] in coming), own) for side in sides
        )
        if form_of(name) == "hints" and any(hint.tests for hint in self.document.code.hints):
            (hint,) = (hint for hint in self.source.code.hints if hint.sentence == own.source[0])
            text += "".join(f"\n\n````{c.language}\n{c.text}\n````" for c in hint.tests.values())
        elif previous and not self._gap(name, previous, own):
            end = previous.translation[-1].end
            return Splice(end, end, f"\n\n{text}")
        if following:
            start = following.translation[0].start
            return Splice(start, start, text + (self._gap(name, own, lower) or "\n\n"))
        assert previous
        whole = self._sections[name].passage if name in self._sections else None
        end = (whole or _whole_of(name, self.document) or previous.translation[-1]).end
        return Splice(end, end, (self._gap(name, upper, own) or "\n\n") + text)

    def _gap(self, section: str, upper: Pair, lower: Pair) -> str:
        """Returns what parts two pairs in the source, if it is more than a blank line."""
        if not upper.source or not lower.source:
            return ""
        start, end = upper.source[-1].end, lower.source[0].start
        parts = self.source.sections[section] if form_of(section) == "parts" else ()
        if any(start <= part.end <= end for part in parts):
            return BETWEEN_PARTS
        return "\n\n" if any(start < code < end for code in self._source_code_starts) else ""

    @cached_property
    def _source_code_starts(self) -> list[int]:
        return [block.code.start for prose in self.source.passages for block in fences(prose)]

    def _with_section(self, name: str, texts: Mapping[Unit, str]) -> "TranslatedProse":
        """Adds a section with these texts. The rest is the source's, as the page showed it."""
        content = section_draft(self.source, name)
        if question_kind(name):
            copied = self._edited(*self._questions.addition(name))
        elif section := self._sections.get("" if name == "footnotes" else name):
            copied = self._edited(section.marker.end, section.marker.end, f"\n\n{content}\n")
        else:
            copied = self._parsed(self.file.extended(f"\n# --{name}--\n\n{content}\n"))
        twins = {(unit.section, unit.name, unit.source): unit for unit in copied.pairs}
        places = {(unit.section, unit.name, unit.source): text for unit, text in texts.items()}
        if places.keys() - twins.keys() or not any(p.translation for p in copied._rows[name]):
            raise Refused(f"there is no place for the {name}; add it in the whole file")
        return copied.with_texts({twins[place]: text for place, text in places.items()})

    def _edited(self, start: int, end: int, text: str) -> "TranslatedProse":
        return self._parsed(self.file.replaced(start, end, text))

    def _parsed(self, file: TextFile) -> "TranslatedProse":
        report = Report()
        with report.catching():
            text = checked_text(file)
            document = parse_again(self.document, text, report)
        for problem in report.problems:
            if problem.severity == "error":
                raise Refused(f"this would break the file: {problem.message}")
        return replace(self, file=file, document=document)


def _whole_of(section: str, *files: Document) -> Passage | None:
    """Returns a section's last passage, in the first of the files that has it."""
    return next((file.sections[section][-1] for file in files if section in file.sections), None)


def _text_to_edit(passage: Passage, section: str, document: Document) -> str:
    text = outside_item(_whole_of(section, document) or passage, passage.text)
    return text if document.is_pasted else flowed(text)
