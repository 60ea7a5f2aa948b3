"""A press file is not encrypted."""

from collections.abc import Iterator

from rulepress.pdf.preflight.faults import Fault
from rulepress.pdf.preflight.proof import Proof

ENCRYPTED = Fault("encrypted-pdf", None, "the file is encrypted", "export it with no password or permissions")


def check(proof: Proof) -> Iterator[Fault]:
    if proof.pdf.is_encrypted:
        yield ENCRYPTED
