"""A site's own accent colour, on light paper and on dark."""

import re

from generator.render.accent import accent_rules

PAPERS = (
    ":root { --page: #ffffff; } @media (prefers-color-scheme: dark) { :root { --page: #000000; } }"
)


def on_light_and_dark(accent):
    light, dark = accent_rules(accent, PAPERS).split("prefers-color-scheme: dark")
    return [bytes.fromhex(re.search(r"--accent: #(\w{6})", rule)[1]) for rule in (light, dark)]


# By WCAG's formula, the greys with a contrast of 4.5 end at #767676 on white, and start at #757575
# on black. Those with 5 end at #6f6f6f, and start at #7c7c7c.
def test_a_dark_accent_is_lightened_on_dark_paper_only_as_far_as_it_needs():
    light, dark = on_light_and_dark("#222222")
    assert light.hex() == "222222"
    assert all(0x75 <= part < 0x7C for part in dark)


def test_a_pale_accent_is_darkened_on_light_paper_only_as_far_as_it_needs():
    light, dark = on_light_and_dark("#dddddd")
    assert all(0x6F < part <= 0x76 for part in light)
    assert dark.hex() == "dddddd"


def test_an_accent_keeps_its_hue():
    _, (red, green, blue) = on_light_and_dark("#000080")
    assert blue > red == green > 0
