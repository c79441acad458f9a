"""Cocco: a static site generator for puzzle pages."""

__version__ = "0.2.0"
