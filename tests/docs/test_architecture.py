"""The recipes of architecture.md, followed in a copy of the project."""

import json
import os
import shutil
import subprocess
import sys

from support.games import write_files
from support.instructions import follow
from support.manual import DOCS, ROOT, examples, spans

PAGE = DOCS / "architecture.md"
GAME = {
    "game.yaml": "format: 1\ntitle: Test\ntheme: slate\n",
    "rules/hero.yaml": "sheets: {hero: {fields: {luck: percentile}}}",
    "chapters/1.md": f"# {'Long ' * 13}\n\n::: lines 3\n:::\n",
}


def test_the_recipes_add_a_check_a_block_a_field_type_and_a_theme(tmp_path, monkeypatch):
    for folder in ("builder", "styles", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "content").mkdir()
    monkeypatch.chdir(tmp_path)
    for example in examples(PAGE):
        follow(example)

    def rulepress(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "builder")}
        command = [sys.executable, "-m", "rulepress", *arguments]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", env=environment, check=False
        ).stdout

    game = write_files(tmp_path / "game", GAME)
    assert "warning[long-heading]" in rulepress("build", "game", "--only", "site")
    site = tmp_path / "output" / "game" / "site"
    assert max(each.read_bytes().count(b'<hr class="ruled">') for each in site.glob("*.html")) == 3
    assert any(b"#33475b" in each.read_bytes() for each in site.rglob("*.css"))
    write_files(
        game,
        {"characters/a.yaml": "{sheet: hero, luck: 100}", "characters/b.yaml": "{sheet: hero, luck: 101}"},
    )
    found = json.loads(rulepress("check", "game", "--format", "json"))["findings"]
    assert [(each["code"], each["file"]) for each in found[1:]] == [
        ("out-of-range", "game/characters/b.yaml")
    ]


def test_each_file_that_is_named_exists():
    made = "".join(example.lead for example in examples(PAGE))
    paths = [each for each in spans(PAGE) if ("/" in each or each.endswith(".py")) and " " not in each]
    assert len(paths) > 30
    assert [
        path
        for path in paths
        if f"Create `{path}`" not in made
        and not any((top / path).exists() for top in (ROOT, ROOT / "builder/rulepress"))
    ] == []
