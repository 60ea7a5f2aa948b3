"""Keeps the results of earlier builds, by the content of everything that went into them."""
