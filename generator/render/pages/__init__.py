"""A module for each kind of page. Each lists its `Page`s, and the renderer makes them."""
