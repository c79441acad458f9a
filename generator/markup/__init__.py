"""A passage of contributors' Markdown becomes safe HTML.

Code, formulae and placeholders are swapped for tokens first, so that Markdown never sees their
insides, and swapped back after sanitising, so that the sanitiser need not allow their markup.
"""
