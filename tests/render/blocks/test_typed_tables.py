from support.markup import cells, of_class, render, text


def test_ragged_rows_lose_no_cell(tmp_path):
    body = render(tmp_path, "| A | B |\n|-|-|\n| 1 | 2 | 3 |\n| 4 |")
    assert cells(body) == [["A", "B", ""], ["1", "2", "3"], ["4", "", ""]]


def test_a_blank_header_is_hidden(tmp_path):
    assert cells(render(tmp_path, "| | |\n|-|-|\n| a | b |")) == [["a", "b"]]


def test_spans_and_the_caption_are_kept(tmp_path):
    rows = "<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d"
    body = render(tmp_path, f"<table><caption>Spans</caption>{rows}</table>")
    assert text(of_class(body, "table-title")[0]) == "Spans"
    assert cells(body) == [["a", "b"], ["c", "d"]]
    assert [(td.get("rowspan"), td.get("colspan")) for td in body.iter("td")][:2] == [
        ("2", None),
        (None, "2"),
    ]


def test_a_typed_table_is_printed_in_place_of_the_rules_table_and_is_its_rows_home(tmp_path):
    rules = "tables:\n  gear:\n    columns: {name: Item, cost: Cost}\n    rows: [[Rope, 2]]\n"
    body = render(
        tmp_path, "[[Rope]]\n\n::: table gear\n| Item |\n|-|\n| Rope |\n:::", {"rules/a.yaml": rules}
    )
    assert cells(body) == [["Item"], ["Rope"]]
    assert body.find(".//a").get("href") == "#" + body.find(".//td").get("id")


def test_a_cell_left_blank_is_computed(tmp_path):
    rules = "tables:\n  t:\n    columns: {a: A, b: {title: B, formula: a * 3}}\n    rows: {a: 1..2}\n"
    body = render(tmp_path, "::: table t\n| A | B |\n|-|-|\n| 1 | 3 |\n| 2 | |\n:::", {"rules/a.yaml": rules})
    assert cells(body)[1:] == [["1", "3"], ["2", "6"]]


def test_a_very_long_word_breaks_and_does_not_widen_the_table(tmp_path):
    body = render(tmp_path, f"| A | B |\n|-|-|\n| 1 | https://example.org/{'a' * 300} |")
    assert not of_class(body, "wide")
    assert len(of_class(body, "anywhere")) == 1
