"""The translator's tools: starting a language, accepting its files and checking them."""
