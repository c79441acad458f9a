"""Which of a translation's paragraphs stand for which of its source's."""

from generator.markup.alignment import align
from generator.model.problems import Report
from generator.read.puzzle_file import parse_document
from tests.support import fence, puzzle

NUMBER, FOUR = "`double(2)` should return a number.", "`double(2)` should return 4."
BOTH = "`double(2)` deve restituire un numero, e quel numero deve essere 4."


def sizes(section, source, translation):
    """How many paragraphs each pair has, of the source and of the translation."""
    documents = [
        parse_document(text, f"{code}.md", code, (), Report())
        for code, text in (("en", source), ("it", translation))
    ]
    return [(len(pair.source), len(pair.translation)) for pair in align(*documents)[section]]


def hints(*sentences):
    tested = (f"{sentence}\n\n{fence('js', 'assert(double(2));')}" for sentence in sentences)
    return puzzle(rest="\n# --hints--\n\n" + "".join(tested))


def test_paragraphs_may_be_joined_or_split():
    two, one = puzzle(f"{NUMBER}\n\n{FOUR}"), puzzle(BOTH)
    assert sizes("description", two, one) == [(2, 1)]
    assert sizes("description", one, two) == [(1, 2)]


def test_hints_are_never_joined_or_split_since_each_has_its_own_test():
    two, one = hints(NUMBER, FOUR), hints(BOTH)
    assert sorted(sizes("hints", two, one)) == [(1, 0), (1, 1)]
    assert sorted(sizes("hints", one, two)) == [(0, 1), (1, 1)]
