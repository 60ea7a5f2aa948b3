"""An entry under `cards`."""

from pydantic import Field

from rulepress.source.schema.base import Names, SizeSpec, Spec
from rulepress.source.yaml_tree import Scalar


class DeckSpec(Spec):
    title: Scalar | None = None
    size: SizeSpec | None = None
    source: Scalar | None = Field(None, alias="from")
    where: Scalar | None = None
    copies: Scalar | None = None
    subtitle: Scalar | None = None
    stats: Names | None = None
    text: Scalar | None = None
