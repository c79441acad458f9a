"""The file that a translator starts from: the source's prose, without its code."""

import json

from generator.markup.wording import unwrapped
from generator.model.documents import TRANSLATED_SECTIONS, Document


def draft_of(source: Document) -> str:
    fields = {
        "id": source.meta("id"),
        "title": source.title.text,
        "dashedName": source.slug,
        "summary": source.meta("summary"),
    }
    # A JSON string is a valid YAML string, whatever it holds.
    lines = [f"{k}: {json.dumps(text, ensure_ascii=False)}" for k, text in fields.items() if text]
    parts = ["\n".join(["---", *lines, "draft: true", "---"])]
    parts += [definition.text for definition in source.definitions]
    for name in TRANSLATED_SECTIONS:
        if name == "hints" and source.hints:
            parts += ["# --hints--", *(unwrapped(hint.sentence) for hint in source.hints)]
        elif name == "clues" and source.clues:
            parts += ["# --clues--", "\n\n---\n\n".join(clue.text for clue in source.clues)]
        elif name in source.prose:
            parts += [f"# --{name}--", source.markdown_of(source.prose[name])]
    return "\n\n".join(parts) + "\n"
