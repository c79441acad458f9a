"""Finds where a translation departs from its source."""
