"""The blocks of code within a translation's prose, as units. Each is edited whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.authoring.prose_file import TranslatedProse
from generator.authoring.units import Refused, Unit
from generator.markup.block_pairs import Block, BlockPair, block_pairs
from generator.markup.code_marks import OPENING_FENCE, closing_fence
from generator.model.passages import Passage
from generator.model.sections import is_all_prose
from generator.model.text_file import Splice, TextFile


@dataclass(frozen=True)
class TranslatedBlocks:
    prose: TranslatedProse

    @cached_property
    def _twins(self) -> dict[Unit, BlockPair]:
        files = self.prose.source, self.prose.document
        found = {}
        for name in filter(is_all_prose, {**files[0].sections, **files[1].sections}):
            for number, twins in enumerate(block_pairs(*files, name), 1):
                found[_unit(name, number, twins)] = twins
        return found

    def among(self, paragraphs: Sequence[Unit]) -> list[Unit]:
        """Returns the file's other units with these among them, each where its page has it."""
        units = list(paragraphs)
        for unit, twins in self._twins.items():
            own = [place for place, other in enumerate(units) if other.section == unit.section]
            above = [place for place in own if self._is_above(units[place], twins)]
            units.insert(above[-1] + 1 if above else min(own, default=len(units)), unit)
        return units

    def _sides(self, unit: Unit) -> Sequence[Sequence[Passage]]:
        """Returns what any unit of the file has in the source, and in the translation."""
        if twins := self._twins.get(unit):
            return [[block.whole] if block else [] for block in twins]
        pair = self.prose.pairs[unit]
        return pair.source, pair.translation

    def _is_above(self, unit: Unit, twins: BlockPair) -> bool:
        sides = zip(self._sides(unit), twins, strict=True)
        return next(
            (own[0].start < block.whole.start for own, block in sides if own and block), False
        )

    def with_text(self, unit: Unit, typed: str) -> TranslatedProse:
        """Returns the file with this code. An empty text removes a block that has no source."""
        (source, own), code = self._twins[unit], TextFile(typed).text.rstrip().lstrip("\n")
        if source and not code:
            raise Refused("there is no code; copy the source")
        if own and not code:
            start = len(self.prose.file.text[: own.whole.start].rstrip())
            return self.prose.spliced([Splice(start, own.whole.end, "")])
        if own:
            edit = Splice(own.whole.start, own.whole.end, _fenced(code, own))
            return self.prose if code == unit.text[0] else self.prose.spliced([edit])
        assert source
        return self.prose.spliced([self._insertion(unit, _fenced(code, source))])

    def _insertion(self, unit: Unit, block: str) -> Splice:
        units = [u for u in self.among([*self.prose.pairs]) if u.section == unit.section]
        place = units.index(unit)
        if above := [own for other in units[:place] for own in self._sides(other)[1]]:
            return Splice(above[-1].end, above[-1].end, f"\n\n{block}")
        if below := [own for other in units[place:] for own in self._sides(other)[1]]:
            return Splice(below[0].start, below[0].start, f"{block}\n\n")
        raise Refused(f"this file has no {unit.section} yet; translate a paragraph of it first")


def _unit(section: str, number: int, twins: BlockPair) -> Unit:
    source, own = twins
    lines = range(own.whole.line, own.whole.line_at(len(own.whole.text)) + 1) if own else range(0)
    return Unit(
        section,
        f"code {number}",
        (source.code.text.rstrip(),) if source else (),
        (own.code.text.rstrip() if own else "",),
        lines=lines,
        source_line=source.code.line if source else 0,
        code_language=next(block.code.language for block in twins if block),
    )


def _fenced(code: str, model: Block) -> str:
    """Puts code between another block's fences, and within its list or quotation."""
    opening = OPENING_FENCE.match(model.whole.text)
    assert opening
    if closing_fence("", opening[2]).search(f"\n{code}"):
        raise Refused(f"a line of {opening[2]} would end the block; remove it")
    margin = re.sub(r"[^>\s]", " ", opening[1])
    lines = (margin + line if line else margin.rstrip() for line in code.split("\n"))
    return "\n".join([opening[0], *lines, model.whole.text.rpartition("\n")[2]])
