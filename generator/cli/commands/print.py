import datetime
from argparse import Namespace

from generator.build import write_pack
from generator.cli.console import print_problems
from generator.cli.names import choose_slug, target_language
from generator.model.builds import templates_folder
from generator.model.problems import Report, UsageError, counted, suggest
from generator.model.publication import published, why_held
from generator.model.site import Site
from generator.read import read_whole_site
from generator.render.pack import PackOptions
from generator.theme import load_theme


def run(options: Namespace) -> int:
    whole, today = read_whole_site(options.content), options.today or datetime.date.today()
    _refuse_held(whole, options.slugs, today)
    site, report = published(whole, today), Report()
    if (code := target_language(options.language)) not in site.folders:
        raise UsageError(f"the site has no '{code}'; {suggest(code, site.folders)}")
    known = {p.slug: p for p in site.puzzles if p.source.kind == "puzzle"}
    slugs = dict.fromkeys(choose_slug(part, known) for part in options.slugs) or known
    if not slugs:
        raise UsageError("the site has no puzzle to print")
    theme = load_theme(site.root, templates_folder(site.root, options.templates))
    wanted = PackOptions(code, options.key, options.task, today)
    write_pack(site, theme, [known[slug] for slug in slugs], wanted, options.output, report)
    print_problems(report)
    if not report.failed:
        print(
            f"Wrote {counted(len(slugs), 'puzzle')} to {options.output}; print it from a browser."
        )
    return int(report.failed)


def _refuse_held(site: Site, slugs: list[str], today: datetime.date) -> None:
    for source in (puzzle.source for puzzle in site.puzzles if puzzle.slug in slugs):
        if source.is_held(today):
            mend = (
                f"add --today {source.front.first_day}" if source.has_its_day else "finish it first"
            )
            raise UsageError(f"'{source.slug}' is held back ({why_held(source)}); {mend}")
