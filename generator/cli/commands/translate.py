from argparse import Namespace

from generator.authoring.plans import editing
from generator.authoring.translate import translate
from generator.cli.console import reporting
from generator.cli.names import choose_puzzles, target_language
from generator.model.problems import counted
from generator.read import read_whole_site
from generator.system.terminal import command


def run(options: Namespace) -> int:
    code = target_language(options.language)
    with reporting() as report, editing(options.content, report):
        site = read_whole_site(options.content)
        started = translate(site, code, choose_puzzles(site, options.slugs), report)
    for path in started.drafts:
        print(path)
    print(f"Started {counted(len(started.drafts), 'draft')}")
    print(f"Added {counted(started.messages_added, 'message')} to {started.catalog}")
    if started.drafts:
        accept = command(site.root, "accept", code)
        print(f"Translate each file, remove its 'draft: true', then run '{accept}'.")
        print(f"Or do it all in a browser, with '{command(site.root, 'serve')}'.")
    return int(report.failed)
