"""HTML as PDF. Importing this package alone does not load WeasyPrint."""
