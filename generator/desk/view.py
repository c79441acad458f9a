"""What a translator has chosen to see. The filter goes along from the overview to each desk."""

from dataclasses import dataclass
from urllib.parse import urlencode

from generator.desk.progress import Entry

FILTERS = ("words", "language", "state", "kind")


@dataclass(frozen=True)
class View:
    words: str = ""  # of a title or a slug
    language: str = ""
    state: str = ""  # or "work", for any that needs it
    kind: str = ""  # of finding
    beside: str = ""  # a second language, to show with the source

    @property
    def query(self) -> str:
        """The filter, as the end of an address."""
        chosen = {name: value for name in FILTERS if (value := getattr(self, name))}
        return f"?{urlencode(chosen)}" if chosen else ""

    @property
    def is_narrowed(self) -> bool:
        return bool(self.words.strip() or self.state or self.kind)

    def shows(self, entry: Entry) -> bool:
        source = entry.puzzle.source
        states = ("", entry.state, "work" * entry.needs_work, "outdated" * entry.is_behind)
        has_words = self.words.strip().casefold() in f"{source.title.text} {source.slug}".casefold()
        return has_words and self.state in states and self.kind in ("", *entry.kinds)
