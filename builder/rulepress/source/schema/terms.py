"""An entry under `terms`."""

from rulepress.source.schema.base import Names, Spec
from rulepress.source.yaml_tree import Scalar


class TermSpec(Spec):
    shorthand = "meaning"
    meaning: Scalar
    avoid: Names = []
