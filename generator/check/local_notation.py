"""Brings what schools and keyboards write in their own way to one spelling."""

import re
import unicodedata

LOCAL_NAMES = {
    "gcd": "gcf hcf mcd mdc ggt ggd pgcd nwd nsd nzd sgd syt lnko cmmdc ebob fpb ưcln нсд нод μκδ "
    "最大公約数 最大公约数 最大公因数 최대공약수",
    "lcm": "mcm mmc kgv ppcm nww nsn nzs mgm pyj lkkt cmmmc ekok kpk bcnn нск нок εκπ "
    "最小公倍数 최소공배수",
    "sin": "sen",
    "tan": "tg",
    "cot": "ctg cotg",
    "arcsin": "arcsen",
    "arctan": "arctg",
    "max": "máx",
    "min": "mín",
}
FUNCTIONS = {
    name: usual for usual, names in LOCAL_NAMES.items() for name in (usual, *names.split())
}
ANY_NAME = "|".join(FUNCTIONS)
FUNCTION = re.compile(
    rf"\\(?:operatorname|mathrm|text)\s*\{{\s*({ANY_NAME})\s*\}}"
    rf"|(?:\\|(?<![^\W\d_]))({ANY_NAME})(?![^\W\d_])",
    re.IGNORECASE,
)
DOTTED_NAME = re.compile(r"(?<![^\W\d_])[^\W\d_](?:\.[^\W\d_]){2,3}\.?")  # as "m.c.m." is
# Signs that mean the same, as they show on the page.
SAME_SIGNS = str.maketrans("–—−‐*∗·⋅÷⩽≦⩾≧’", "----××××/≤≤≥≥'")
# Signs and letters that look the same on the page, whichever keyboard typed them.
LOOKALIKES = str.maketrans("–—−‐’аеорсхіАВЕКМНОРСТХІ", "----'aeopcxiABEKMHOPCTXI")
# As East Asian keyboards type them. Those that TeX would take for commands are left.
FULL_WIDTH = re.compile("[！（-？Ａ-［］ａ-ｚ｜]+")
RAISED = re.compile("[⁰¹²³⁴-⁹ⁿ⁺⁻]+")
LOWERED = re.compile("[₀-₉]+")
DEGREES = re.compile(r"\^\s*+(?:\\circ(?![a-z])|\{\s*+\\circ\s*+\})")
RECURRING = re.compile(r"(\.\d{0,20}?)(\d{1,9}?)\2{2,}+ *+…")
LEADING_PERCENT = re.compile(r"(?<![\w)}\\ ])( *+\\?%) *+(\d++)")  # Turkish has "%50"


def with_usual_names(tex: str) -> str:
    return FUNCTION.sub(_usual_name, DOTTED_NAME.sub(_without_dots, tex))


def with_usual_characters(tex: str) -> str:
    tex = FULL_WIDTH.sub(plain_form, tex)
    tex = RAISED.sub(lambda found: f"^{{{plain_form(found)}}}", tex)
    tex = LOWERED.sub(lambda found: f"_{{{plain_form(found)}}}", tex)
    return LEADING_PERCENT.sub(r"\2\1", DEGREES.sub("°", tex))


def with_period_marked(text: str) -> str:
    """Writes 0.8333… as 0.8(3)…, however often its period is written out."""
    return RECURRING.sub(r"\1(\2)…", text)


def plain_form(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0])


def _usual_name(found: re.Match[str]) -> str:
    name = (found[1] or found[2]).lower()
    return f" {FUNCTIONS.get(name, name)} "


def _without_dots(found: re.Match[str]) -> str:
    name = found[0].replace(".", "")
    return name if name.lower() in FUNCTIONS else found[0]
