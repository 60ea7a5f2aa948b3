"""The jobs that a worker does for the book. They stand apart so that a worker imports nothing that renders."""

from dataclasses import replace

from rulepress.outputs.book.pdf.forecast import Forecast
from rulepress.pdf.printed import Segment
from rulepress.pdf.system import require_libraries
from rulepress.render.printable import Printable

_SAMPLE = f'<section class="chapter"><p>{"Rehearsal <b>of</b> <i>a</i> paragraph. " * 8}</p></section>'


def lay_out_segment(printable: Printable, forecast: Forecast | None = None) -> Segment:
    """The result depends only on the arguments and the files that they name, never on its place in the book."""
    require_libraries()
    # Imported late, so that the process which only binds the segments never loads WeasyPrint.
    from rulepress.outputs.book.pdf.typesetting import typeset

    return typeset(printable, forecast)


def forecast_tightening(likeness: Printable) -> Forecast | None:
    """How a segment will probably be closed up, judged by a document of about its length."""
    require_libraries()
    from rulepress.outputs.book.pdf.typesetting import first_tightening

    return first_tightening(likeness)


def rehearse(blank: Printable) -> None:
    """A worker's first layout takes 0.2 s longer, to read the styles, the fonts and the rules for hyphens."""
    lay_out_segment(replace(blank, html=blank.html.replace("</body>", f"{_SAMPLE}</body>")))
