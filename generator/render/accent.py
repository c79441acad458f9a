"""Keeps a site's own accent colour legible, on light paper and on dark."""

import colorsys
import re
from collections.abc import Iterable

Colour = tuple[float, ...]  # red, green and blue, from 0 to 1

LEAST_CONTRAST = 4.6  # WCAG asks 4.5 of text, and the colour is rounded afterwards
PAPER = re.compile(r"--(?:page|raised|sunken):\s*(#[0-9a-fA-F]{6})\b")
STEPS = 200


def accent_rules(accent: str, base_styles: str) -> str:
    papers = [_parsed(colour) for colour in PAPER.findall(base_styles)]
    light = _legible(_parsed(accent), [p for p in papers if _luminance(p) >= 0.2], towards=0)
    dark = _legible(_parsed(accent), [p for p in papers if _luminance(p) < 0.2], towards=1)
    return (
        f"\n:root {{ --accent: {light}; }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {dark}; }} }}\n"
    )


def _legible(colour: Colour, papers: Iterable[Colour], towards: int) -> str:
    """Returns the colour in the same hue, only as much darker or lighter as it needs to be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    levels = [_luminance(paper) + 0.05 for paper in papers]
    for step in range(STEPS + 1):
        colour = colorsys.hls_to_rgb(
            hue, lightness + (towards - lightness) * step / STEPS, saturation
        )
        own = _luminance(colour) + 0.05
        if all(max(own / level, level / own) >= LEAST_CONTRAST for level in levels):
            break
    return "#" + "".join(f"{round(255 * part):02x}" for part in colour)


def _parsed(colour: str) -> Colour:
    return tuple(part / 255 for part in bytes.fromhex(colour[1:]))


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
