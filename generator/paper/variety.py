"""Finds how a puzzle can differ from pack to pack, and still agree with its story and its key."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.check.facts import read_facts
from generator.check.numbers.reading import read_numbers
from generator.markup.placeholders import PLACEHOLDER, case_of
from generator.markup.prose import ProseFile, Voice
from generator.model.answers import Answer, Computed
from generator.model.documents import Document
from generator.model.passages import Passage
from generator.model.problems import Problem, Report
from generator.model.sections import is_searched
from generator.model.solved import UNKNOWN, Case, Solved
from generator.model.values import leaves, plain
from generator.paper.dealing import movable_choices
from generator.render.editions import Edition

NUMBER = int | Fraction | float
NUMBER_IN_TEX = re.compile(r"(?!(?<=[_^])[012])\d+")  # but for those of a_1 and x^2
Text = tuple[Document, Passage]


@dataclass(frozen=True)
class Variety:
    cases: tuple[Case, ...]  # to deal; none if every pack has the story's own
    has_choices: bool
    why_one_case: str = ""
    refusal: Problem | None = None  # what its author can mend, for it to have more


def varieties_of(
    editions: Sequence[Edition], solved: Mapping[str, Solved | None], report: Report
) -> dict[str, Variety]:
    """Returns each puzzle's variety. A refusal is an error if it leaves all the packs alike."""
    varieties = {edition.slug: _variety(edition, solved.get(edition.slug)) for edition in editions}
    are_alike = not any(variety.cases or variety.has_choices for variety in varieties.values())
    for refusal in filter(None, (variety.refusal for variety in varieties.values())):
        report.extend([replace(refusal, severity="error") if are_alike else refusal])
    return varieties


def _variety(edition: Edition, solved: Solved | None) -> Variety:
    source = edition.source
    has_choices = any(map(movable_choices, source.questions))
    if not solved:
        is_ordered = not has_choices and any(question.choices for question in source.questions)
        why = "its choices speak of one another" if is_ordered else "it has no solver"
        return Variety((), has_choices, why)
    story, texts = solved.story_case(source.meta("case")), list(_asking_texts(edition))
    placeholders = [found for _, passage in texts for found in _placeholders_in(passage)]
    cases = _fair_cases(solved, story, placeholders)
    if len(cases) < 2:
        return Variety((), has_choices, "its solver has no other case to set")
    if refusal := _fixed_answer(source, solved, story):
        return Variety((), has_choices, "its answer would not follow", refusal)
    named = set(_names_on_the_sheet(edition))
    for name, value in story.arguments.items():
        if refusal := _why_fixed(name, story, named, texts):
            cases = [case for case in cases if case.arguments[name] == value]
            if len(cases) < 2:
                return Variety((), has_choices, "its numbers are typed in", refusal)
    return Variety(tuple(cases), has_choices)


def _asking_sections(edition: Edition) -> list[str]:
    """Lists the sections that put the question on a worksheet."""
    return [name for name in edition.prose_sections if is_searched(name) and name != "instructions"]


def _asking_texts(edition: Edition) -> Iterator[Text]:
    """Yields the texts of those sections, and then the title."""
    for name in _asking_sections(edition):
        file = edition.section_from(name)
        yield from ((file, passage) for passage in file.sections.get(name, ()))
    yield edition.text, edition.text.title


def _names_on_the_sheet(edition: Edition) -> Iterator[str]:
    """Yields the parameters that a worksheet prints. It has no folds."""
    voice = Voice(None, lambda value, *_: plain(value), str, "", None)
    for name in _asking_sections(edition):
        file = edition.section_from(name)
        alone = replace(file, sections={name: file.sections.get(name, ())})
        for typed in ProseFile(alone, voice, Report()).unfolded_pieces():
            placeholders = _placeholders_in(Passage(typed, 1))
            yield from (found["function"] for found in placeholders if found["arguments"] is None)


def _placeholders_in(passage: Passage) -> Iterator[re.Match[str]]:
    typed = (fact.typed for fact in read_facts([passage]).facts if fact.kind == "placeholder")
    return filter(None, map(PLACEHOLDER.match, typed))


def _fair_cases(solved: Solved, story: Case, placeholders: Sequence[re.Match[str]]) -> list[Case]:
    """Lists the cases that have a solution, and that the story has not worked as examples."""
    examples = {case.key for found in placeholders if (case := case_of(found, solved))}

    def is_fair(case: Case) -> bool:
        is_open = case.answer in (None, UNKNOWN) or (case.game and not case.game.is_solvable)
        is_drawn = bool(case.grids) == bool(story.grids)
        return is_drawn and not is_open and case.key not in examples

    return [case for case in solved.cases if case is story or is_fair(case)]


def _fixed_answer(source: Document, solved: Solved, story: Case) -> Problem | None:
    """Says where a question has an answer that could not follow the case, if one has."""

    def follows(answer: Answer) -> bool:
        found = isinstance(answer, Computed) and PLACEHOLDER.match(answer.placeholder)
        # The answer to another case may be to "one more guest", which would not follow.
        return bool(found and (case_of(found, solved) or story) is story)

    for question in source.questions:
        if question.choices or not all(follows(written.answer) for written in question.answers):
            arguments = ", ".join(map(plain, story.arguments.values()))
            mend = f"give the answer as {{{{ answer({arguments}) }}}}, or as another of its VALUES"
            return _refusal(source, question.line, "this answer or its case is", mend)
    return None


def _refusal(file: Document, line: int, what: str, mend: str) -> Problem:
    message = f"{what} typed in, so Cocco won't vary the puzzle's case; {mend}"
    return Problem(file.path, line, "warning", "typed-in", message)


def _why_fixed(name: str, story: Case, named: set[str], texts: Sequence[Text]) -> Problem | None:
    """Says why a parameter must keep the story's value; None if the worksheet follows it."""
    value = story.arguments[name]
    numbers = {plain(leaf) for leaf in leaves(value) if isinstance(leaf, NUMBER)}
    for file, passage in texts:
        for typed, line in _typed_numbers(numbers, passage, file.language):
            mend = "reword the title" if passage is file.title else f"write {{{{ {name} }}}}"
            return _refusal(file, line, f"'{typed}' is", mend)
    is_named = name in named or ("n" in named and story.n is not None)
    is_drawn = story.grids and not isinstance(value, NUMBER)
    if is_named or is_drawn:
        return None
    file, passage = texts[0]
    mend = f"write {{{{ {name} }}}} where the story means {plain(value)}"
    return _refusal(file, passage.line, "the story's numbers are", mend)


def _typed_numbers(wanted: set[str], passage: Passage, code: str) -> Iterator[tuple[str, int]]:
    """Yields those numbers as a passage has them, in figures or words, each with its line."""
    statement = read_facts([passage])
    for number in read_numbers(statement.words, code):
        # "One" and "two" mostly count other things: "two of them shake hands".
        is_idiom = number.form != "digits" and number.values[0] in ("1", "2")
        if wanted.intersection(number.values) and number.form != "vague" and not is_idiom:
            yield number.typed, statement.line_at(number.start)
    for fact in (fact for fact in statement.facts if fact.kind == "formula"):
        for digits in wanted.intersection(NUMBER_IN_TEX.findall(fact.inside)):
            yield digits, fact.line
