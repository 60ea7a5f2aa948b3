"""Compares what was laid out with what went in, since a layout engine can drop or clip text in silence."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure.boxes import TextBox

from rulepress.findings import Finding, Location
from rulepress.pdf.audit.direction import misordered_text
from rulepress.pdf.audit.glyphs import missing_glyphs
from rulepress.pdf.audit.overflow import stray_text
from rulepress.pdf.engine.boxes import StyleFor, audited_elements, excerpt, is_generated, text_boxes
from rulepress.pdf.engine.sourcemap import SourceMap


def audit_layout(document: Document, style_for: StyleFor, sources: SourceMap) -> list[Finding]:
    pages = [page._page_box for page in document.pages]
    texts = [text for page in pages for text in text_boxes(page)]
    elements = audited_elements(sources.root, style_for)
    return [
        *lost_text(elements, texts, sources),
        *stray_text(pages, set(elements), sources),
        *misordered_text(pages, texts, sources),
        *missing_glyphs(texts, document.font_config, sources),
    ]


_HINT = "a floated box, or one of a fixed height, is the usual cause: let the text flow"


def lost_text(elements: Iterable[Element], texts: Iterable[TextBox], sources: SourceMap) -> Iterator[Finding]:
    """One finding for each source line that lost anything."""
    laid_out: defaultdict[Element, list[str]] = defaultdict(list)
    for text in texts:
        if not is_generated(text):
            laid_out[text.element].append(text.text)
    losses: dict[Location, str] = {}
    for element in elements:
        typed = " ".join(filter(None, [element.text, *(child.tail for child in element)]))
        if missing := _first_missing(typed, "".join(laid_out[element])):
            losses.setdefault(sources.locate(element), missing)
    for location, missing in losses.items():
        yield Finding("text-lost", f"the layout dropped text, from {excerpt(missing)}", location, hint=_HINT)


def _first_missing(typed: str, printed: str) -> str:
    """The typed text from the first word that was not printed. Extra hyphens and repeats do no harm."""
    if _is_within(_squeezed(typed), _squeezed(printed)):
        return ""
    wanted, seen = [_letters(word) for word in typed.split()], _letters(printed)
    if _is_within("".join(wanted), seen):
        return ""
    position = 0
    for index, word in enumerate(wanted):
        if not seen.startswith(word, position):
            return " ".join(typed.split()[index:])
        position += len(word)
    return typed


def _is_within(letters: str, text: str) -> bool:
    """Whether the text has them all, in this order."""
    remaining = iter(text)
    return letters == text or all(letter in remaining for letter in letters)


def _squeezed(text: str) -> str:
    return "".join(text.split()).replace("\xad", "").replace("‐", "")


def _letters(text: str) -> str:
    """What is left whatever `text-transform` does: no case, no accents, nothing invisible."""
    plain = unicodedata.normalize("NFKD", _squeezed(text)).upper().casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) not in ("Mn", "Cf", "Cc", "Zs"))
