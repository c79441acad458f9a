"""A *unit* is what a translator does at one go: a title, a paragraph, a hint, a message."""

from dataclasses import dataclass

from generator.markup.wording import count_words
from generator.model.messages import MessageId
from generator.model.problems import UsageError
from generator.model.sections import form_of
from generator.model.text_file import CONTROL, MAX_BYTES, TextFile

MESSAGES = "messages"  # the section that they are shown in
ONLY_WORDS = "only an answer's words or unit are translated; its numbers are the source's"


class Refused(UsageError):
    """The text can't be saved as it is. The message says why, and how to mend it."""


@dataclass(frozen=True)
class Unit:
    """A text and its translation. Each is a tuple, since a message may have plural forms."""

    section: str
    name: str  # a paragraph's number in its section, or a message's key
    source: tuple[str, ...]  # empty for a paragraph that only the translation has
    text: tuple[str, ...]  # of empty strings while it is still to be translated
    was: str | None = None  # the source as it was recorded, if it has changed; empty if it is new
    lines: range = range(0)  # in the translation's file
    source_line: int = 0
    context: str = ""  # a message's
    note: str = ""  # for the translator
    is_plural: bool = False
    is_fuzzy: bool = False  # readers don't see its text until it is saved again
    code_language: str | None = None  # that of a block of code, which may be empty

    @property
    def key(self) -> MessageId:
        """A message's key."""
        return MessageId(self.context, self.name)

    @property
    def is_code(self) -> bool:
        return self.code_language is not None

    @property
    def has_words(self) -> bool:
        """Whether it has words, unlike a formula or figures, which a draft's copy gets right."""
        is_all_words = self.section == MESSAGES or form_of(self.section) == "words"
        return is_all_words or self.is_code or count_words(" ".join(self.source)) > 0

    @property
    def is_untranslated(self) -> bool:
        return bool(self.source) and not all(self.text)

    @property
    def is_to_do(self) -> bool:
        """Whether readers would miss it, or get it in another language."""
        return self.is_fuzzy or (self.is_untranslated and self.has_words)


def checked_text(file: TextFile) -> str:
    """Returns the text as it will be read back, or raises `Refused` if it could not be."""
    try:
        data = file.data
    except UnicodeEncodeError:
        raise Refused("the text holds half of a character; type that one again") from None
    if len(data) > MAX_BYTES:
        raise Refused(f"the file would be over the limit of {MAX_BYTES:,} bytes; shorten the text")
    if control := CONTROL.search(file.typed):
        raise Refused(f"the text holds the control character U+{ord(control[0]):04X}; remove it")
    return file.text
