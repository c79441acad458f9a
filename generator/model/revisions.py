"""Which paragraph of a source became which, from one wording to a later one."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

Revision = tuple[str | None, str | None]  # then and now; None where it was added or removed

RECOGNISABLE = 0.45  # the share of text that an edited paragraph keeps
MAX_RIVALS = 400  # pairs of paragraphs to compare within one changed stretch


def revisions(then: Sequence[str], now: Sequence[str]) -> Iterator[Revision]:
    """Yields every paragraph of either wording, in order, paired with its other version."""
    for _, a, b, c, d in SequenceMatcher(None, then, now, autojunk=False).get_opcodes():
        yield from _paired(then[a:b], now[c:d])


def _paired(then: Sequence[str], now: Sequence[str]) -> Iterator[Revision]:
    """Pairs the two paragraphs that are most alike, then those above them and those below."""
    if then != now and 1 < len(then) * len(now) <= MAX_RIVALS:
        best, i, j = max(
            (likeness(old, new), i, j) for i, old in enumerate(then) for j, new in enumerate(now)
        )
        if best >= RECOGNISABLE:
            yield from _paired(then[:i], now[:j])
            yield then[i], now[j]
            yield from _paired(then[i + 1 :], now[j + 1 :])
            return
    if len(then) == len(now):
        yield from zip(then, now, strict=True)
    else:
        yield from ((old, None) for old in then)
        yield from ((None, new) for new in now)


def likeness(one: str, other: str) -> float:
    """Returns the share of three-character runs in common, since not every script has spaces."""
    first, second = ({text[i : i + 3] for i in range(len(text))} for text in (one, other))
    return 2 * len(first & second) / (len(first) + len(second) or 1)
