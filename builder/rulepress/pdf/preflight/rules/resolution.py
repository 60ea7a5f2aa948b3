"""Images have enough pixels for the size at which they are placed."""

from collections.abc import Iterator

from rulepress.pdf.preflight.faults import Fault, Measure
from rulepress.pdf.preflight.submission import Submission

_HINT = "use an image with more pixels, or place it smaller"


def check(submission: Submission) -> Iterator[Fault]:
    least = submission.printer.least_dpi
    for page in submission.pages:
        for picture in sorted(page.marks.pictures, key=lambda picture: picture.dpi):
            if round(picture.dpi) < least:
                pixels = f" from {picture.width} x {picture.height} pixels"
                measure = Measure(f"{picture.dpi:.0f} dpi", f"{least} dpi", -picture.dpi, pixels)
                problem = f"an image is under {least} dpi at its placed size"
                yield Fault(
                    "low-resolution", page.number, problem, _HINT, submission.severity("least_dpi"), measure
                )
