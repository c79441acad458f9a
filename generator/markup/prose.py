"""The prose of one puzzle file, ready for a page."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.markup.anchors import (
    FIRST_LEVEL,
    Anchored,
    anchor_headings,
    inherit_anchors,
    level_headings,
)
from generator.markup.comments import for_readers
from generator.markup.decorations import Translate, decorate
from generator.markup.extensions import shared_parser
from generator.markup.headings import drop_title
from generator.markup.leftovers import leftovers_in
from generator.markup.locator import Locator
from generator.markup.notes import is_footnote_link, place_notes
from generator.markup.pieces import PieceWriter, WriteValue, defines_macros
from generator.markup.plain_text import plain_text, text_before_an_answer
from generator.markup.sanitise import Loss, TooDeep, sanitised
from generator.markup.seals import Seal, cut_folds
from generator.markup.template_tags import without_template_tags
from generator.markup.tree import PIECE, RAW, UNCHECKED, Piece, Pieces, inner_html
from generator.model.documents import Document
from generator.model.passages import Passage
from generator.model.problems import ContentError, Problem, Report
from generator.model.sections import Form, form_of, question_kind
from generator.model.site import Macros
from generator.model.solved import Solved
from generator.system.limits import Place, now_at

# Takes an address, whether it is an image's, and its line; gives the one to publish, if any.
Resolve = Callable[[str, bool, int], str | None]
PassageKey = tuple[str, int]  # a section's name, and a passage's place in it


@dataclass(frozen=True)
class Voice:
    """What prose needs to know of its puzzle and its language."""

    solved: Solved | None
    write_value: WriteValue
    translate: Translate
    case: str = ""  # the story's, as the source's front matter has it
    seal: Seal | None = None  # while its answer is held back
    macros: Macros = ()  # the site's


def _citing_order(name: str) -> tuple[bool, int]:
    """Sorts first what a reader sees first, since a footnote goes under the first to cite it."""
    return question_kind(name) == "feedback", get_args(Form).index(form_of(name))


class ProseFile:
    def __init__(self, document: Document, voice: Voice, report: Report) -> None:
        self._document, self._report = document, report
        names = sorted((n for n in document.sections if form_of(n) != "words"), key=_citing_order)
        self._passages = {
            (name, index): passage
            for name in names
            for index, passage in enumerate(document.sections[name])
        }
        self._locator = Locator([*self._passages.values(), *document.definitions])
        self._at = Passage("", 1)
        try:
            self._trees, self._pieces = self._parsed(document, is_sealed=bool(voice.seal))
        except (TooDeep, RecursionError) as error:
            limit = error.args[0] if isinstance(error, TooDeep) else "what can be read"
            message = f"this section is nested past the limit of {limit}; flatten it"
            raise ContentError(document.path, self._at.line, "too-complex", message) from error
        if voice.seal:
            self._keep_to(voice.seal, voice.translate)
            report.extend(voice.seal.leaks_by_title(document))
        writer = PieceWriter(voice.solved, voice.write_value, voice.case, voice.macros)
        for piece in self._hidden_macros():
            writer.write(piece, partial(self._complain, self._at), is_hint=False)
        for key, tree in self._trees.items():
            decorate(tree, voice.translate)
            complain = partial(self._complain, self._passages[key])
            for piece in filter(None, map(self._pieces.at, tree.iter())):
                writer.write(piece, complain, is_hint=form_of(key[0]) == "hints")
        writer.finish()
        self._headings: dict[PassageKey, list[Anchored]] = {}

    def _parsed(
        self, document: Document, is_sealed: bool
    ) -> tuple[dict[PassageKey, Element], Pieces]:
        passages = list(self._passages.values())
        texts = [self._without_tags(document, passage, is_sealed) for passage in passages]
        texts.append("\n\n".join(definition.text for definition in document.definitions))

        def on_section(index: int) -> None:
            self._at = passages[index] if index < len(passages) else self._at
            now_at(Place(document.path, self._at.line, "prose"))

        parsed = shared_parser().parse([*map(for_readers, texts)], on_section)
        self._report_losses(parsed.losses)
        notes, trees = [*map(self._cleaned, parsed.notes)], []
        for index, section in enumerate(parsed.sections[: len(passages)]):
            on_section(index)
            trees.append(self._cleaned(section))
        self._report_losses(place_notes(trees, notes))
        for passage, tree in zip(passages, trees, strict=True):
            for loss in leftovers_in(tree, passage.text):
                self._complain(passage, loss)
        return dict(zip(self._passages, trees, strict=True)), parsed.pieces

    def _without_tags(self, document: Document, passage: Passage, is_sealed: bool) -> str:
        self._at = passage
        text, losses = without_template_tags(document.markdown_of(passage), is_sealed=is_sealed)
        self._report_losses(losses)
        return text

    def _keep_to(self, seal: Seal, translate: Translate) -> None:
        for key, tree in self._trees.items():
            cut_folds(tree, translate)
            if question_kind(key[0]) != "choice":  # the answer is bound to be among them
                self._at = self._passages[key]
                self._report_losses(seal.leaks_in(tree, self._pieces))

    def _hidden_macros(self) -> list[Piece]:
        """Returns the hidden formulae that define macros, which hold all the same."""
        defining = {str(i): p for i, p in enumerate(self._pieces) if defines_macros(p)}
        if not defining:
            return []
        for tree in self._trees.values():
            for element in tree.iter():
                defining.pop(element.get(PIECE, ""), None)
        return list(defining.values())

    def _cleaned(self, tree: Element) -> Element:
        if not any(e.tag in (RAW, "a", "img") or UNCHECKED in e.attrib for e in tree.iter()):
            return tree
        clean, losses = sanitised(tree)
        clean.tag, clean.attrib = tree.tag, tree.attrib
        self._report_losses(losses)
        return clean

    def _report_losses(self, losses: Iterable[Loss]) -> None:
        for loss in losses:
            self._complain(self._at, loss)

    def _complain(self, passage: Passage, loss: Loss) -> None:
        line = self._locator.line_of(passage, loss.typed) + loss.lines_down
        problem = Problem(
            self._document.path, line, loss.severity, loss.code, loss.message, loss.cause
        )
        self._report.extend([problem])

    def anchor(
        self,
        reserved: Collection[str],
        source: "ProseFile | None" = None,
        first_level: int = FIRST_LEVEL,
    ) -> None:
        """Names the headings, and leaves out the one that the page shows as its title.

        A translation's also answer to the names of its `source`'s.
        """
        taken = set(reserved)
        if source:
            for key, tree in source._trees.items():
                if key not in self._trees:  # the page shows the source's instead
                    taken.update(filter(None, (element.get("id") for element in tree.iter())))
        found = anchor_headings(list(self._trees.values()), taken)
        self._headings = dict(zip(self._trees, found, strict=True))
        for key, own in self._headings.items():
            if source and key in source._headings:
                inherit_anchors(self._trees[key], own, source._headings[key], taken)
        if (story := self._trees.get(("description", 0))) is not None:
            drop_title(story, self._document.title.text)
        for tree in self._trees.values():
            level_headings(tree, first_level)

    def text(self, key: PassageKey) -> str:
        """Returns the bare words, for search. They give no computed value away."""
        return plain_text(self._trees[key], self._pieces)

    def opening(self, key: PassageKey) -> str:
        """Returns the bare words up to a title or a label of an answer, for a summary."""
        return text_before_an_answer(self._trees[key], self._pieces)

    def unfolded_pieces(self) -> Iterator[str]:
        """Yields each formula, placeholder and piece of code outside the folds, as typed."""
        for tree in self._trees.values():
            folded = {element for fold in tree.iter("details") for element in fold.iter()}
            pieces = (self._pieces.at(element) for element in tree.iter() if element not in folded)
            yield from (piece.source for piece in pieces if piece)

    def html(self, key: PassageKey, resolve: Resolve, *, with_ids: bool = True) -> Markup:
        """Returns a passage's HTML. A page that shows several files wants it without ids."""
        tree = self._trees[key]
        if not with_ids:
            for element in tree.iter():
                element.attrib.pop("id", None)
        for element in (*tree.iter("a"), *tree.iter("img")):
            if not is_footnote_link(element):
                self._link(element, self._passages[key], resolve)
        return Markup(inner_html(tree, self._pieces).strip())

    def _link(self, element: Element, passage: Passage, resolve: Resolve) -> None:
        is_image = element.tag == "img"
        name = "src" if is_image else "href"
        address = None
        if (typed := element.attrib.get(name)) is not None:
            address = resolve(typed, is_image, self._locator.line_of_address(passage, typed))
        if address is not None:
            element.set(name, address)
            if element.text and address.endswith(f"/{element.text.rpartition('//')[2]}"):
                element.set("translate", "no")  # it shows its own address, on paper too
        elif is_image:
            element.tag, element.text = "span", element.get("alt")
            element.attrib = {"class": "broken"}
        else:
            element.attrib.pop(name, None)
        if element.tag == "img":
            element.attrib = {"alt": "", **element.attrib, "loading": "lazy"}
