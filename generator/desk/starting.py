"""Starts a language, which a translator may name in words."""

from functools import cache
from pathlib import Path

from generator.authoring.catalog_update import add_entries, blank_entries
from generator.authoring.language_folder import LanguageFolder
from generator.authoring.plans import editing
from generator.authoring.settings import record_source_language
from generator.authoring.units import Refused
from generator.desk.last_build import LastBuild
from generator.desk.papers import INTERFACE
from generator.i18n.language_names import Named, all_languages, code_for, names_in
from generator.i18n.languages import language, language_code
from generator.model.problems import Report, closest, excerpt
from generator.read.catalogs import read_catalogs
from generator.system.files import Transaction
from generator.system.workers import Stopped, Workers


@cache
def known_languages() -> list[Named]:
    """Lists the languages by name. A worker of its own loads them, since they fill 150 MB."""
    with Workers() as workers:
        found = workers.run(all_languages, "en")
    return [] if isinstance(found, Stopped) else found


def start_language(latest: LastBuild, name: str) -> str:
    """Makes a language's folder and catalog, but no draft. Returns the path of its first desk."""
    if not (site := latest.site) or not site.settings.source_language:
        raise Refused("the site has errors; mend those first")
    code = _code_for(name.strip(), site.settings.source_language)
    if code == site.settings.source_language:
        raise Refused(f"the site is written in {language(code).name}; choose another language")
    if code not in site.folders:
        folder, report = LanguageFolder(site, code), Report()
        catalogs = read_catalogs(code, folder.path, report)
        folder.require_own(Path(catalogs[0].path))
        with editing(site.root, report), Transaction() as changes:
            if site.settings.source_language != "en":  # English is inferred, whatever is added
                record_source_language(site.root, site.settings.source_language, changes)
            add_entries(catalogs[0], code, blank_entries(latest.needed, catalogs), changes, report)
    slugs = (puzzle.slug for puzzle in site.puzzles if puzzle.source.language != code)
    return f"{code}/{next(slugs, INTERFACE)}"


def _code_for(typed: str, source: str) -> str:
    """Reads a code, or a name in the language itself, in English or in the source language."""
    is_a_code = typed[:2].islower() and len(typed.replace("_", "-").partition("-")[0]) <= 3
    if is_a_code and (code := language_code(typed)):
        return code
    known = known_languages()
    names = names_in(source) | {n: each.code for each in known for n in (*each[1:], each.label)}
    if code := code_for(typed, names) or language_code(typed):
        return code
    near = closest(typed, names, cutoff=0.75)
    mend = f"did you mean {near}?" if near else "choose one of the list, or type a code such as de"
    raise Refused(f"'{excerpt(typed)}' is no language that Cocco knows; {mend}")
