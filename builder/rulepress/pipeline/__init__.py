"""What to build, in which processes, and where it goes."""
