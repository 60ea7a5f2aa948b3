"""YAML, CSV and Markdown to the model, keeping positions."""
