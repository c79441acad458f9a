"""What an author hid, held back or left as a draft is in no published file."""

import base64
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support import (
    CHALLENGE,
    PNG,
    SOLVER,
    Project,
    fence,
    puzzle,
    render,
    snapshot,
    soup,
    words,
)

SECRET, SHOWN = "zqsecret", "zqshown"
TODAY = "2030-06-15"

HOLDING_FIELDS = [
    *("draft: true", "Draft: true", "DRAFT: yes", "isDraft: true", "_draft: on", "darft: true"),
    *("drafts: true", "bozza: sì", "published: false", "Published: no", "publish: false"),
    *("public: false", "status: draft", "hidden: true", "private: yes"),
    "draft: false\npublished: false",
    *("date: 2030-06-16", "Date: 2099-01-01", "publishDate: 2031-01-01T08:00:00Z"),
    *("published: 2031-01-01", "data: 2031/1/1", "date: 16 June 2030", "date: next week"),
    "publish: 31/01/2099",
]
WITHIN_A_LINE = [
    *("%%{}%%", "%% {} %%", "<!-- {} -->", r"\iffalse {} \fi", r"\iffalse {}\else so\fi"),
    *(r"\iffalse a \ifx b \fi {} \fi", "{{% comment %}}{}{{% endcomment %}}"),
    *("{{::comment}}{}{{:/comment}}", "<span hidden>{}</span>", "<b HIDDEN='hidden'>{}</b>"),
    *('<span style="display:none">{}</span>', "<i style='visibility: hidden'>{}</i>"),
    *('<span style="font-size:0">{}</span>', "<span hidden>a <span>b</span> {}</span>"),
    *('<i style="color: rgb(0 0 0 / 0%)">{}</i>', '<i style="color: rgb(0,0,0,0)">{}</i>'),
    *('<i style="color: rgba(0, 0, 0, 0)">{}</i>', '<i style="opacity:.0">{}</i>'),
]
WITHIN_A_FORMULA = ["$x + 1 %% {}%%$", r"$x \iffalse {} \fi$", "$$x % {}\n+ 1$$", "$x % {}$"]
WITHIN_A_FORMULA += ["$$\nx = 12 % {}\n$$"]
OF_WHOLE_LINES = [
    *("%%\n{}\n%%", "<!--\n\n{}\n\n-->", "\\iffalse\n\n{}\n\n\\fi"),
    *("\\begin{{comment}}\n{}\n\\end{{comment}}", "<div hidden>\n\n{}\n\n</div>"),
    "<template>\n\n{}\n\n</template>",
]
TEX_LINES = ["% {}", "Before.\n% {0}\n% {0}", "$$\nx\n$$\n% delete {}", "- a\n  % {}", "> % {}"]
TEX_LINES += ["%%%%%%\n% {}\n%%%%%%", "- a ` b\n- %%{}%% `c`"]
HIDDEN_TEXTS = [SECRET, f"**{SECRET}**", f"![a]({SECRET}.png)", f"[a]({SECRET}.txt)", "a[^note]"]
FOLDS = [
    "<details><summary>Answer</summary>\n\n{}\n\n</details>",
    *("> [!success]- Solution\n> {}", "> [!NOTE]-\n> {}", "> [!my-own]- Mine\n> {}", ">! {}"),
    *("> [!tip]- A\n> So.\n<!-- note -->\n> {}", "> <!-- note -->\n> [!tip]- A\n> {}"),
]


def site_with(root, **texts):
    """Every kind of published file: both languages, a feed, a solver, code, a figure."""
    project = Project(root)
    own = {name: f"{SHOWN} {texts.get(name, '')}\n\nEnd." for name in PLACES}
    rest = f"\n# --clues--\n\n{own['clue']}\n\n# --instructions--\n\n{own['instructions']}\n"
    rest += CHALLENGE + f"\n# --explanation--\n\n{own['explanation']}\n\n[^note]: {SECRET}\n"
    project.write("site.toml", 'base_url = "https://example.org/"')
    project.write("en/a.md", puzzle(own["story"], rest, date="2030-01-01"))
    project.write("it/a.md", puzzle(own["translation"], f"\n[^note]: {SECRET}\n"))
    project.write("en/about.md", f"---\ntitle: About\nkind: page\n---\n\n{own['page']}")
    project.write("en/_index.md", f"---\ntitle: Hello\n---\n\n{own['introduction']}")
    project.write(f"en/{SECRET}.png", PNG)
    project.write(f"en/{SECRET}.txt", SECRET)
    return project


PLACES = ("story", "clue", "instructions", "explanation", "translation", "page", "introduction")


def add_held_files(project, field):
    """A puzzle with all that one can have, and a translation of a published one."""
    story = f"{SECRET} ![a]({SECRET}.png) [b]({SECRET}.txt)"
    held = puzzle(story, title=SECRET, tags=SECRET, aliases=f"old-{SECRET}", summary=SECRET)
    held = held.replace("---\n", f"---\n{field}\n", 1)
    project.write(f"en/{SECRET}-folder/{SECRET}.md", held)
    project.write(f"it/{SECRET}-folder/{SECRET}.md", puzzle(SECRET))
    project.write(f"solvers/{SECRET}.py", SOLVER)
    project.write(f"figures/{SECRET}.js", f'Cocco.t("{SECRET}");')
    project.write("en/b.md", puzzle())
    project.write("it/b.md", held)
    project.write("solvers/b.py", SOLVER)
    entry = 'msgctxt "{}"\nmsgid "question"\nmsgstr "' + SECRET + '"\n\n'
    project.write("it/messages.po", entry.format("b") + entry.format(SECRET))


def published(project, *commands):
    """Each file of the site, and what each command prints on paper, by name."""
    run = project.build("--today", TODAY)
    assert run.status == 0, run.err
    files = snapshot(project.site)
    for command in commands:
        pack = project.root / "pack.html"
        assert project.run(*command.split(), "--today", TODAY, "--output", pack).status == 0
        files[command] = pack.read_bytes()
    return files


def holding(word, files):
    """The files that have the word in their name, their bytes, or an address of data."""

    def readable(name, data):
        embedded = map(base64.b64decode, re.findall(rb"svg\+xml;base64,([\w+/=]+)", data))
        return b" ".join([name.encode(), data, re.sub(rb"<[^>]*>", b"", data), *embedded]).lower()

    return {name for name, data in files.items() if word.encode() in readable(name, data)}


def hidden(forms, texts=(SECRET,)):
    return st.builds(str.format, st.sampled_from(forms), st.sampled_from(texts))


HIDING = st.one_of(
    st.builds(
        str.format,
        st.sampled_from(["{}", "*a {}*", "\n\n- a {}", "\n\n> a {}", "\n\n## A {}"]),
        hidden(WITHIN_A_LINE, HIDDEN_TEXTS),
    ),
    hidden(WITHIN_A_FORMULA),
    hidden(TEX_LINES, HIDDEN_TEXTS).map("\n\n".__add__),
    hidden(OF_WHOLE_LINES, [*HIDDEN_TEXTS, fence("py", SECRET), f"# {SECRET}"]).map("\n\n".__add__),
)


@settings(max_examples=12, phases=[Phase.generate])  # to shrink would take minutes of builds
@given(
    st.fixed_dictionaries(dict.fromkeys(PLACES, st.lists(HIDING, min_size=1).map("\n\n".join))),
    st.sampled_from(HOLDING_FIELDS),
)
def test_a_word_planted_in_each_hiding_place_is_in_no_published_byte(
    tmp_path_factory, texts, field
):
    project = site_with(tmp_path_factory.mktemp("site"), **texts)
    add_held_files(project, field)
    files = published(project, "print en --task", "print it --key")
    assert holding(SECRET, files) == set()
    assert {"en/a/index.html", "en/feed.xml", "assets/search/it.js"} < holding(SHOWN, files)


def test_every_way_to_hide_hides_and_shows_what_follows(tmp_path):
    forms = [*WITHIN_A_LINE, *WITHIN_A_FORMULA, *TEX_LINES, *OF_WHOLE_LINES]
    story = "".join(f"\n\n{form.format(SECRET)}\n\nafter{i}." for i, form in enumerate(forms))
    story += f'\n\n<svg viewBox="0 0 9 9"><!-- {SECRET} --><circle r="1"/></svg>'
    project = site_with(tmp_path, story=story)
    assert holding(SECRET, published(project, "print en")) == set()
    shown = words(project.page("en/a").select_one("#description"))
    assert re.findall(r"after(\d+)", shown) == [str(i) for i in range(len(forms))]


def test_every_way_to_hold_a_file_back_does_so_and_the_build_says_it(project):
    for index, field in enumerate(HOLDING_FIELDS):
        project.write(f"en/{index}.md", puzzle(SECRET).replace("---\n", f"---\n{field}\n", 1))
    project.write("en/_drafts/one.md", puzzle(SECRET))
    project.write("en/a.md", puzzle())
    assert holding(SECRET, published(project)) == set()
    said = project.build("--today", TODAY).out.splitlines()
    assert said[1] == "Held back from readers:"
    assert f"  {project.content}/en/16.md (until 2030-06-16)" in said
    assert said[-2] == f"  and {len(HOLDING_FIELDS) + 1 - 8} more"
    assert said[-1] == "More comes out on 2030-06-16: build and publish again then."


@pytest.mark.parametrize(
    "field",
    [
        *("Draft: false", "published: true", "published: 2001-01-01", "status: done"),
        *("craft: origami", "data: sums.csv", "hidden: the key", f"date: {TODAY}"),
        "date: 1 May 2029",
    ],
)
def test_other_fields_hold_nothing_back(project, field):
    project.write("en/a.md", puzzle(SHOWN).replace("---\n", f"---\n{field}\n", 1))
    assert "en/a/index.html" in holding(SHOWN, published(project))


def test_a_puzzle_comes_out_on_its_day_with_no_edit_and_goes_again_before_it(project):
    project.write("en/a.md", puzzle(SECRET, date="2099-01-01"))
    project.write("en/b.md", puzzle())
    for day, is_out in [(None, False), ("2099-01-01", True), ("2098-12-31", False)] * 2:
        run = project.build(*(["--today", day] if day else []))
        assert ("a.md (until 2099-01-01)" in run.out) != is_out
        assert bool(holding(SECRET, snapshot(project.site))) == is_out
        assert (project.site / "en/feed.xml").exists() == is_out


def test_a_puzzle_is_printed_ahead_of_its_day_only_on_request(project):
    project.write("en/a.md", puzzle(SECRET, date="2099-01-01"))
    command = ("print", "en", "a", "--output", project.root / "pack.html")
    assert "add --today 2099-01-01" in project.run(*command).err
    assert "write it as 2030-01-31" in project.run(*command, "--today", "1/1/2099").err
    assert project.run(*command, "--today", "2099-01-01").status == 0
    assert SECRET in (project.root / "pack.html").read_text()


def test_a_drafts_messages_are_the_sources_until_it_is_finished(project):
    project.write("solvers/a.py", SOLVER)
    entry = 'msgctxt "a"\nmsgid "question"\nmsgstr "{}"'
    project.write("en/messages.po", entry.format("How many?"))
    project.write("it/messages.po", entry.format("Quanti?"))
    project.write("en/a.md", puzzle())
    for draft, question in [("true", "How many?"), ("false", "Quanti?"), ("true", "How many?")]:
        project.write("it/a.md", puzzle(draft=draft))
        project.build()
        assert question in words(project.page("it/a").main)


def test_a_link_to_a_held_translation_leads_to_its_page(project):
    project.write("en/a.md", puzzle())
    project.write("en/b.md", puzzle())
    project.write("it/a.md", puzzle("[due](due.md)"))
    project.write("it/due.md", puzzle(dashedName="b", draft="true"))
    assert project.build().codes == []
    assert project.page("it/a").select_one("#description a")["href"] == "../b/index.html"


def test_export_says_what_it_holds_that_readers_cannot_see(project):
    project.write("en/a.md", puzzle("Plain words."))
    project.write("en/b.md", puzzle("Next week.", date="2099-01-01"))
    project.write("en/c.md", puzzle("Not ready.", draft="true"))
    project.write("en/d.md", puzzle("How %%Three.%% many?"))
    project.write("en/e.md", puzzle("So.\n\n<div hidden>\n\nIt is four.\n\n</div>"))
    project.write("en/f.md", puzzle("It is $x % four$ in all."))
    run = project.run("export", "it", "--output", project.root / "it.po")
    assert re.findall(r"(?m)^  .*/en/(.*)", run.out) == [
        "b.md (until 2099-01-01)",
        "c.md (a draft)",
        *(f"{name}.md (comments or hidden text)" for name in "def"),
    ]


@pytest.mark.parametrize("fold", FOLDS)
def test_what_is_folded_stays_in_its_fold_with_its_footnote(tmp_path, fold):
    project = site_with(tmp_path, story="\n\n" + fold.format("zqfolded[^note]"))
    files = published(project)
    assert holding(SECRET, files) == holding("zqfolded", files) == {"en/a/index.html"}
    page = soup(project.site / "en/a/index.html")
    inside = words(page.select_one("#description details:not([open])").extract())
    assert ("zqfolded" in inside, SECRET in inside) == (True, True)
    assert not re.search(f"zqfolded|{SECRET}", str(page))


def test_marks_that_only_look_like_comments_stay(project):
    story = "Type `%%time` or `<!-- a -->`.\n\n```tex\n\\iffalse\n%% b\n```\n\n$50\\%$ and $7 % 2$"
    shown, run = project.prose(story)
    assert run.codes == []
    assert words(shown).startswith("Type %%time or <!-- a -->. \\iffalse %% b 50%")


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("Take 10\n% more.", "Take10%more."),
        ("% of pupils: 40", "%ofpupils:40"),
        ("%50 is half, and 5 % 2 is 1.", "%50ishalf,and5%2is1."),
        ("% right | Year\n---|---\n45 | 2020", "%rightYear452020"),
        ("$$\n50 % \\times 80\n$$", "50%×80"),
        ("$$x % 2 = 1\n$$", "x%2=1"),
        ("1. Run:\n\n       x %% 2 == y %% 3", "Run:x%%2==y%%3"),
        ("%%%%%%\n\nWords.\n\n%%%%%%", "Words."),
    ],
)
def test_a_per_cent_sign_starts_no_comment(story, shown):
    assert "".join(render(story).get_text().split()) == shown


@pytest.mark.parametrize(
    "style", ["color: rgba(255, 0, 0)", "color: rgb(0 0 0 / 0.5)", "color: #ff0000", "opacity: 0.9"]
)
def test_a_style_that_only_ends_in_zero_hides_nothing(style):
    assert words(render(f'<b style="{style}">Red</b>')) == "Red"


def test_hidden_html_that_runs_into_the_next_section_is_an_error(project):
    project.write("en/a.md", puzzle("So.\n\n<div hidden>", "\n# --explanation--\n\nTen.\n\n</div>"))
    run = project.build()
    assert (run.status, "a.md:9: error" in run.err, project.site.exists()) == (1, True, False)


def test_a_comment_may_hold_markers_and_open_fences(project):
    shown, run = project.prose("One.\n\n%%\n# --hints--\n\n```js\n%%\n\nTwo.")
    assert (words(shown), run.codes) == ("One. Two.", [])


def test_a_hidden_formula_still_defines_its_macros(project):
    shown, run = project.prose("<div hidden>\n\n$\\newcommand{\\n}{42}$\n\n</div>\n\nIt is $\\n$.")
    assert (words(shown), run.codes) == ("It is 42.", [])
