"""What the adapter relies on in WeasyPrint beyond its public API. If an upgrade breaks one, mend that module."""

import inspect
import logging
from io import BytesIO

import pikepdf
import pytest
import weasyprint
import weasyprint.layout.page
from PIL import Image
from weasyprint import css, document, draw, images, stacking
from weasyprint.css.properties import Dimension
from weasyprint.draw import text
from weasyprint.formatting_structure import boxes
from weasyprint.layout import LayoutContext, background, block, inline, table
from weasyprint.pdf.stream import Stream
from weasyprint.text import line_break

from rulepress.pdf.engine import column_trials, fonts, log, pictures, text_layer, variables
from rulepress.pdf.engine import log as runaway
from rulepress.pdf.engine.early_stop import stopping_early
from rulepress.pdf.engine.filling import trials
from rulepress.pdf.engine.layout import lay_out
from support.printables import printable, printed

COLUMNS = "<main style='columns: 2'><p>" + "ferry tide " * 60


def spy(monkeypatch, owner, name):
    """The arguments of each call, by position and by name."""
    calls, original = [], getattr(owner, name)

    def watched(*arguments, **named):
        calls.append((arguments, named))
        return original(*arguments, **named)

    monkeypatch.setattr(owner, name, watched)
    return calls


def unaided(folder, body):
    """WeasyPrint's own PDF of the page, with none of our patches."""
    return weasyprint.HTML(string=printable(folder, body).html, base_url=f"{folder.as_uri()}/").write_pdf()


def logged(folder, body):
    messages = []
    with log.recording(messages):
        unaided(folder, body)
    return messages


def first(folder, body, kind, css=""):
    page = lay_out(printable(folder, body, css)).document.pages[0]
    return next(box for box in page._page_box.descendants(placeholders=True) if isinstance(box, kind))


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (weasyprint.Document._render, "html font_config counter_style color_profiles options"),
        (weasyprint.Document._build_layout_context, "html font_config counter_style color_profiles options"),
        (weasyprint.Page.paint, "self stream scale"),
        (images.RasterImage, "pillow_image image_id image_data filename cache orientation options"),
        (images.RasterImage.get_intrinsic_size, "self resolution font_size"),
        (images.RasterImage.draw, "self stream concrete_width concrete_height style"),
        (images.RasterImage.get_x_object, "self interpolate dpi_ratio"),
        (text.draw_first_line, "stream textbox text_overflow block_ellipsis matrix"),
        (LayoutContext.overflows_page, "self bottom_space position_y"),
        (
            block.block_box_layout,
            "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes fixed_boxes"
            " adjoining_margins first_letter_style first_line_style discard max_lines",
        ),
        (Stream.add_image, "self image interpolate ratio"),
        (Stream.add_group, "self x y width height"),
        (Stream.marked, "self box tag"),
        (Stream.artifact, "self"),
        (css.find_style_attributes, "tree presentational_hints base_url"),
        (
            document.get_all_computed_styles,
            "html user_stylesheets presentational_hints font_config counter_style color_profiles"
            " page_rules layers target_collector forms",
        ),
        (css.ComputedStyle.__missing__, "self key"),
        (boxes.ParentBox.page_values, "self"),
        (inline.resolve_percentages, "box containing_block"),
        (inline.split_first_line, "text style context max_width justification_spacing is_line_start minimum"),
        (line_break.Layout.setup, "self style"),
        (inline.strut, "style"),
        (block.resolve_percentages, "box containing_block"),
        (table.resolve_percentages, "box containing_block"),
        (boxes.Box.is_in_normal_flow, "self"),
        (css.StyleFor.__call__, "self element pseudo_type"),
        (css.StyleFor, "html sheets presentational_hints font_config target_collector"),
        (css.StyleFor._page_type_match, "page_selector_type page_type"),
        (weasyprint.layout.page.set_page_type_computed_styles, "page_type html style_for"),
        (
            inline.get_next_linebox,
            "context linebox position_y bottom_space skip_stack containing_block absolute_boxes fixed_boxes"
            " first_letter_style first_line_style",
        ),
        (inline._adjust_line_height, "box"),
        (line_break.Layout.reactivate, "self style"),
        (
            line_break.first_line_metrics,
            "first_line text layout resume_at space_collapse style hyphenated hyphenation_character",
        ),
        (background.layout_box_backgrounds, "page box get_image_from_uri layout_children style"),
        (draw.draw_border, "stream box"),
        (draw.draw_outline, "stream box"),
        (stacking._dispatch, "box page child_contexts blocks floats blocks_and_cells"),
        (
            css.ComputedStyle,
            "parent_style cascaded pseudo_type root_style base_url font_config initial_page_sizes",
        ),
        (
            block.columns_layout,
            "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes"
            " fixed_boxes adjoining_margins first_letter_style first_line_style",
        ),
    ],
    ids=lambda value: getattr(value, "__qualname__", ""),
)
def test_what_we_call_or_replace_takes_the_same_parameters(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters.split()


def test_runaway_hears_of_each_new_page_by_its_number(tmp_path, caplog):
    caplog.set_level(logging.INFO, "weasyprint.progress")
    unaided(tmp_path, "<p>a<p style='break-before: page'>b")
    heard = [(each.name, each.args) for each in caplog.records if each.msg == runaway._NEW_PAGE]
    assert heard == [("weasyprint.progress", (1,)), ("weasyprint.progress", (2,))]


def test_log_learns_the_stylesheet_and_position_of_bad_css(tmp_path):
    (tmp_path / "a.css").write_text("\n\np { colour: red }")
    [message] = logged(tmp_path, '<link rel="stylesheet" href="a.css">')
    assert message.stylesheet == (tmp_path / "a.css").as_uri()
    assert log._POSITION.search(message.text).groups() == ("3", "5")


def test_log_learns_which_letter_no_font_has(tmp_path):
    assert {each.missing_letter for each in logged(tmp_path, "\U0010fffc")} == {"\U0010fffc"}


@pytest.mark.parametrize("content", ["no picture", '<svg xmlns="http://www.w3.org/2000/svg"/>'])
def test_log_learns_which_picture_could_not_be_loaded_or_drawn(tmp_path, monkeypatch, content):
    monkeypatch.setattr("weasyprint.svg.SVG.draw", lambda *_: 1 / 0)
    (tmp_path / "a.svg").write_text(content)
    assert [each.image for each in logged(tmp_path, '<img src="a.svg">')] == [(tmp_path / "a.svg").as_uri()]


@pytest.mark.parametrize("start", log._IGNORED)
def test_each_message_that_log_ignores_is_still_sent(tmp_path, caplog, start):
    unaided(tmp_path, '<link rel="stylesheet" href="gone.css">a')
    assert any(message.startswith(start) for message in caplog.messages)


def test_pictures_stand_in_for_weasyprints_own(tmp_path, monkeypatch):
    Image.new("RGB", (30, 45)).save(tmp_path / "a.png")
    calls = spy(monkeypatch, pictures._PlacedPicture, "get_x_object")
    printed(tmp_path, '<img src="a.png">')
    assert len(calls) == 1


def test_pictures_can_tell_a_group_from_a_page(tmp_path, monkeypatch):
    Image.new("RGB", (30, 45)).save(tmp_path / "a.png")
    calls = spy(monkeypatch, pictures._PlacedPicture, "draw")
    printed(tmp_path, '<img src="a.png"><img src="a.png" style="opacity: 0.5">')
    assert ["BBox" in stream.extra for (_, stream, *_), _ in calls] == [False, True]


def test_text_layer_hears_of_every_line_and_every_glyph(tmp_path, monkeypatch):
    monkeypatch.setattr(text_layer.Pen, "draw", lambda *_: None)
    lines = spy(monkeypatch, text_layer._TextLayer, "draw_line")
    glyphs = spy(monkeypatch, text_layer._CodeTable, "__setitem__")
    printed(tmp_path, "<p>noon<p>on")
    assert [box.text for (_, _, box, *_), _ in lines] == ["noon", "on"]
    assert "".join(letter for (_, _, letter), _ in glyphs) == "noonon"


def test_text_layer_finds_the_operators_and_the_font_that_it_rewrites(tmp_path):
    css = 'p { font-feature-settings: "smcp", "c2sc"; letter-spacing: 2px }'
    with pikepdf.open(BytesIO(printed(tmp_path, "<p>Ee", css).data)) as pdf:
        content = pdf.pages[0].Contents.read_bytes()
        [(_, font)] = pdf.pages[0].Resources.Font.items()
        assert isinstance(font.DescendantFonts[0].CIDToGIDMap, pikepdf.Stream)
    assert b"2.000000 Tc" in content
    assert b"<fffe>" in content


def test_column_trials_can_tell_a_trial_from_a_column_that_is_kept(tmp_path, monkeypatch):
    calls = spy(monkeypatch, column_trials._Columns, "set_block")
    lay_out(printable(tmp_path, COLUMNS))
    margins = [each[9] for each, named in calls if each[2].is_column and named]
    assert [each is None for each in margins] == [False] * (len(margins) - 2) + [True] * 2
    assert len(margins) > 2


def test_column_trials_hear_of_what_did_not_fit(tmp_path, monkeypatch):
    calls = spy(monkeypatch, column_trials, "_Trial")
    lay_out(printable(tmp_path, COLUMNS))
    assert any(0 < nearest_miss <= 16 for (_, _, nearest_miss, *_), _ in calls)


def test_fonts_are_copied_into_the_folder_that_we_give(tmp_path):
    fonts = lay_out(printable(tmp_path, "a")).document.font_config
    assert fonts.faces
    assert all(face.file.parent.name.startswith("rulepress-fonts-") for face in fonts.faces)


def test_a_positioned_box_lies_behind_a_placeholder(tmp_path):
    body = first(tmp_path, "<p style='position: absolute'>a", boxes.BlockBox).children[0]
    [placeholder] = body.children
    assert not isinstance(placeholder, boxes.Box)
    assert isinstance(placeholder._box, boxes.BlockBox)


def test_justified_text_says_how_far_it_was_stretched(tmp_path):
    assert first(tmp_path, COLUMNS, boxes.TextBox, "p { text-align: justify }").justification_spacing > 0


def test_generated_text_is_named_after_its_pseudo_element(tmp_path):
    css = "span { float: footnote } p::before { content: 'a' }"
    page = first(tmp_path, "<p>b<span>c</span><ol><li>d", boxes.PageBox, css)
    kinds = {box.element_tag.partition("::")[2] for box in page.descendants(True) if box.element_tag}
    assert kinds == {"", "before", "marker", "footnote-call", "footnote-marker"}


def test_a_line_height_is_a_number_or_pixels(tmp_path):
    assert first(tmp_path, "<p>a", boxes.LineBox, "p { line-height: 1.5 }").style["line_height"] == 1.5
    height = first(tmp_path, "<p>a", boxes.LineBox, "p { line-height: 12pt }").style["line_height"]
    assert height == Dimension(16, "px")


@pytest.mark.parametrize(("counter", "counts"), [("pages", True), ("page", False)])
def test_a_margin_that_counts_pages_shows_it_in_its_style(tmp_path, counter, counts):
    css = f"@page {{ @top-left {{ content: counter({counter}) }} }}"
    [page] = lay_out(printable(tmp_path, "a", css)).pages
    assert page.prepare_for_binding(()).counts_pages is counts


def test_a_pages_background_is_a_list_of_layers_that_is_sized_to_the_trim(tmp_path):
    Image.new("RGB", (2, 1)).save(tmp_path / "paper.png")
    css = "@page { size: 200px 100px; margin: 0; bleed: 10px; background: url(paper.png) 0 0 / cover no-repeat fixed }"
    [page] = weasyprint.HTML(string=f"<style>{css}</style>", base_url=f"{tmp_path.as_uri()}/").render().pages
    [layer] = page._page_box.background.layers
    assert isinstance(page._page_box.background.layers, list)
    assert (layer.size, layer.position, layer.repeat) == ((200, 100), (0, 0), ("no-repeat", "no-repeat"))
    assert (tuple(layer.painting_area), layer.positioning_area) == ((-10, -10, 220, 120), (0, 0, 200, 100))


@pytest.mark.parametrize(
    ("function", "names"),
    [
        (block._in_flow_layout, "context box index child new_children"),
        (inline.get_next_linebox, "context linebox position_y bottom_space skip_stack containing_block"),
        (inline.split_inline_box, "context box position_x max_x bottom_space skip_stack containing_block"),
        (inline.split_text_box, "context box available_width skip is_line_start"),
        (inline.text_align, "context line available_width last"),
        (inline.atomic_box, "context box position_x skip_stack containing_block absolute_boxes fixed_boxes"),
    ],
)
def test_the_grid_and_justification_know_the_arguments_of_what_sets_a_line(function, names):
    assert " ".join(inspect.signature(function).parameters).startswith(names)


def test_a_line_is_filled_and_aligned_through_the_modules_own_names(tmp_path, monkeypatch):
    names = ("get_next_linebox", "split_inline_box", "split_text_box", "text_align")
    calls = [spy(monkeypatch, inline, name) for name in names]
    blocks = spy(monkeypatch, block, "_in_flow_layout")
    unaided(tmp_path, "<p>ferry")
    assert all([*calls, blocks])
    assert calls[1][0][0][-2:] == (None, None)  # The styles of the first letter and the first line.


def test_each_page_is_set_by_one_call_that_filling_can_repeat(tmp_path, monkeypatch):
    calls = spy(monkeypatch, weasyprint.layout.page, "block_level_layout")
    blocks = spy(monkeypatch, block, "block_level_layout")
    unaided(tmp_path, "<p>ferry<p style='break-before: page'>tide")

    roots = [arguments for arguments, _ in calls if arguments[1].is_for_root_element]
    assert [(each[2], each[3], len(each)) for each in roots] == [(0, None, 9), (0, {0: {1: None}}, 9)]
    assert "p" in {arguments[1].element_tag for arguments, _ in blocks}
    context = roots[0][0]
    assert context.current_footnote_area.page.height > 0
    assert context.page_maker[0][-1]["content_changed"] is False
    for name in (*trials._STATE, "_excluded_shapes", "report_footnote"):
        assert hasattr(context, name)


def test_a_copy_of_a_box_keeps_attributes_of_ours(tmp_path):
    box = first(tmp_path, "<p>ferry", boxes.BlockBox)
    box.place = 7
    assert box.copy().place == box.copy_with_children([]).place == box.deepcopy().place == 7


def test_fonts_are_cut_by_our_own_subsetter(tmp_path, monkeypatch):
    calls = spy(monkeypatch, fonts, "glyph_subset")
    printed(tmp_path, "<p>noon")
    assert len(calls) == 1


def test_variables_are_parsed_once_for_each_of_their_values(tmp_path, monkeypatch):
    calls = spy(monkeypatch, variables, "_solve")
    body = '<p id="a">a<p id="b">b<p id="c" style="--gap: 30px">c'
    css = "body { --gap: 10px } #a, #b, #c { margin: 0 0 0 var(--gap) }"
    page = lay_out(printable(tmp_path, body, css)).document.pages[0]._page_box
    paragraphs = [box for box in page.descendants() if type(box) is boxes.BlockBox and box.element_tag == "p"]
    assert [box.margin_left for box in paragraphs] == [10, 10, 30]
    assert [name for (_, _, name, _), _ in calls].count("margin-left") == 2


def test_pages_are_made_one_at_a_time_so_that_a_layout_can_stop(tmp_path):
    seen = []

    def is_last(place, marks):
        seen.append(marks[0])
        return place == 1

    with stopping_early(is_last):
        unaided(tmp_path, "".join(f"<p data-src={n} style='break-after: page'>tide" for n in range(5)))
    assert seen == [0, 1]


@pytest.mark.parametrize("css", ["color: color()", "--gap: calc(1pt+2pt); padding: var(--gap)"])
def test_faulty_css_is_still_needed_for_values_that_weasyprint_fails_on(tmp_path, css):
    with pytest.raises((KeyError, ValueError)):
        unaided(tmp_path, f"<p style='{css}'>a")
