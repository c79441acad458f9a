"""Compares the numbers of a text with those of its translation.

`reading` finds them, with the `words` of the language, and `context` says where each one stands.
`pairing` strikes out those that agree, and `judging` says which of the rest are faults.
"""
