"""Plain Markdown for tests of the checks that need no mark-up."""

import rulepress


def report(folder, text):
    file = folder / "book.md"
    file.write_text(text + "\n", encoding="utf-8")
    return rulepress.check(rulepress.load(file))


def faults(folder, text):
    """Each finding as (code, line, found, expected)."""
    return [(f.code, f.location.line, f.found, f.expected) for f in report(folder, text).findings]


def pipes(*rows):
    """A pipe table from rows such as "d6|Result". The first is the header."""
    lines = [f"| {row.replace('|', ' | ')} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * (rows[0].count("|") + 1), *lines[1:]]) + "\n\n"


def rolled(header, keys):
    """A table of two columns, from keys such as "1-2;3;4-6"."""
    return pipes(f"{header}|Find", *(f"{key}|a thing" for key in keys.split(";")))


def html(*rows):
    """An HTML table with one row to a line. A cell may begin with its own tag."""
    cells = ("".join(c if c.startswith("<t") else f"<td>{c}</td>" for c in row.split("|")) for row in rows)
    return "\n".join(["<table>", *(f"<tr>{row}</tr>" for row in cells), "</table>\n\n"])
