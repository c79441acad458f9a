"""Files, locks, child processes and the cache: all that differs by platform."""
