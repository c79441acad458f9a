"""The nouns that the steps of a build hand to one another, and their problems."""
