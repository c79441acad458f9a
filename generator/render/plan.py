"""Lists the files that a site needs from its templates."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from urllib.parse import urlsplit

from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import Card
from generator.model.site import Settings
from generator.model.solved import Solved
from generator.render.editions import Edition
from generator.render.jobs import Job, Neighbour
from generator.render.links import page_path
from generator.theme import Theme, runner_script


def puzzle_jobs(
    editions: Mapping[str, Sequence[Edition]], solved: Mapping[str, Solved | None]
) -> Iterator[Job]:
    """A puzzle's languages come together, so that one worker highlights its code once."""
    for index, translations in enumerate(zip(*editions.values(), strict=True)):
        for edition in translations:
            slug, code = edition.slug, edition.language
            if slug in solved and not solved[slug]:
                continue  # its solver failed
            variables = {
                "previous": _neighbour(editions[code], index - 1),
                "next": _neighbour(editions[code], index + 1),
            }
            path = page_path(code, slug)
            yield Job(path, "puzzle.html", code, variables, edition, solved.get(slug))


def _neighbour(editions: Sequence[Edition], index: int) -> Neighbour | None:
    if not 0 <= index < len(editions):
        return None
    text = editions[index].text
    return Neighbour(editions[index].slug, text.title.text, text.language)


def index_job(cards: Sequence[Card], words: Words) -> Job:
    groups = [
        ([_folder_title(name, words) for name in folders], list(group))
        for folders, group in groupby(cards, lambda card: card.folders)
    ]
    variables = {"groups": groups, "count": len(cards)}
    return Job(page_path(words.language), "index.html", words.language, variables)


def _folder_title(name: str, words: Words) -> str:
    plain = re.sub(r"[-_]+", " ", re.sub(r"^\d+[-_](?=.)", "", name))
    title = re.sub(r"^\w|\b\w(?=\w{3})", lambda initial: initial[0].upper(), plain)
    return words.optional(MessageId("folder", name)) or title


def site_jobs(settings: Settings, code: str, slugs: Sequence[str], theme: Theme) -> Iterator[Job]:
    yield Job("index.html", "front.html", code, {"count": len(slugs)})
    yield _runner_job(theme, code)
    if settings.base_url:
        # A host shows this page at any depth, so its links start from the site's root.
        yield Job("404.html", "404.html", code, {"root": urlsplit(settings.base_url).path})
        yield Job("sitemap.xml", "sitemap.xml", code, {"slugs": slugs})


def _runner_job(theme: Theme, code: str) -> Job:
    """A sandboxed frame may load nothing from `file://`, so all of the runner is inline."""
    worker = json.dumps(runner_script(theme, "runner/worker.js")).replace("<", "\\u003c")
    script = f"const WORKER_SOURCE = {worker};\n{theme.text('runner/frame.js')}"
    script = script.replace("\r\n", "\n")  # as the browser will, before it checks the hash
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    variables = {"script": script, "script_hash": script_hash}
    return Job("assets/runner.html", "runner/runner.html", code, variables)
