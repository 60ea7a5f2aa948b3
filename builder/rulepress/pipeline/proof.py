"""The proof copy of a build."""

from concurrent.futures import Executor

from rulepress.game.game import Game
from rulepress.pdf.proof import print_proof
from rulepress.pipeline.jobs import Product
from rulepress.pipeline.options import PROOF
from rulepress.render.printable import RenderOptions
from rulepress.render.proof import Reporter, render_proof


def make_proof(game: Game, options: RenderOptions, report_with: Reporter, pool: Executor) -> Product:
    printed = print_proof(render_proof(game, options, report_with), pool)
    return Product(
        part=PROOF, path="proof.pdf", data=printed.data, pages=printed.pages, findings=printed.findings
    )
