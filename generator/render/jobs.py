"""One job makes one file from a template. Jobs run in any order, and in any process."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.i18n.languages import language
from generator.i18n.words import Words
from generator.model.messages import Catalog
from generator.model.pages import Notes
from generator.model.problems import Report
from generator.model.site import Settings
from generator.model.solved import Solved
from generator.render.editions import Edition
from generator.render.links import Linker
from generator.system.cache import digest
from generator.theme import Theme

if TYPE_CHECKING:
    from generator.render.environment import Templates


class Neighbour(NamedTuple):
    slug: str
    title: str
    language: str


@dataclass(frozen=True)
class Job:
    """Holds all that differs from one file to another: its `repr` is the cache's key."""

    path: str
    template: str
    language: str
    variables: Mapping[str, object] = field(default_factory=dict)
    edition: Edition | None = None
    solved: Solved | None = None


@dataclass
class Renderer:
    """Holds all that the files of a site share."""

    settings: Settings
    languages: tuple[str, ...]
    catalogs: Mapping[str, tuple[Catalog, ...]]
    theme: Theme
    linker: Linker
    _ready: dict[str, tuple[Words, "Templates"]] = field(default_factory=dict)

    @cached_property
    def fingerprint(self) -> str:
        """The linker is left out: each page's links are resolved again and compared."""
        return digest(
            repr((self.settings, self.languages, self.catalogs, self.theme.fingerprint()))
        )

    def words(self, code: str) -> Words:
        return Words(code, self.settings.source_language, self.catalogs)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_ready": {}}  # a spawned worker sets up its own templates

    def __call__(self, job: Job) -> tuple[bytes | None, Notes]:
        words, templates = self.tools(job.language)
        words.missing.clear()
        report, notes, data = Report(), Notes(), None
        variables = {"path": job.path, "root": "../" * job.path.count("/"), **job.variables}
        with report.catching():
            if job.edition:
                from generator.render.puzzle_page import PuzzlePage

                page = PuzzlePage(job.edition, job.solved, words, self.theme, self.linker, report)
                notes.links, notes.card, notes.search_text = page.links, page.card, page.search_text
                variables["puzzle"] = page
            data = templates.render(job.template, variables).encode(errors="replace")
            notes.digest = digest(data)
        notes.problems, notes.missing_words = report.problems, frozenset(words.missing)
        return data, notes

    def tools(self, code: str) -> tuple[Words, "Templates"]:
        # Jinja and Markdown are imported only here, so a build with nothing to do is quick.
        from generator.render.environment import Templates, gettext_functions

        if code not in self._ready:
            words = self.words(code)
            shared = {
                "site": self.settings,
                "language": language(code),
                "languages": [language(code) for code in self.languages],
                "words_of": lambda other: gettext_functions(self.words(other)),
            }
            self._ready[code] = words, Templates(self.theme, words, shared)
        return self._ready[code]
