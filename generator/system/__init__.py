"""Plumbing that knows nothing of puzzles: files, child processes, the cache and Jinja."""
