"""The kinds of box that prose may hold: their names and their looks."""

# The look of each kind of callout, by GitHub's names and Obsidian's. Any other is a note.
ALERTS = {
    "tip": ("tip", "hint"),
    "tip success": ("success", "check", "done"),  # a solution, so no clue
    "important": ("important", "question", "help", "faq", "example"),
    "warning": ("warning", "attention"),
    "caution": ("caution", "danger", "error", "failure", "fail", "missing", "bug"),
    "note spoiler": ("spoiler",),
}
# The boxes whose name is a word of the interface, so that each language has its own.
BOX_TITLES = (
    *("Note", "Tip", "Important", "Warning", "Caution", "Spoiler", "Info", "Hint", "Example"),
    *("Remark", "Definition", "Theorem", "Lemma", "Proposition", "Corollary", "Proof"),
    *("Problem", "Puzzle", "Exercise", "Question", "Solution", "Answer"),
)


def look_of(name: str) -> str:
    return next((look for look, names in ALERTS.items() if name in names), "note")
