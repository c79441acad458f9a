"""Finds where a translation departs from its source."""

from collections.abc import Iterator, Sequence

from generator.check import mistakes
from generator.check.answer_check import answer_findings
from generator.check.code_check import code_findings, missing_blocks
from generator.check.facts import Finding, read_facts
from generator.check.formulae import macros_of
from generator.check.omissions import Sides, length_ratio, omissions
from generator.check.paragraph_check import Comparison, cancel_moved
from generator.i18n.languages import base_language
from generator.markup.alignment import Pair, align
from generator.markup.wording import unwrapped
from generator.model.documents import Document
from generator.model.problems import Problem, excerpt
from generator.model.questions import place_of
from generator.model.sections import form_of, question_kind
from generator.model.site import Macros, Wording


def compare(
    source: Document, translation: Document, accepted: Wording | None = None, of_site: Macros = ()
) -> list[Problem]:
    findings = [*code_findings(source, translation), *answer_findings(source, translation)]
    problems = {_problem(translation, finding) for finding in findings}
    problems |= {_problem(translation, *found) for found in missing_blocks(source, translation)}
    if source.meta("summary") and not translation.meta("summary"):
        message = "the source has a summary and this file has none; add a 'summary:' line"
        finding = translation.title.line, "paragraph-missing", message
        problems.add(_problem(translation, finding, source.line_of("summary")))
    macros = [of_site + macros_of(file) for file in (source, translation)]
    sections = [
        _Section(name, pairs, (source, translation), macros)
        for name, pairs in align(source, translation, accepted).items()
        if _is_comparable(name, source, translation) and any(pair.translation for pair in pairs)
    ]
    ratio = length_ratio(pair for own in sections if own.name != "hints" for pair in own.sides)
    for section in sections:
        problems.update(section.problems(ratio))
    return sorted(problems)


def _problem(translation: Document, finding: Finding, source_line: int = 0) -> Problem:
    line, code, message = finding
    return Problem(translation.path, line, "warning", code, message, source_line=source_line)


def _is_comparable(name: str, source: Document, translation: Document) -> bool:
    """Tells whether a section is prose that pairs up. The build warns of any that doesn't."""
    if name == "hints":
        return len(source.code.hints) == len(translation.code.hints)
    if not (kind := question_kind(name)):
        return True
    question, own = (file.question(place_of(name)[0]) for file in (source, translation))
    if not (question and own) or form_of(name) == "words":
        return False
    is_paired = kind == "question" or len(question.choices) == len(own.choices)
    return is_paired and len(source.questions) == len(translation.questions)


class _Section:
    """A section's pairs of paragraphs.

    One that is new in the source is set aside, or its neighbours would be searched for its words.
    """

    def __init__(
        self, name: str, pairs: Sequence[Pair], files: Sequence[Document], macros: Sequence[Macros]
    ) -> None:
        self.name, (self.source, self.translation) = name, files
        self.languages = self.source.language, self.translation.language
        placed = list(zip(pairs, _reporting_lines(pairs), strict=True))
        self.new = [(pair, line) for pair, line in placed if _is_still_to_come(pair)]
        self.compared = [(pair, line) for pair, line in placed if not _is_still_to_come(pair)]
        self.sides: list[Sides] = [
            (read_facts(pair.source, macros[0]), read_facts(pair.translation, macros[1]))
            for pair, _ in self.compared
        ]

    def problems(self, ratio: float) -> Iterator[Problem]:
        for pair, line in self.new:
            quoted = excerpt(unwrapped(pair.source[0]), 40)
            message = f"the source's new paragraph '{quoted}' has no translation; translate it"
            yield self._about(pair, (line, "paragraph-missing", message))
        if not any(translated.lines for _, translated in self.sides):
            return
        comparisons = [Comparison(*sides, *self.languages) for sides in self.sides]
        if any(len(pair.source) != len(pair.translation) for pair, _ in self.compared):
            cancel_moved(comparisons)
        for place, message in omissions(self.name, comparisons, ratio):
            pair, line = self.compared[place]
            yield self._about(pair, (line, "paragraph-missing", message))
        yield from self._differences(comparisons)

    def _differences(self, comparisons: Sequence[Comparison]) -> Iterator[Problem]:
        is_other_language = len(set(map(base_language, self.languages))) > 1
        is_hint, before = self.name == "hints", None
        for (pair, line), sides, own in zip(self.compared, self.sides, comparisons, strict=True):
            # What follows a stray mark is misread, and would only add noise.
            findings = list(mistakes.broken_markup(*sides))
            findings = findings or list(own.findings(line, is_hint=is_hint, before=before))
            findings += mistakes.untranslated(*sides) if is_other_language else ()
            yield from (self._about(pair, finding) for finding in findings)
            before = None if is_hint else own

    def _about(self, pair: Pair, finding: Finding) -> Problem:
        return _problem(self.translation, finding, 0 if pair.translation else pair.source[0].line)


def _is_still_to_come(pair: Pair) -> bool:
    return pair.was == "" and not pair.translation


def _reporting_lines(pairs: Sequence[Pair]) -> Iterator[int]:
    """Yields the line for each pair's findings. A missing paragraph has its neighbour's."""
    line = next(pair.translation[0].line for pair in pairs if pair.translation)
    for pair in pairs:
        yield (line := pair.translation[0].line if pair.translation else line)
