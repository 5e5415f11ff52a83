"""A real kernel whose cells are named as VS Code names them. VS Code itself is not run."""

import sys

import pytest

from tests.hosts.kernels import kernel


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    def metadata(cell):
        return {"cellId": f"vscode-notebook-cell:/lesson.ipynb#{cell}"}

    with kernel(sys.executable, tmp_path_factory.mktemp("code"), metadata) as page:
        page.show('import pawlab\npawlab.start(1, "Mia")', "start")
        yield page


def test_advice_names_no_run_menu(page):
    card = page.show('pawlab.ask("mias_share")', "card")
    script = page.models[card.controls]["_esm"]
    for text in (script, page.text("tabel"), str(page.run("pawlab.play_dig()"))):
        assert "Run All above the notebook" in text
        assert "Run menu" not in text


def test_typing_rewrites_no_output_but_checking_does(page):
    card = page.show('pawlab.ask("first_card_is_one")', "card")

    def rewrites(action):
        messages = card.type(action, answer="1/9")
        return any(message["msg_type"] == "update_display_data" for message in messages)

    assert (rewrites("draft"), rewrites("check")) == (False, True)
