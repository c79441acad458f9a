"""The address of a puzzle's page and case, and its QR code."""

from functools import cache
from urllib.parse import quote, urlencode

import segno
from markupsafe import Markup

from generator.model.solved import Case
from generator.model.values import Value, plain

LONGEST_QUERY = 200  # with more, a code would be too fine for a phone to read


def address_of(base_url: str, language: str, slug: str, case: Case | None) -> str:
    """Returns a page's address. `cases/cases.js` reads the case from its query."""
    arguments = {} if case is None else case.arguments if case.n is None else {"n": case.n}
    query = urlencode(
        {name: _as_scripts_write(value) for name, value in arguments.items()}, safe=",/"
    )
    page = f"{base_url}{language}/{quote(slug)}/"
    return f"{page}?{query}" if 0 < len(query) <= LONGEST_QUERY else page


def _as_scripts_write(value: Value) -> str:
    if isinstance(value, tuple):
        return ",".join("" if item is None else _as_scripts_write(item) for item in value)
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return str(value).lower() if isinstance(value, bool) else plain(value)


@cache  # hundreds of packs share a few cases
def qr_code(address: str) -> Markup:
    """Returns an SVG in which each square is 0.6 mm, whatever the address's length."""
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(scale=0.6, unit="mm", svgclass="qr", lineclass=None))
