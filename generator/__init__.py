"""Cocco: a static site generator for puzzle pages."""

__version__ = "0.1.0"
