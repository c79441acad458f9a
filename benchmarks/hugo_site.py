"""The least Hugo site that does the comparable work: languages, highlighting, HTML and MathML."""

import json
from pathlib import Path

from benchmarks.collection import write_file
from generator.model.site import Site
from generator.model.text_file import read_file

LAYOUTS = {
    "page.html": "<!DOCTYPE html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}",
    "home.html": """{{ range .Site.RegularPages }}
        <a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}""",
    "_markup/render-passthrough.html": """
        {{- $options := dict "displayMode" (eq .Type "block") "strict" "ignore" -}}
        {{- $source := .Inner -}}
        {{- with try (transform.ToMath $source $options) -}}
          {{- if .Err }}<code>{{ $source }}</code>{{ else }}{{ .Value }}{{ end -}}
        {{- end -}}""",
}
DELIMITERS = {"block": [["$$", "$$"], ["\\[", "\\]"]], "inline": [["$", "$"], ["\\(", "\\)"]]}


def write_hugo_site(site: Site, folder: Path) -> None:
    configuration = {
        "defaultContentLanguage": site.settings.source_language.lower(),
        "defaultContentLanguageInSubdir": True,
        "buildFuture": True,
        "disableKinds": ["taxonomy", "term", "section", "rss", "sitemap", "404"],
        "languages": {code.lower(): {"contentDir": f"content/{code}"} for code in site.folders},
        "markup": {
            "highlight": {"noClasses": False},
            "goldmark": {
                "renderer": {"unsafe": True},
                "extensions": {"passthrough": {"enable": True, "delimiters": DELIMITERS}},
            },
        },
    }
    write_file(folder / "hugo.json", json.dumps(configuration))
    for name, text in LAYOUTS.items():
        write_file(folder / "layouts" / name, text)
    for puzzle in site.puzzles:
        for document in puzzle.documents:
            text = read_file(document.path).text.replace("\nkind: ", "\ntype: ")  # Hugo refuses it
            write_file(copy_for_hugo(folder, document.language, puzzle.slug), text)


def copy_for_hugo(folder: Path, language: str, slug: str) -> Path:
    return folder / "content" / language / f"{slug}.md"
