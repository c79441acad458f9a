"""Every word that a reader sees has a box: a site is put into a pseudo-language at the desk."""

import json
import re

from generator.i18n.words import PLACEHOLDER
from tests.desk.translator import GREEK, disguised
from tests.support import PNG, coding, fence, plain_puzzle, soup

SETTINGS = """
title = "The puzzle club"
footer = "Made by the club, with [thanks](about.md)"
base_url = "https://example.org"
"""
PROSE = """
## A heading

A story with a note.[^1]

![A red square](square.png "Seen from above")

| Coin | Weight |
| --- | --- |
| Gold | 3 |

- [ ] A thing to do

> [!TIP]
> Count twice.

> [!example]-
> Folded away.

::: theorem Pythagoras
The squares add up.
:::

```text
left pan, right pan
```

```js
weigh(); // only once
```

[^1]: The note itself.

# --question--

Which is heavier?

## --choices--

- [x] The gold coin
- [ ] The lead coin

  Look again.

# --question--

Who lies?

## --answer--

knave

# --question--

How long is it?

## --answer--

12 inches

# --clues--

Start small.

# --explanation--

Because it is so.
"""
CODE = coding(
    "// try a small one\nassert(twice(1) === 2);",
    starter="/* Write your code\n * in here. */\nfunction twice(n) {}",
    solution="// Add it to itself.\nconst twice = (n) => n + n;",
)
PYTHON = fence("py", 'def twice(n):\n    """Doubles a number."""\n    return 2 * n  # or add it')
FILES = {
    "site.toml": SETTINGS,
    "en/about.md": plain_puzzle("Who we are.", kind="page"),
    "en/square.png": PNG,
    "en/asked.md": plain_puzzle(PROSE, tags="[logic]", difficulty="easy", aliases="[/old/]"),
    "en/first week/coded.md": f"{CODE}---\n\n{PYTHON}",
    "en/second/_index.md": plain_puzzle("The second week.", summary="In short."),
    "en/second/sealed.md": plain_puzzle(answer=4, date="2020-01-01", reveal="2999-01-01"),
}
# The names of languages, and the address on a worksheet.
NAMES = re.compile(r"English|JavaScript|Python|(?:https://)?example\.org\S*")
LABELS = ("aria-label", "alt", "title", "placeholder")


def texts_of(page):
    """All that a page shows or says, and the words that it gives to its scripts."""
    data = [json.loads(tag.string) for tag in page.select("script[data-puzzle]")]
    texts = [json.dumps([*own["words"].values()], ensure_ascii=False) for own in data]
    texts += [tag.text for tag in page.select("pre .comment, pre .string")]
    for tag in page.select("script, style, code:has(span), :not(pre) > code, textarea, math"):
        tag.extract()
    texts += [tag[name] for name in LABELS for tag in page.select(f"[{name}]")]
    texts += [tag["content"] for tag in page.select("meta[name=description]")]
    return texts + [str(text) for text in page.html.find_all(string=True)]


def test_no_word_of_the_source_is_left_on_any_kind_of_page(project, translator):
    project.builds_quietly(FILES)
    for arguments in (["solved"], ["--plain", "plain"], ["--play", "played"]):
        assert project.run("new", *arguments).status == 0
    translator.start("Greek")
    translator.translate_all("el", GREEK)

    project.builds_quietly({})
    for name, options in {"pack": (), "key": ("--key",)}.items():
        run = project.run("print", "el", *options, "--output", project.root / f"{name}.html")
        assert run.status == 0, run.err
    paths = [*project.site.glob("el/**/*.html"), *project.root.glob("*.html")]
    texts = [text for path in paths for text in texts_of(soup(path))]
    feed = (project.site / "el/feed.xml").read_text()
    texts += re.findall(r"<(?:title|name|summary)>(.*?)<", feed)
    for script in project.site.glob("assets/words/el.*"):
        data = json.loads(re.search("{.*}", script.read_text())[0])
        texts += data.get("words", data).values()
    left = {
        text for text in texts if re.search("[A-Za-z]{2}", NAMES.sub("", PLACEHOLDER.sub("", text)))
    }
    assert left == set()
    assert len(paths) == 13
    for comment in ("Add it to itself", "Doubles a number", "only once"):
        assert any(disguised(comment, GREEK) in text for text in texts)
