"""`theme` in game.yaml."""

from rulepress.source.schema.base import Colour, Names, Spec
from rulepress.source.yaml_tree import Scalar


class ColoursSpec(Spec):
    ink: Colour | None = None
    muted: Colour | None = None
    accent: Colour | None = None
    accent_2: Colour | None = None
    rule: Colour | None = None
    tint: Colour | None = None
    paper: Colour | None = None


class FontsSpec(Spec):
    body: Names = []
    heading: Names = []
    display: Names = []
    ui: Names = []
    code: Names = []


class ThemeSpec(Spec):
    shorthand = "name"
    name: Scalar | None = None
    colours: ColoursSpec = ColoursSpec.model_construct()
    fonts: FontsSpec = FontsSpec.model_construct()
