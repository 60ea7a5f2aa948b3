"""Sets Hebrew, Arabic and their kin from right to left, in a finished HTML document."""

import re
from dataclasses import dataclass, field
from html import unescape

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
RTL_LETTER = re.compile(f"[{_RTL}]")
_RTL_LANGUAGES = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "syr", "ug", "ur", "yi")
_LANGUAGE = re.compile(r'<html lang="([^"]*)"')
# Scripts and styles count as one tag, and so does a title, which cannot hold marks.
_TAG = re.compile(
    r"(<(?:script|style|title|textarea)\b.*?</(?:script|style|title|textarea)>|<[^<>]*>)", re.DOTALL
)
_NAME = re.compile(r"<(/?)(\w*)")
_INLINE = {
    "a",
    "abbr",
    "b",
    "cite",
    "code",
    "em",
    "i",
    "kbd",
    "mark",
    "q",
    "s",
    "small",
    "span",
    "strong",
    "u",
}
_TURNED = {"body", "p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "blockquote", "table", "pre"}
_HOLDERS = {*_TURNED, *_INLINE, "html", "div", "li", "dd", "dt", "td", "th", "figure", "figcaption"}
# The classes of what rulepress itself puts in a line, each of which is a phrase apart.
LABEL_CLASS = re.compile(
    r"\b(?:label|value|word|number|kind|title|name|term|run-in|locator|footnote|page-ref)\b"
)
_WORD = re.compile(r"\b[^\W\d]{2,}\b")
# Dice, sums and signed numbers, with any Latin words next to them. A hyphen after a letter is no sign.
_TERM = r"\(?[0-9A-Za-z]++(?:[.,][0-9]++)*+%?"
_FORMULA = re.compile(
    rf"(?<![&#0-9A-Za-z])(?:(?<!\w)[-+−±])?(?!\(){_TERM}"
    rf"(?:\)? ?[-+−–×*/=] ?{_TERM}|(?<=[A-Za-z]) (?!\(){_TERM}| (?=[A-Za-z]){_TERM})*+\+?"
)
_SPACE_IN_A_SUM = re.compile(r"(?<=[0-9)]) (?=[-+−×*/] [0-9(])|(?<=[0-9)].[-+−×*/]) (?=[0-9(])")
_ISOLATE, _END_ISOLATE = "\u2066", "\u2069"


@dataclass
class _Holder:
    """An element. `start` is the index of its opening tag, and the counts are of words inside it."""

    name: str
    start: int
    parent: "_Holder | None"
    rtl_words: int = 0
    ltr_words: int = 0
    is_rtl: bool = False
    runs: list[list[int]] = field(default_factory=list)


def is_right_to_left(language: str) -> bool:
    first, *rest = language.lower().split("-")
    return (first in _RTL_LANGUAGES and "latn" not in rest) or "arab" in rest


def with_direction(html: str) -> str:
    """The page follows its language or most of its words, and a block in the other script is turned round."""
    language = _LANGUAGE.search(html, 0, 200)
    if not language or not (is_right_to_left(language[1]) or RTL_LETTER.search(html)):
        return html
    pieces = _TAG.split(html)
    for holder in _holders(pieces):
        tag, inherited = pieces[holder.start], bool(holder.parent and holder.parent.is_rtl)
        if typed := re.search(r' dir="(?i:(rtl)|ltr)"', tag):
            holder.is_rtl = bool(typed[1])
        elif holder.name == "body" and is_right_to_left(language[1]):
            holder.is_rtl = True
        else:
            holder.is_rtl = _direction(holder, inherited, holder.name in _TURNED or ' dir="' in tag)
        # Not on the root, where it would make WeasyPrint start each chapter on a left-hand page.
        if not typed and holder.is_rtl != inherited:
            bare = re.sub(r' dir="\w*"', "", tag[:-1])
            pieces[holder.start] = f'{bare} dir="{"rtl" if holder.is_rtl else "ltr"}">'
        for run in holder.runs:
            if holder.is_rtl or any(RTL_LETTER.search(pieces[index]) for index in run):
                _isolate_formulas(pieces, run)
    return "".join(pieces)


def _direction(holder: _Holder, inherited: bool, may_turn: bool) -> bool:
    if not may_turn:
        return inherited
    if inherited:  # A few Latin words are names or labels.
        return holder.name != "pre" and holder.ltr_words <= 2 * max(holder.rtl_words, 1)
    return holder.rtl_words > holder.ltr_words


def _holders(pieces: list[str]) -> list[_Holder]:
    """In the order in which they open. Text and tags take turns among the pieces."""
    holders = [_Holder("", 0, None)]
    stack, run = holders[:], list[int]()
    for index in range(1, len(pieces), 2):
        closes, name = _NAME.findall(pieces[index])[0]
        if name not in _INLINE or _stands_apart(pieces[index]):
            run = []
        if closes and name == stack[-1].name and len(stack) > 1:
            run = [] if _stands_apart(pieces[stack.pop().start]) else run
        elif not closes and name in _HOLDERS:
            holders.append(_Holder(name, index, stack[-1]))
            stack.append(holders[-1])
        if not run:
            stack[-1].runs.append(run)
        run.append(index + 1)
        for word in _WORD.findall(unescape(pieces[index + 1])):
            is_rtl = bool(RTL_LETTER.match(word))
            for holder in stack:
                holder.rtl_words += is_rtl
                holder.ltr_words += not is_rtl
    return holders[1:]


def _stands_apart(tag: str) -> bool:
    classes = tag.partition(' class="')[2].partition('"')[0]
    return ' dir="' in tag or bool(LABEL_CLASS.search(classes))


def _isolate_formulas(pieces: list[str], run: list[int]) -> None:
    """Unicode's isolates keep `2d6+1` and `−2` in their own order, even across emphasis."""
    marks: list[tuple[int, str]] = []
    for match in _FORMULA.finditer("".join(pieces[index] for index in run)):
        if re.search("[0-9]", match[0]) and not match[0].isdecimal():
            closes = match[0].count("(") > match[0].count(")") and match.string.startswith(")", match.end())
            opens = match[0].count("(") < match[0].count(")") and match.string.endswith("(", 0, match.start())
            marks += [(match.start() - opens, _ISOLATE), (match.end() + closes, _END_ISOLATE)]
    marks.reverse()
    offset = 0
    for index in run:
        text, parts, done = pieces[index], [], 0
        # At a tag, an opening mark goes with the text after it and a closing one with the text before.
        while marks and marks[-1][0] - offset < len(text) + (marks[-1][1] == _END_ISOLATE):
            at, mark = marks.pop()
            parts += [text[done : at - offset], mark]
            done = at - offset
        # Split over two lines, a sum could be read either way.
        pieces[index] = _SPACE_IN_A_SUM.sub("\u00a0", "".join([*parts, text[done:]]))
        offset += len(text)
