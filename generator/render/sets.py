"""A *set* is a folder of puzzles, such as a week's sheet. It has a page of its own."""

from generator.model.site import FEED_FILE, Folders, Site, sets_of
from generator.model.text_file import composed
from generator.system.paths import folded


def set_addresses(site: Site) -> dict[Folders, str]:
    """Returns each set's address within a language: its folders, unless a page has that name."""
    sources = [puzzle.source for puzzle in site.puzzles]
    names = [name for source in sources for name in (source.slug, *source.front.aliases)]
    within_languages = (name.partition("/") for name in site.static)
    names += [
        rest.removesuffix("/index.html") for top, _, rest in within_languages if top in site.folders
    ]
    taken, addresses = set(map(folded, [*names, FEED_FILE])), dict[Folders, str]()
    for folders in sorted(sets_of(site.puzzles)):
        address = f"{addresses.get(folders[:-1], '')}/{composed(folders[-1])}".lstrip("/")
        while folded(address) in taken or address.lower().endswith("index.html"):
            address += "-set"
        taken.add(folded(address))
        addresses[folders] = address
    return addresses
