"""The keys that each YAML file may hold."""
