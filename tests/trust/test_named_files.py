"""Wherever a game can name a file, one outside its folder is refused, unread, with a finding."""

import pytest

import rulepress
from rulepress.cli.findings import print_findings
from rulepress.pipeline.build import checked
from rulepress.pipeline.options import BuildOptions
from support.games import write_files
from support.strangers import MARKER, svg

SETTINGS = "format: 1\ntitle: Test\n"
CHAPTER = {"chapters/1.md": "# One\n"}
# The file that names another on its last line, its text, and the ending of the file that it names.
NAMERS = {
    "image": ("chapters/1.md", "# One\n\n![a](<@>)", "jpg"),
    "raw image": ("chapters/1.md", '# One\n\n<img src="@">', "jpg"),
    "cover": ("game.yaml", SETTINGS + "cover: @", "jpg"),
    "credits": ("game.yaml", SETTINGS + 'credits: "![a](<@>)"', "svg"),
    "font": ("game.yaml", SETTINGS + "theme: {fonts: {body: '@'}}", "ttf"),
    "profile": ("game.yaml", SETTINGS + "print: {colour: cmyk, profile: '@'}", "icc"),
    "cards' profile": ("game.yaml", SETTINGS + "print: {cards: {colour: cmyk, profile: '@'}}", "icc"),
    "chapter": ("game.yaml", SETTINGS + "chapters: [1.md, '@']", "md"),
    "rows": ("rules/a.yaml", "tables:\n  t:\n    columns: [name]\n    rows: @", "csv"),
    "workbook": ("rules/a.yaml", "tables:\n  t:\n    columns: [name]\n    rows: @", "xlsx"),
    "card back": ("rules/a.yaml", "cards:\n  c:\n    text: Go.\n    back: @", "jpg"),
    "css url": ("styles/a.css", "@media screen {\n  p { background: url('@') } }", "jpg"),
    "css image-set": ("styles/a.css", "p {\n  background: image-set('@' 1x) }", "jpg"),
    "css import": ("styles/a.css", "/* Mine. */\n@import '@';", "css"),
    "css font": ("styles/a.css", "@font-face { font-family: Unused;\n  src: url('@') }", "ttf"),
    "svg image": ("art/used.svg", svg('<image xlink:href="@"/>'), "jpg"),
    "svg use": ("art/used.svg", svg('<use href="@#a"/>'), "svg"),
    "svg paint": ("art/used.svg", svg("<path fill=\"url('@#a')\"/>"), "svg"),
    "svg style": ("art/used.svg", svg("<style>@import '@';</style>"), "css"),
}
ROUTES = {
    "parent": "../../game-private/a.{}",
    "absolute": "PRIVATE/a.{}",
    "linked file": "../link.{}",
    "linked folder": "../door/a.{}",
    "file": "FILE_URL/a.{}",
    "web": "WEB_URL/a.{}",
}


def findings(game):
    return checked(rulepress.load(game), BuildOptions()).findings


def shown(found, capsys):
    print_findings(found)
    return capsys.readouterr().out


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("namer", NAMERS)
def test_an_address_that_leads_out_is_an_error_at_its_line(bait, capsys, namer, route):
    name, text, ending = NAMERS[namer]
    address = ROUTES[route].format(ending).removeprefix("" if "/" in name else "../")
    before, _, after = text.rpartition("@")
    files = {"reference.md": "![a](art/used.svg)", "art/used.svg": svg(), name: before + address + after}
    game = bait.game(CHAPTER | files, {f"link.{ending}": f"a.{ending}", "door": "."})
    found = findings(game)
    is_at_the_link = (namer, route) == ("chapter", "linked file")
    file, line = (address, 1) if is_at_the_link else (name, text.count("\n") + 1)
    [finding] = (each for each in found if each.location.file == game / file)
    assert (finding.severity, finding.location.line) == ("error", line)
    is_url = route in ("file", "web")
    assert finding.code in ("outside-game", "refused-url", *(("missing-image",) if is_url else ()))
    assert MARKER not in shown(found, capsys)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("game.yaml", "a.yaml"),
        ("errata.yaml", "a.yaml"),
        ("reference.md", "a.md"),
        ("chapters/2.md", "a.md"),
        ("rules/a.yaml", "a.yaml"),
        ("characters/a.yaml", "a.yaml"),
        ("styles/a.css", "a.css"),
        ("fonts/a.ttf", "a.ttf"),
        *((folder, ".") for folder in ("chapters/more", "rules", "characters", "styles", "fonts")),
    ],
)
def test_a_link_where_a_file_is_looked_for_is_reported_and_never_quoted(bait, capsys, link, target):
    settings = SETTINGS + "chapters: [1.md]\ntheme: {fonts: {body: Source Sans 3}}"
    game = bait.game(CHAPTER | {"game.yaml": settings, "templates/a.html": ""}, {link: target})
    found = findings(game)
    assert ("outside-game", game / link) in [(each.code, each.location.file) for each in found]
    assert MARKER not in shown(found, capsys)


def test_links_within_the_game_are_followed(bait):
    files = {"chapters/1.md": "# One\n\n![a](pictures/a.svg)", "art/a.svg": svg(), "art/a.css": "p {}"}
    game = bait.game(files | {"styles/b.css": "p { background: url(../pictures/a.svg) }"})
    (game / "pictures").symlink_to("art")
    (game / "styles/a.css").symlink_to("../art/a.css")
    (game.parent / "alias").symlink_to(game)
    assert findings(game) == findings(game.parent / "alias") == ()


@pytest.mark.parametrize("route", ROUTES)
def test_plain_markdown_is_held_to_its_folder(bait, capsys, route):
    text = f"# One\n\n![a](<{ROUTES[route].format('jpg')}>)"
    game = bait.game({"text/1.md": text}, {"link.jpg": "a.jpg", "door": ".", "2.md": "a.md"})
    (game / "game.yaml").unlink()
    found = findings(game)
    places = {(each.location.file.name, each.location.line) for each in found}
    assert places == {("1.md", 3), ("2.md", 1), ("door", 1)}
    assert {each.code for each in found} <= {"outside-game", "missing-image"}
    assert MARKER not in shown(found, capsys)


def test_a_cover_that_is_no_picture_is_not_published(bait):
    game = bait.game(CHAPTER | {"game.yaml": SETTINGS + "cover: .git/config"})
    write_files(game, {".git/config": "password"})
    assert [(each.code, each.location.line) for each in findings(game)] == [("missing-image", 3)]
