"""The model of a game: what the author wrote, and the values that follow from it."""
