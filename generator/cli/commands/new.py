import re
from argparse import Namespace

from generator.authoring.scaffold import add_puzzle, start_site
from generator.cli.commands import read_whole_site
from generator.model.problems import UsageError


def run(options: Namespace) -> int:
    slug, root = options.slug, options.content
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug) or len(slug) > 100:
        raise UsageError(f"'{slug}' is not a slug; use a-z, digits and hyphens, as in three-jugs")
    if not root.exists() or (root.is_dir() and not any(root.iterdir())):
        start_site(root, ["en"])
    site = read_whole_site(root)
    title = slug.replace("-", " ").capitalize()
    print(*add_puzzle(site, slug, [site.settings.source_language], title), sep="\n")
    print("It builds as it is. Edit these files while 'cocco serve' shows the page.")
    return 0
