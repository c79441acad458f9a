"""Languages, their messages, and the state of each translation."""
