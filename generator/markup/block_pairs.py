"""Sets the blocks of code in a translation's prose against its source's."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.markup.blocks import fences
from generator.model.documents import Code, Document
from generator.model.passages import Passage
from generator.model.revisions import revisions


class Block(NamedTuple):
    whole: Passage  # with its fences
    code: Code


class BlockPair(NamedTuple):
    source: Block | None
    translation: Block | None


def block_pairs(source: Document, translation: Document, section: str) -> Iterator[BlockPair]:
    sources, own = _blocks(source, section), _blocks(translation, section)
    if len(sources) == len(own):
        yield from map(BlockPair, sources, own)
        return
    originals, copies = iter(sources), iter(own)
    for old, new in revisions(*([block.code.text for block in side] for side in (own, sources))):
        yield BlockPair(
            None if new is None else next(originals), None if old is None else next(copies)
        )


def _blocks(file: Document, section: str) -> list[Block]:
    passages = file.sections.get(section, ())
    return [Block(p.part(f.start, f.end), f.code) for p in passages for f in fences(p) if f.closed]
