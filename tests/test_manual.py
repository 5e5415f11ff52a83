"""Every page of the manual tells the truth, and every link in it leads somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import pawlab

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("lessons/**/*.md"))]
MOST_WORDS = 28_000
API = (ROOT / "docs/api.md").read_text(encoding="utf-8")


each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def test_the_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in MANUAL) <= MOST_WORDS


@each_page
def test_the_examples_run(page, as_a_new_notebook):
    """Top to bottom. A block with prompts must also give the output that it shows."""
    names = {"pawlab": pawlab}
    for block in re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if block.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names = test.globs
        else:
            exec(block, names)


@each_page
def test_the_files_that_it_names_exist(page):
    folders = "pawlab|lessons|tests|tools|benchmarks"
    paths = re.findall(rf"(?<![\w/.~-])(?:{folders})/[\w/]*(?:\.\w+)?", page.read_text("utf-8"))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_example_save_is_what_pawlab_writes(tmp_path):
    page = (ROOT / "docs/formats/saves.md").read_text("utf-8")
    text = re.search(r"```json\n(.*?)```", page, re.S)[1]
    (path := tmp_path / "game.json").write_text(text)
    assert pawlab.load_game(path).save(path).read_text() == text


def test_the_api_page_names_all_that_is_public():
    modules = ("capers", "charts", "diagrams", "dig", "envs", "memory", "questions")
    modules += ("feedback", "practicing", "props", "worksheets")
    names = [name for name in pawlab.__all__ if name not in modules]
    for module in modules:
        names += [f"{module}.{name}" for name in import_module(f"pawlab.{module}").__all__]
    for kind in ("capers", "dig"):
        game = pawlab.new_game(kind)
        for thing in (game, game.view(), game.play(game.legal_moves[0])):
            names += [name for name in dir(thing) if not name.startswith("_")]
    assert [name for name in names if not re.search(f"`{name}[`(]", API)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        yield (page.parent / file).resolve() if file else page, anchor


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_the_readme_leads_to_four_parts_and_they_to_every_page():
    readme, *pages = MANUAL
    parts = [target for target, _ in links(readme) if target.suffix == ".md"]
    assert len(parts) == 4
    assert set(pages) <= {*parts, *(target for part in parts for target, _ in links(part))}
