"""`make bench`: Cocco against Hugo, on the same files. docs/performance.md gives the method."""
