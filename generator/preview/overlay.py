"""What the preview adds to the site's pages, and shows where the site has none."""

from urllib.parse import quote

from generator.desk.pages import PREFIX, render_template
from generator.preview.session import Latest


def with_preview(html: bytes, latest: Latest, path: str = "") -> bytes:
    """Adds the reload scripts, the choice of a day, the link to the review, and any errors."""
    errors = [problem for problem in latest.problems if problem.severity == "error"]
    paths = latest.theme.paths if latest.theme else {}
    code, _, within = path.partition("/")
    slug = within.partition("/")[0]
    puzzles = latest.site.puzzles if latest.site else ()
    has_desk = any(p.slug == slug and p.source.language != code for p in puzzles)
    addition = render_template(
        "preview/overlay.html",
        errors=errors,
        warnings=len(latest.problems) - len(errors),
        path="" if latest.day else path,  # only the whole site's pages are shown early
        day=latest.day,
        days=latest.days,
        stamp=latest.stamp_of(path),
        scripts={
            name: path
            for name, path in paths.items()
            if name.endswith(".js") and name.encode() in html
        },
        desk=quote(f"{code}/{slug}") if has_desk else "",
    ).encode()
    page, end, rest = html.rpartition(b"</body>")
    return page + addition + end + rest if end else html + addition


def nothing_here(day: str) -> bytes:
    return render_template("preview/nothing.html", day=day, home=root_of(day)).encode()


def root_of(day: str) -> str:
    """Returns where the site is served as of a day, or with no day where all of it is."""
    return f"{PREFIX}/day/{day}/" if day else "/"
