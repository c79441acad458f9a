"""Silences findings by comments in a desk's files, and takes those comments out again."""

from collections.abc import Iterable

from generator.authoring.prose_file import SURELY_A_SENTENCE
from generator.authoring.units import MESSAGES, Unit
from generator.check.silencing import silencer_of
from generator.desk.papers import Papers
from generator.markup.silencers import Silencer, silencer_for, silencers_in, stamp_of_pair
from generator.markup.wording import count_words
from generator.model.problems import Problem


def silenced(papers: Papers, finding: Problem) -> Papers:
    rivals = (other for other in papers.findings.open if other.stamp == finding.stamp)
    comment = silencer_of(finding, rivals)
    if papers.messages and papers.is_in_catalog(finding):
        unit = next(unit for unit in papers.units.values() if papers.is_about(unit, finding))
        return papers.with_messages(papers.messages.with_comment(unit, comment))
    # Its stamp says what it is about, so it may stand with the nearest text.
    written = [unit for unit in papers.prose.pairs if unit.lines]
    above = [unit for unit in written if unit.lines.start <= finding.line] or written[:1]
    nearest = max(above, key=lambda unit: unit.lines.start)
    return papers.with_prose(papers.prose.with_comment(nearest, comment))


def unsilenced(papers: Papers, finding: Problem) -> Papers:
    return _without(papers, [papers.findings.silenced[finding]], papers.is_in_catalog(finding))


def without_silencers_of(papers: Papers, unit: Unit) -> Papers:
    """Takes out the silencers that stand with a text, since they were meant for it as it was."""
    in_catalog = unit.section == MESSAGES
    file = papers.messages.file if in_catalog and papers.messages else papers.prose.file
    if not (near := [each for each in silencers_in(file.text) if unit.lines.start in each.lines]):
        return papers
    findings = papers.findings.silenced.items()
    of_others = {each for finding, each in findings if not papers.is_about(unit, finding)}
    pairs = {} if in_catalog else papers.prose.pairs
    other_stamps = {stamp_of_pair(pair) for other, pair in pairs.items() if other != unit}
    own = [each for each in near if each not in of_others and each.stamp not in other_stamps]
    return _without(papers, own, in_catalog)


def with_name_kept(papers: Papers, unit: Unit) -> Papers:
    """Notes that a short text reads as its source does on purpose, or its box would stay empty."""
    pair = papers.prose.pairs.get(unit)
    if not pair or not pair.translation or count_words("".join(unit.source)) >= SURELY_A_SENTENCE:
        return papers
    comment = silencer_for("untranslated", stamp_of_pair(pair))
    return papers.with_prose(papers.prose.with_comment(unit, comment))


def _without(papers: Papers, silencers: Iterable[Silencer], in_catalog: bool) -> Papers:
    removals = [silencer.removal for silencer in silencers]
    if in_catalog and papers.messages:
        return papers.with_messages(papers.messages.spliced(removals))
    return papers.with_prose(papers.prose.spliced(removals))
