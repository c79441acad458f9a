"""The plural rule that a new catalog gets."""

import contextlib
import gettext
import re

from babel.messages.plurals import get_plural

from generator.i18n.languages import base_language, locale_of

# Where GNU gettext's rule is not Babel's, which moreover changes from one version to the next.
GNU_RULES = {
    **dict.fromkeys(("ca", "es", "he", "it", "pt"), ("(n != 1)", 2)),
    **dict.fromkeys(("fr", "pt-BR"), ("(n > 1)", 2)),
    "ga": ("n==1 ? 0 : n==2 ? 1 : 2", 3),
    "lv": ("(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2)", 3),
}
EXAMPLES = 4
PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d{1,3})\s*;\s*plural\s*=([^;]*)")


def usual_rule(code: str) -> tuple[str, int]:
    """Returns a language's rule as gettext's expression in n, and its number of forms."""
    if known := GNU_RULES.get(code) or GNU_RULES.get(base_language(code)):
        return known
    plural = get_plural(locale_of(code))
    return plural.plural_expr, plural.num_plurals


def header_of(rule: str, count: int) -> str:
    return f"nplurals={count}; plural={rule};"


def examples(rule: str, count: int) -> list[str]:
    """Returns, for each form, the first numbers that take it."""
    form_of, numbers = gettext.c2py(rule), (*range(1_000), 10**6)
    taking = ([str(n) for n in numbers if form_of(n) == form] for form in range(count))
    return [", ".join(found[:EXAMPLES]) + (", …" if found[EXAMPLES:] else "") for found in taking]


def parse_rule(header: str) -> tuple[str, int] | None:
    """Returns the rule and the number of forms in a header, or None if it is not valid."""
    if found := PLURAL_FORMS.search(header):
        rule, count = found[2].strip(), int(found[1])
        with contextlib.suppress(ValueError, ArithmeticError):
            form_of = gettext.c2py(rule)
            if all(0 <= form_of(number) < count for number in range(200)):
                return rule, count
    return None
