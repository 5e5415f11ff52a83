"""A teacher's own lesson, as a learner meets it on a site and in JupyterLab."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from pawlab.cli import main
from tests.browser.front_page import Front
from tests.browser.pages import Notebook
from tests.browser.sites import Host, SiteNotebook
from tests.own_lessons import change, own_lesson, unchecked, work_in  # noqa: F401

DOG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="40"/></svg>'


def test_a_sites_kernel_uses_her_questions_module_and_data(browser, wheel_environment, tmp_path):
    mine = own_lesson(tmp_path / "dice")
    (mine / "data").mkdir()
    files = {"tools.py": "SIDES = 6", "data/rolls.csv": "3,1", "dog.svg": DOG}
    for name, text in files.items():
        (mine / name).write_text(text)
    uses = "import random, tools\nprint(tools.SIDES, 'sides:', open('data/rolls.csv').read())"
    change(mine / "worked.ipynb", "import random", uses)
    change(mine / "worked.ipynb", "Is she right?", "![A dog](dog.svg)")
    change(mine / "questions.py", "You turn over", "Rex turns over")
    command = [sys.executable, "-m", "pawlab", "site", "site", "--lessons", "A1", "--add", "dice"]
    subprocess.run(command, cwd=tmp_path, env=wheel_environment, check=True)
    with Host(tmp_path / "site") as host, browser.new_context() as context:
        notebook = SiteNotebook(context, host.url, "dice.ipynb")
        expect(notebook.page.get_by_text("6 sides: 3,1")).to_be_visible()
        notebook.page.wait_for_function("document.querySelector('[alt=\"A dog\"]')?.naturalWidth")
        notebook.run(2)
        expect(
            notebook.page.get_by_text("Rex turns over").filter(visible=True).first
        ).to_be_visible()
        notebook.python("open('pawlab-course/dice/tools.py', 'a').close()")
        assert not any("pawlab-course" in path for path in Front(context, host.url).stored())


@pytest.mark.usefixtures("unchecked")
def test_an_older_copy_gets_the_new_one_from_its_first_card(server, browser, tmp_path):
    folder, mine = server.root / "changed", own_lesson(tmp_path / "due", "A6")
    main(["lessons", str(folder)])
    work_in(folder / "A6_am_i_due.ipynb")
    main(["lessons", str(folder), "--add", str(mine)])
    (fresh := folder / "A6_am_i_due_fresh.ipynb").unlink()
    notebook = Notebook(server, browser, path="changed/A6_am_i_due.ipynb")
    notebook.run(1)
    notebook.page.get_by_role("button", name="Get the new copy").click()
    expect(
        notebook.page.get_by_text(f"Open {fresh.name}").filter(visible=True).first
    ).to_be_visible()
    assert fresh.exists()
    notebook.context.close()
