"""Editions: one source, and a shorter or different book."""

import html
import re

import pytest

import rulepress
from rulepress.checks.coverage import coverage
from rulepress.outputs.cards.html import render_cards
from rulepress.outputs.sheets.program import sheet_program
from rulepress.outputs.sheets.web.everyone import book_characters
from rulepress.render.printable import RenderOptions
from support.builds import rebuild
from support.commands import run
from support.games import edit, places, write_files, write_game
from support.node import run_node
from support.previews import served

FILES = {
    "game.yaml": """
        format: 1
        title: Harbour
        subtitle: The whole tide
        theme: classic
        page: {size: a5, columns: 1}
        editions:
          short:
            title: Harbour in Brief
            subtitle:
            theme: {colours: {accent: "#123456"}}
            page: {size: a4}
            chapters: [1-playing]
            omit:
              sections: [Storms]
              cards: [gear]
              sheets: [foe]
              characters: [bo]
        """,
    "chapters/1-playing.md": """
        # Playing

        Spend Grit. Mind [the weather](#storms), [[Gales]], [[#boats]], [[Rope]]
        and [the rest](2-boats.md). Then [[Resting]].

        ::: if edition == "short"
        A taste of {{ edition }}.
        :::

        ::: if edition == none
        Everything is here.
        :::

        ## Storms

        <!-- rulepress-ignore term-drift: a name -->
        The Pluck brings Wrack.

        ### Gales

        They blow at {{ gale }}.

        ## Resting

        Sleep.
        """,
    "chapters/2-boats.md": "# Small Craft {#boats}\n\n::: table gear\n:::\n",
    "rules/all.yaml": """
        values: {gale: 8, spare: 1}
        tables:
          gear: {columns: [name, cost], rows: [[Rope, 2]]}
        sheets:
          hero:
            fields: {name: text}
            derived: {luck: 3 if edition == "short" else 5}
          foe:
            fields: {name: text}
        cards:
          gear: {from: gear}
          heroes: {from: hero}
        terms:
          Grit: {meaning: What you spend., avoid: [Pluck]}
          Wrack: What a storm leaves.
        """,
    "characters/al.yaml": "sheet: hero\nname: Alma\n",
    "characters/bo.yaml": "sheet: hero\nname: Boris\n",
}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "harbour", FILES)


def site_text(folder, page):
    text = (folder / "site" / page).read_text(encoding="utf-8")
    main = re.search(r"<main.*</main>", text, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub("<[^>]+>", "", main)).split())


def built_site(game, **options):
    result = rulepress.build(rulepress.load(game, **options), game.parent / "out", only=["site"], jobs=1)
    assert result.report.findings == ()
    return result.folder


def test_an_editions_keys_are_laid_over_the_games(game):
    settings = rulepress.load(game, edition="short").settings
    assert (settings.title, settings.subtitle) == ("Harbour in Brief", "")
    assert (settings.theme.name.text, settings.theme.colours) == ("classic", {"accent": "#123456"})
    assert (round(settings.page.size.width), settings.page.columns) == (595, 1)


def test_links_to_cut_passages_point_to_the_full_book(game):
    folder = built_site(game, edition="short")
    text = site_text(folder, "playing.html")
    assert folder.name == "harbour-short"
    for words in ("the weather", "Gales", "Small Craft", "Rope", "the rest"):
        assert f"{words} (see the full book)" in text
    assert "Then Resting. A taste of short. Resting Sleep." in text
    assert [file.name for file in (folder / "site/sheets").glob("*.html")] == ["hero.html"]
    glossary = site_text(folder, "glossary.html")
    assert ("Grit" in glossary, "Wrack" in glossary) == (True, False)
    assert "Rope" not in site_text(folder, "book-index.html")


def test_the_full_book_keeps_everything(game):
    text = site_text(built_site(game), "playing.html")
    assert "Everything is here. Storms" in text
    assert "full book" not in text


@pytest.mark.parametrize(
    ("language", "pointer"),
    [("de", "siehe Vollversion"), ("fr", "voir le livre complet"), ("es", "véase el libro completo")],
)
def test_the_pointer_is_in_the_editions_language(game, language, pointer):
    edit(game / "game.yaml", "    subtitle:\n", f"    language: {language}\n")
    assert f"Gales ({pointer})" in site_text(built_site(game, edition="short"), "playing.html")


def test_a_missing_format_is_reported_at_the_top_of_the_file_in_an_edition_too(game):
    edit(game / "game.yaml", "format: 1\n", "")
    found = rulepress.check(rulepress.load(game, edition="short")).findings
    assert [(each.code, each.location.line) for each in found] == [("missing-key", 1)]


def test_omitted_decks_and_characters_get_no_cards(game):
    short = rulepress.load(game, edition="short")
    assert [each.title for each in short.own_characters] == ["Alma"]
    assert [len(deck.faces) for deck in render_cards(short, RenderOptions()).decks] == [1]


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        ("", ["Alma", "Cy"]),
        ("characters: []", ["Alma", "Boris", "Cy"]),
        ("characters: [al]", ["Boris", "Cy"]),
    ],
)
@pytest.mark.parametrize(
    "secret",
    [
        "## Storms\n\n::: character bo\n:::\n",
        "## Storms\n\n## Calm\n\n:::: if edition == none\n::: character bo\n:::\n::::\n",
    ],
)
def test_a_character_who_is_cut_from_the_book_is_left_out_unless_the_edition_chooses(
    game, secret, listed, kept
):
    chapter = f"# Playing\n\n::: character al\n:::\n\n{secret}"
    write_files(game, {"chapters/1-playing.md": chapter, "characters/cy.yaml": "sheet: hero\nname: Cy\n"})
    edit(game / "game.yaml", "characters: [bo]", listed)
    short = rulepress.load(game, edition="short")
    assert [each.title for each in short.own_characters] == kept
    assert [title for title, _ in book_characters(short, short.rules.sheets["hero"])] == kept


@pytest.mark.parametrize("cut", ["[Storms, Glossary]", "[Playing]"])
def test_the_glossary_goes_if_it_is_omitted_or_empty(game, cut):
    write_files(
        game, {"more.md": "# More\n\nSee [[term:Wrack|it]].\n" if "Glossary" in cut else "# More\n\nNo.\n"}
    )
    edit(game / "game.yaml", "[Storms]", cut)
    edit(game / "game.yaml", "[1-playing]", "[1-playing, more.md]")
    assert not (built_site(game, edition="short") / "site/glossary.html").exists()


def test_coverage_does_not_miss_rules_that_are_cut(game):
    assert [rule.name for rule in coverage(rulepress.load(game, edition="short")).unprinted] == ["spare"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("title: Harbour in Brief", "titel: Harbour in Brief", "unknown-key"),
        ("{size: a4}", "{size: huge}", "bad-value"),
        ("[1-playing]", "[1-playing, lost]", "missing-file"),
        ("[Storms]", "[Stroms]", "unknown-name"),
        ("[gear]", "[geer]", "unknown-name"),
        ("[foe]", "{foe: 1}", "bad-value"),
        ("[bo]", "[bob]", "unknown-name"),
    ],
)
def test_a_fault_in_an_edition_is_found_at_its_line(game, old, new, code):
    line = edit(game / "game.yaml", old, new)
    [finding] = rulepress.check(rulepress.load(game, edition="short")).findings
    assert (finding.code, finding.location.line) == (code, line)
    assert run("check", game, "--edition", "short").returncode == 1
    assert places(game) == []


def test_a_link_that_leads_nowhere_in_either_book_is_a_fault(game):
    line = edit(game / "chapters/1-playing.md", "A taste", "[A](#nowhere) taste")
    [finding] = rulepress.check(rulepress.load(game, edition="short")).findings
    assert (finding.code, finding.location.line) == ("broken-link", line)


def test_a_chapter_that_only_an_edition_lists_is_not_unlisted(tmp_path):
    settings = "format: 1\ntitle: T\nchapters: [a]\neditions: {short: {chapters: [b]}}\n"
    chapters = {f"chapters/{name}.md": f"# {name}\n" for name in "abc"}
    game = write_game(tmp_path, {"game.yaml": settings, **chapters})
    assert places(game) == [("unlisted-chapter", "chapters/c.md", 1)]


@pytest.mark.parametrize("command", ["check", "build"])
def test_an_unknown_edition_gets_a_suggestion(game, command):
    result = run(command, game, "--edition", "shrot", cwd=game)
    assert result.returncode == 2
    assert re.search(r'no edition called "shrot".*did you mean.*short', result.stderr)


@pytest.mark.parametrize("rule", ["values: {edition: 2}", "formulas: {edition: 1 + 1}"])
def test_a_games_own_edition_wins(tmp_path, rule):
    settings = "format: 1\ntitle: T\neditions: {short: }\n"
    files = {"game.yaml": settings, "rules/a.yaml": rule, "chapters/a.md": "# A\n\n[2]{= edition}\n"}
    report = rulepress.check(rulepress.load(write_game(tmp_path, files), edition="short"))
    assert (report.findings, report.checked) == ((), 1)


def test_the_cache_keeps_editions_apart(game):
    for edition in (None, "short", None, "short"):
        folder = rebuild(game, game.parent / "out", only=["site"], edition=edition).folder
        assert folder.name == ("harbour-short" if edition else "harbour")
        assert ("A taste" in site_text(folder, "playing.html")) == bool(edition)


def test_an_edition_of_a_supplement(game):
    settings = "format: 1\ntitle: Reefs\nextends: harbour\neditions: {brief: {omit: {sections: Resting}}}\n"
    chapter = "# Reefs\n\nSee [[Resting]] and [[Gales]].\n\n## Resting\n\nNever.\n"
    reefs = write_game(game.parent / "reefs", {"game.yaml": settings, "chapters/a.md": chapter})
    game.rename(reefs / "harbour")
    text = site_text(built_site(reefs, edition="brief"), "reefs.html")
    assert "See Resting (see the full book) and Gales" in text
    assert text.count("full book") == 1


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "luck"), [(None, "5"), ("short", "3")])
def test_a_sheets_script_sees_the_edition(game, edition, luck):
    loaded = rulepress.load(game, edition=edition)
    program = sheet_program(loaded, loaded.rules.sheets["hero"])
    assert run_node(f"{program}console.log(JSON.stringify(RulepressSheet.compute({{}}).values.luck))") == luck


@pytest.mark.slow
def test_serve_shows_an_edition(game):
    with served(game, "--edition", "short") as server:
        assert "A taste" in server.text("/playing.html")


def test_the_glossary_keeps_terms_wherever_they_are_printed(tmp_path):
    used = ["Keel", "Mast", "Oar", "Prow", "Reef", "Sail", "Tide", "Wake"]
    files = {
        "game.yaml": "format: 1\ntitle: T\neditions:\n  short: {omit: {sections: [Cut]}}\n",
        "chapters/1.md": """
            # One

            | a | b |
            |-|-|
            | Keel | Mast |

            ::: note Oar
            A note.[^1]
            :::

            [^1]: Prow

            ::: table gear
            :::

            ::: character al
            :::

            ## Cut

            ::: table loot
            :::
            """,
        "rules/a.yaml": f"""
            tables:
              gear:
                note: Mind the Reef.
                columns: {{name: Name, text: Sail, secret: {{hidden: true}}}}
                rows: [[Rope, Holds in a *Tide*., Hull]]
              loot: {{columns: [name], rows: [Bilge]}}
            sheets:
              hero: {{fields: {{name: text, fear: text}}}}
            terms: {{{", ".join(f"{name}: A word." for name in [*used, "Hull", "Bilge"])}}}
            """,
        "characters/al.yaml": "sheet: hero\nname: Al\nfear: The Wake\n",
    }
    short = rulepress.load(write_game(tmp_path, files), edition="short")
    assert (short.findings, [term.name for term in short.glossary.terms]) == ((), used)
