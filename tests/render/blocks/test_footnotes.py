from support.markup import of_class, render, text


def test_a_note_of_several_blocks_stays_inside_its_sentence(tmp_path):
    body = render(tmp_path, '"Roll[^a]" now.\n\n[^a]: First.\n\n    - second\n    - third')
    (paragraph,) = body
    (note,) = of_class(paragraph, "footnote")
    assert text(note) == "First. second third"
    assert note.tail == "” now."


def test_on_a_card_a_note_goes_in_brackets(tmp_path):
    assert text(render(tmp_path, "Roll[^a] now.\n\n[^a]: twice", medium="card")) == "Roll (twice) now."


def test_a_line_break_in_the_source_does_not_break_the_note(tmp_path):
    (note,) = of_class(render(tmp_path, "Roll[^a].\n\n[^a]: One\n    two."), "footnote")
    assert note.text == "One two."
