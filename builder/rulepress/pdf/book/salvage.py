"""Sets a chapter more simply when the layout engine fails on it."""

from rulepress.findings import Finding
from rulepress.render.printable import Printable

_ONE_COLUMN = (
    "section *, section *::before, section *::after { columns: auto !important;"
    " column-span: none !important; float: none !important; break-before: auto !important;"
    " break-after: auto !important; break-inside: auto !important }"
)
_NO_TABLES = (
    "table, caption, thead, tbody, tr { display: block !important } colgroup { display: none !important }"
    " th, td { display: inline !important } th::after, td::after { content: ' ' }"
)
_SETTINGS = {"in one column": _ONE_COLUMN, "in one column, with tables as lines": _ONE_COLUMN + _NO_TABLES}


def simpler_settings(printable: Printable) -> list[tuple[Printable, Finding]]:
    """Each is plainer than the last, and comes with the warning to give if it is used."""
    hint = "look at its pages; a very large table or unusual HTML is the likely cause"
    return [
        (
            printable.styled(css),
            Finding(
                "layout-simplified",
                f"the layout engine failed on this chapter, so it is set {how}",
                printable.location,
                "warning",
                hint=hint,
            ),
        )
        for how, css in _SETTINGS.items()
    ]
