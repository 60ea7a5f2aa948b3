"""markdown-it rules for `{{ }}`, claims, mentions and `{.class}`, and a state that keeps offsets."""

import re

from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# An expression runs to the first brace that is not inside a string. The bounds keep a stray opener cheap.
_EXPRESSION = r"""(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'|[^{}]){0,4000}+"""
COMPUTED = re.compile(rf"\{{\{{({_EXPRESSION})\}}\}}")
CLAIMED = re.compile(rf"\{{ ?=({_EXPRESSION})\}}")
MENTION = re.compile(r"\[\[([^\[\]]{1,300})\]\](?![({]|\[[^\[^])")
_STRAY = re.compile(r"(\{\{|\{=)")
_CLASSES = re.compile(r"\{((?:\s*\.[\w-]+)+)\s*\}")


class PositionedState(StateInline):
    """Stamps each token with its offset in the source, which markdown-it does not keep."""

    def pushPending(self) -> Token:
        token = super().pushPending()
        token.meta["at"] = max(self.src.rfind(token.content, 0, self.pos), 0)
        return token

    def push(self, ttype: str, tag: str, nesting: int) -> Token:
        token = super().push(ttype, tag, nesting)  # type: ignore[arg-type]
        token.meta["at"] = self.pos
        return token


def _take(state: StateInline, silent: bool, kind: str, match: re.Match[str]) -> bool:
    if not silent:
        state.push(kind, "", 0).meta.update(span=match.span(1), end=match.end())
    state.pos = match.end()
    return True


def braces(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "{":
        return False
    if match := COMPUTED.match(state.src, state.pos, state.posMax):
        return _take(state, silent, "computed", match)
    if match := _STRAY.match(state.src, state.pos, state.posMax):
        return _take(state, silent, "stray", match)
    after_image = not state.pending and state.tokens and state.tokens[-1].type == "image"
    if after_image and not silent and (match := _CLASSES.match(state.src, state.pos, state.posMax)):
        state.tokens[-1].meta["classes"] = tuple(match[1].replace(".", " ").split())
        state.pos = match.end()
        return True
    return False


def mention(state: StateInline, silent: bool) -> bool:
    match = MENTION.match(state.src, state.pos, state.posMax)
    return bool(match and _take(state, silent, "mention", match))


def claim(state: StateInline, silent: bool) -> bool:
    # While a link's label is being measured, the brackets of a claim inside it must not count as a link.
    if silent or state.src[state.pos] != "[":
        return False
    start, limit = state.pos, state.posMax
    label_end = parseLinkLabel(state, start)
    match = CLAIMED.match(state.src, label_end + 1, limit) if label_end >= 0 else None
    if not match:
        return False
    state.push("claim_open", "", 1).meta.update(span=match.span(1), label=(start + 1, label_end))
    state.pos, state.posMax = start + 1, label_end
    state.md.inline.tokenize(state)
    state.push("claim_close", "", -1)
    state.pos, state.posMax = match.end(), limit
    return True
