"""Prints the proof. Findings are stamped on the finished pages, so those of the layout are marked as well."""

from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial

from rulepress.pdf.book.printing import print_book
from rulepress.pdf.printed import Printed
from rulepress.pdf.proof.stamping import stamp
from rulepress.render.proof import ProofPlan

__all__ = ["print_proof"]


def print_proof(plan: ProofPlan, pool: Executor) -> Printed:
    # What is copied from another PDF is not read until the book is saved.
    with ExitStack() as open_files:
        return print_book(plan.book, pool, partial(stamp, plan=plan, pool=pool, open_files=open_files))
