"""Contributors' Markdown, TeX and code become safe HTML.

Python-Markdown, with `extensions/`, makes one tree of a whole file. In it a *piece* (code, a
formula, a placeholder or a drawing) is an element that holds only its source, so that Markdown
never sees its inside and the sanitiser need not allow its markup. `prose.py` is the way in.
"""
