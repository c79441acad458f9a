import datetime
from argparse import Namespace
from collections.abc import Mapping, Sequence

from generator.cli.console import print_files, print_problems
from generator.cli.names import choose_slug, folder_named, target_language
from generator.model.builds import templates_folder
from generator.model.documents import Document
from generator.model.problems import Report, UsageError, counted, suggest
from generator.model.publication import published, why_held
from generator.model.site import Folders, Site, sets_of
from generator.paper import write_pack
from generator.paper.order import Order
from generator.paper.variety import Variety
from generator.read import read_whole_site
from generator.theme import load_theme


def run(options: Namespace) -> int:
    whole, today = read_whole_site(options.content), options.today or datetime.date.today()
    site, report = published(whole, today).at(options.base_url), Report()
    if (code := target_language(options.language)) not in site.folders:
        raise UsageError(f"the site has no '{code}'; {suggest(code, site.folders)}")
    chosen, sets = _chosen(options.names, whole, today)
    out = {puzzle.slug: puzzle for puzzle in site.puzzles}
    if not (puzzles := tuple(out[slug] for slug in chosen if slug in out)):
        raise UsageError("the site has no puzzle to print")
    order = Order(puzzles, sets, code, today, options.key, options.task, options.variants)
    theme = load_theme(site.root, templates_folder(site.root, options.templates))
    varieties = write_pack(site, theme, order, options.output, report)
    print_problems(report)
    if report.failed:
        return 1
    what = counted(len(puzzles), "puzzle")
    if order.variants:
        what = f"{counted(order.variants, 'key' if order.is_key else 'pack')} of {what}"
    print(f"Wrote {what} to {options.output}; print it from a browser.")
    held = [f"{slug} ({why_held(file)})" for slug, file in chosen.items() if slug not in out]
    print_files("Left out, as held back:", held)
    _print_varieties(varieties, order.variants)
    return 0


def _chosen(
    names: Sequence[str], site: Site, today: datetime.date
) -> tuple[dict[str, Document], dict[str, Folders]]:
    """Returns the puzzles that are named, by slug, and the sets, by their first puzzles' slugs."""
    sources = {p.slug: p.source for p in site.puzzles if p.source.kind == "puzzle"}
    paths = ["/".join(folders) for folders in sets_of(site.puzzles)]
    chosen, sets = dict[str, Document](), dict[str, Folders]()
    for name in names:
        folders = None if name in sources else folder_named(name, site)
        if folders:
            files = [f for f in sources.values() if f.folders[: len(folders)] == folders]
        else:
            files = [sources[choose_slug(name, sources, others=paths)]]
        first = next((file for file in files if not file.is_held(today)), None)
        if not first:
            raise _held_back(name, files)
        chosen |= {file.slug: file for file in files}
        sets |= {first.slug: folders} if folders else {}
    return chosen or sources, sets


def _held_back(name: str, files: Sequence[Document]) -> UsageError:
    last = max(files, key=lambda file: (file.has_its_day, file.front.first_day))
    mend = f"add --today {last.front.first_day}" if last.has_its_day else "finish it first"
    return UsageError(f"'{name}' is held back ({why_held(last)}); {mend}")


def _print_varieties(varieties: Mapping[str, Variety], packs: int) -> None:
    notes: dict[str, list[str]] = {}
    for slug, variety in varieties.items():
        if not variety.cases:
            heading = "Only the choices vary:" if variety.has_choices else "These can't vary:"
            notes.setdefault(heading, []).append(f"{slug} ({variety.why_one_case})")
        elif len(variety.cases) < packs:
            heading = "Some packs share a case, though never two in a row:"
            notes.setdefault(heading, []).append(f"{slug} ({len(variety.cases)} cases)")
    for heading, lines in notes.items():
        print(heading, *lines, sep="\n  ")
