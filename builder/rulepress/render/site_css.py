"""Stylesheets for the site: what they name is copied along, and nothing may point anywhere else."""

import posixpath
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import url2pathname

import tinycss2
from tinycss2.ast import FunctionBlock, Node, StringToken

from rulepress.render.addresses import game_asset
from rulepress.render.stylesheets import Stylesheet, is_inside, read_css
from rulepress.resources import bundled

STYLESHEET = "assets/site.css"
# Functions in which a plain string is an address.
_ADDRESS_FUNCTIONS = {"url", "src", "image", "image-set", "-webkit-image-set"}
_MEDIA = {".avif", ".gif", ".jpeg", ".jpg", ".otf", ".png", ".svg", ".ttf", ".webp", ".woff", ".woff2"}
_NOWHERE = "data:,"
_DEEPEST = 40


class SiteStyles:
    """Joins stylesheets into one. `files` gathers its fonts and images, by their place in the site."""

    def __init__(self, game_folder: Path) -> None:
        self._folder = game_folder
        self._imported: set[Path] = set()
        self.files: dict[str, Path] = {}

    def joined(self, sheets: Iterable[Stylesheet]) -> str:
        rules = [pair for sheet in sheets for pair in self._rules(sheet)]
        used = tinycss2.serialize(rule for rule, _ in rules if not font_family(rule)).casefold()
        kept = ((rule, sheet) for rule, sheet in rules if font_family(rule) in used)
        return "".join(self._rewritten(rule, sheet) + "\n" for rule, sheet in kept)

    def _rules(self, source: Stylesheet) -> Iterator[tuple[Node, Path]]:
        """With each `@import` replaced by what it names."""
        sheet = source if isinstance(source, Path) else self._folder / "game.yaml"
        if sheet.resolve() in self._imported:
            return
        self._imported.add(sheet.resolve())
        for rule in tinycss2.parse_stylesheet(read_css(source), skip_comments=True, skip_whitespace=True):
            if rule.type == "at-rule" and rule.lower_at_keyword == "import":
                file = self._find(_first_address(rule.prelude), sheet)
                yield from self._rules(file) if file and file.suffix == ".css" else ()
            elif rule.type != "error":
                yield rule, sheet

    def _rewritten(self, rule: Node, sheet: Path) -> str:
        for tokens in (rule.prelude, rule.content or []):
            self._rewrite(tokens, sheet, 0)
        return str(rule.serialize())

    def _rewrite(self, tokens: list[Node], sheet: Path, depth: int, in_address: bool = False) -> None:
        if depth > _DEEPEST:
            tokens.clear()
        for number, token in enumerate(tokens):
            if token.type == "url":
                tokens[number] = FunctionBlock(0, 0, "url", [self._address(token.value, sheet)])
            elif token.type == "string" and in_address:
                tokens[number] = self._address(token.value, sheet)
            elif token.type == "function":
                if in_address and token.lower_name == "var":
                    tokens[number] = self._address("", sheet)  # It could hold any address.
                self._rewrite(token.arguments, sheet, depth + 1, token.lower_name in _ADDRESS_FUNCTIONS)
            elif token.type.endswith(" block"):
                self._rewrite(token.content, sheet, depth + 1)

    def _address(self, typed: str, sheet: Path) -> StringToken:
        address = typed if typed.startswith(("data:", "#")) else _NOWHERE
        file = self._find(typed, sheet)
        if file and file.suffix.lower() in _MEDIA:
            address = self._link(file) + "".join(typed.partition("#")[1:])
        return StringToken(0, 0, address, f'"{tinycss2.serializer.serialize_string_value(address)}"')

    def _link(self, file: Path) -> str:
        place = self._place(file)
        self.files |= {place: file, **self._licences(file)}
        return quote(posixpath.relpath(place, posixpath.dirname(STYLESHEET)))

    def _find(self, typed: str, sheet: Path) -> Path | None:
        """Beside the stylesheet or, failing that, in the game folder."""
        try:
            parts = urlsplit(typed)
        except ValueError:
            return None
        if parts.scheme not in ("", "file") or parts.netloc:
            return None
        relative = (start / unquote(parts.path).lstrip("/") for start in (sheet.parent, self._folder))
        for file in [Path(url2pathname(parts.path))] if parts.scheme else relative:
            if is_inside(file, self._folder) or is_inside(file, bundled("styles")):
                return file.resolve()
        return None

    def _licences(self, file: Path) -> dict[str, Path]:
        """A bundled font must travel with its licence."""
        beside = file.parent.glob("*.txt") if is_inside(file, bundled("styles")) else ()
        return {self._place(licence): licence for licence in beside}

    def _place(self, file: Path) -> str:
        if is_inside(file, bundled("styles")):
            return "assets/" + file.relative_to(bundled("styles").resolve()).as_posix()
        return game_asset(file, self._folder)


def _first_address(tokens: list[Node]) -> str:
    for token in tokens:
        if token.type in ("url", "string"):
            return str(token.value)
        if token.type == "function":
            return _first_address(token.arguments)
    return ""


def font_family(rule: Node) -> str:
    """The family that a `@font-face` rule defines; empty for any other rule."""
    if rule.type != "at-rule" or rule.lower_at_keyword != "font-face":
        return ""
    for each in tinycss2.parse_blocks_contents(rule.content or []):
        if each.type == "declaration" and each.lower_name == "font-family":
            return str(tinycss2.serialize(each.value)).strip(" \"'").casefold()
    return ""
