import pytest

from support.pdfs import Pdf
from support.printables import printed, summary

COLUMNS = "body { columns: 2; column-gap: 20px; column-fill: auto } p { margin: 0 }"
LONG_WORD = "m" * 24


def words(prefix, count):
    return " ".join(f"{prefix}{number}x" for number in range(count))


def test_floated_boxes_are_reported_exactly_when_the_pdf_lacks_their_words(tmp_path):
    losses = 0
    for before in range(20, 170, 15):
        texts = {1: words("a", before), 2: words("b", 40), 3: words("c", 30)}
        body = "".join(f'<p data-src="{line}">{text}</p>' for line, text in texts.items())
        result = printed(tmp_path, body, COLUMNS + '[data-src="2"] { float: right; width: 80px }')
        seen = Pdf(result.data).text
        lost = [line for line, text in texts.items() if any(word not in seen for word in text.split())]
        assert [each.location.line for each in result.findings if each.code == "text-lost"] == lost
        losses += len(lost)
    assert losses


def test_lost_text_is_quoted_from_its_first_missing_word(tmp_path):
    result = printed(tmp_path, '<p data-src="4">one<br>two<br>three<br>four', "p { max-lines: 2 }")
    assert "three" not in Pdf(result.data).text
    assert summary(result) == [("text-lost", "chapter.md", 4)]
    assert '"three four"' in result.findings[0].message
    assert result.findings[0].severity == "error"


def test_cells_beyond_a_fixed_table_are_lost(tmp_path):
    body = '<table><tr><td>a<tr><td>b<td data-src="6">surplus</table>'
    result = printed(tmp_path, body, "table { table-layout: fixed; width: 100px }")
    assert "surplus" not in Pdf(result.data).text
    assert ("text-lost", "chapter.md", 6) in summary(result)


@pytest.mark.parametrize(
    ("text", "css", "happening", "severity"),
    [
        (words("a", 300), "p { display: inline-block }", "off the page", "error"),
        (LONG_WORD * 2, "", "off the page", "error"),
        ("gone", "p { position: absolute; left: -200px }", "off the page", "error"),
        ("gone", "p { transform: translate(0, 400px) }", "off the page", "error"),
        (words("a", 40), "p { height: 32px; overflow: hidden }", "cut off", "error"),
        (LONG_WORD, "p { width: 90px; overflow: hidden; text-overflow: ellipsis }", "cut off", "error"),
        (LONG_WORD, COLUMNS, "into the next", "error"),
        (words("a", 30), COLUMNS + "p { width: 300px }", "into the next", "error"),
        (LONG_WORD, "@page { margin-right: 200px }", "into the margin", "warning"),
    ],
    ids=lambda value: value[:30],
)
def test_stray_text(tmp_path, text, css, happening, severity):
    result = printed(tmp_path, f'<p data-src="5"><em>{text}</em></p><div>{words("z", 150)}</div>', css)
    assert summary(result) == [("text-off-page", "chapter.md", 5)]
    assert happening in result.findings[0].message
    assert result.findings[0].severity == severity


def test_text_that_leaves_its_cell(tmp_path):
    body = f'<table><tr><td data-src="2">{LONG_WORD}<td data-src="3">next</table>'
    result = printed(tmp_path, body, "table { table-layout: fixed; width: 300px }")
    assert summary(result) == [("text-off-page", "chapter.md", 2)]


@pytest.mark.parametrize(("cells", "css", "cut"), [(1, COLUMNS, False), (3, "", True)])
def test_a_wide_table_is_one_warning(tmp_path, cells, css, cut):
    row = "<tr>" + f'<td data-src="9">{LONG_WORD}' * cells
    result = printed(tmp_path, f'<table data-src="8">{row * 3}</table>', css)
    assert summary(result) == [("table-too-wide", "chapter.md", 8)]
    assert result.findings[0].severity == "warning"
    assert ("cut off" in result.findings[0].message) == cut


@pytest.mark.parametrize(
    ("body", "css"),
    [
        ("<p>" + "internationalisation well-considered " * 40, COLUMNS + "p { hyphens: auto }"),
        ("<p>" + "extra&shy;ordi&shy;nary " * 60, COLUMNS + "p { text-align: justify }"),
        ("<p>" + "internationalisation " * 40, COLUMNS + 'p { hyphens: auto; hyphenate-character: "-" }'),
        ("<p>Straße, ıslak ﬁord, ΐ<p lang=tr>istanbul", "p { text-transform: uppercase }"),
        ("<p>office affliction fjord", "p { text-transform: capitalize; font-variant: small-caps }"),
        ("<table><thead><tr><th>Head<tbody>" + "<tr><td>row" * 60 + "</table>", COLUMNS),
        (f"<p>call<span>{words('n', 20)}</span> after", COLUMNS + "span { float: footnote }"),
        ("<h1>Shown</h1><p>text", "h1 { position: running(h) } @page { @top-left { content: element(h) } }"),
        ("<h1><em>Never shown</em></h1><p>text", "h1 { position: running(head) }"),
        ("<div><p>hidden</p></div><p>a<!-- note -->b<script>c</script>", "div { display: none }"),
        (f"<p data-unaudited><em>{words('a', 40)}</em>", "p { height: 16px; overflow: hidden }"),
        ("<ol><li>one<li>two</ol>", "li::after { content: ' more' }"),
        ("<p>“Initial letter", "p::first-letter { font-size: 2em } p::first-line { color: red }"),
        ("<p>tight", "p { line-height: 1; overflow: hidden }"),
        ("<p>hung in the margin", "p { margin-left: -15px }"),
        (
            "<p>" + words("a", 6),
            "p { position: absolute; top: 99px; left: 270px; width: 180px; transform: rotate(90deg) }",
        ),
        ("<pre>a\tb\n  c</pre><p>1&#8239;000&nbsp;m&#8203;x", "pre { font: inherit }"),
        ('<svg width="50" height="20"><title>t</title><text y="10">drawn</text></svg>', ""),
        (
            "<textarea>typed</textarea><select><option>a<option>b</select>",
            "::before { display: none }",
        ),
        ("<div><p>a</p>loose<p>b</p></div>", "div { display: flex }"),
        ("<div><p>a</p>loose<p>b</p></div>", "div { display: grid; grid-template-columns: 1fr 1fr }"),
    ],
    ids=lambda value: value[-30:],
)
def test_no_false_alarm(tmp_path, body, css):
    assert printed(tmp_path, body, css).findings == ()


@pytest.mark.parametrize("letter", ["א", "\U00013000", "\U0010fffd"])
def test_a_letter_that_the_fonts_lack_is_named_once_whether_or_not_the_machine_has_it(tmp_path, letter):
    result = printed(tmp_path, f'<p data-src="1">Łódź<p data-src="2">a {letter}<p data-src="3">{letter}')
    assert summary(result) == [("missing-glyph", "chapter.md", 2)]
    assert f"U+{ord(letter):04X}" in result.findings[0].message
    assert result.findings[0].severity == "warning"


def test_a_letter_missing_from_a_drawing(tmp_path):
    body = '<svg data-src="7" width="50" height="20"><text y="10">\U0010fffd</text></svg>'
    assert summary(printed(tmp_path, body)) == [("missing-glyph", "chapter.md", 7)]


def test_a_font_of_the_machine_is_named_once(tmp_path):
    result = printed(tmp_path, '<p data-src="1">one<p data-src="2">two', "p { font-family: Georgia }")
    assert summary(result) == [("missing-font", "chapter.md", 1)]
