"""In a real kernel: errors are explained and counted, and luck comes back."""

import random

import nbformat
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

START = 'import random, pawlab\nlesson = pawlab.start(1, "Mia")'


def run(folder, *sources):
    """Each cell's outputs as text, from a new kernel."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, kernel_name="python3", allow_errors=True).execute(cwd=str(folder))
    return [
        [o.get("ename") or o.get("text") or o.data["text/plain"] for o in cell.outputs]
        for cell in notebook.cells
    ]


def test_the_sentence_stands_above_pythons_message_and_the_cell_counts_as_tried(tmp_path):
    result = 'print(pawlab.ask("{}").result)'.format
    _, percent, letter, power, after, *results = run(
        tmp_path,
        START,
        'share = 21%\npawlab.check("mias_share", share)',
        'pawlab.check("whose_ten_tries", d)',
        "2 ^ 10",
        'pawlab.check("first_card_is_one", "1/9")\n1 / 0',
        *map(result, ("mias_share", "whose_ten_tries", "first_card_is_one")),
    )
    assert ("percentage" in percent[0], percent[1:]) == (True, ["SyntaxError"])
    assert ('write `"d"`' in letter[0], letter[1:]) == (True, ["NameError"])
    assert ("write `**`" in power[0], power[1:]) == (True, ["8"])
    assert after[1:] == ["ZeroDivisionError"]
    assert results == [["error\n"], ["error\n"], ["right\n"]]


def test_a_live_cell_that_begins_wrongly_is_told_how(tmp_path):
    cells = "# Mine.\n%%live\n1", "%live\n1", "%% live\n1", "%%Live\n1", "%tiemit 1"
    _, late, *misspelled, other = run(tmp_path, START, *cells)
    assert "very first line" in late[0] and "UsageError" in late[1]
    assert ["Write exactly `%%live`" in outputs[0] for outputs in misspelled] == [True] * 3
    assert len(other) == 1


def test_a_bots_sentence_is_said_once(tmp_path):
    code = "def mine(view):\n    return needed\npawlab.simulate('capers', [mine], games=1)"
    assert run(tmp_path, START, code)[1] == ["BotError"]  # Its note has the sentence.


def press(folder, *cells):
    """What each (id, code) prints in a new kernel. Like JupyterLab, it says which cell is run."""
    manager, client = start_new_kernel(cwd=str(folder))
    printed = []
    try:
        for cell_id, code in cells:
            content = {"code": code, "silent": False}
            client.shell_channel.send(
                client.session.msg("execute_request", content, metadata={"cellId": cell_id})
            )
            printed.append("")
            while (reply := client.get_iopub_msg(timeout=120))["content"].get(
                "execution_state"
            ) != "idle" or reply["parent_header"].get("msg_type") != "execute_request":
                printed[-1] += reply["content"].get("text", "")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    return printed


def test_run_all_gives_each_cell_the_luck_that_it_last_had(tmp_path):
    start, one, twin = (
        ("s", START),
        ("a", "print(random.random())"),
        ("b", "print(random.random())"),
    )
    other = "c", "print(pawlab.new_game('dig').seed, random.random())"
    _, first, second, last, *below = press(tmp_path, start, one, one, one, twin, other)
    assert len({first, second, last, *below}) == 5
    commented, tom = ("a", f"{one[1]}  # A note."), ("s", START.replace("Mia", "Tom"))
    run_all = [start, commented, twin, other]
    printed = press(tmp_path, *run_all, *run_all, tom, one)
    assert printed[:8] == ["", last, *below] * 2
    assert printed[9] not in (first, last)


def test_two_questions_cannot_share_a_name(tmp_path):
    ask = "pawlab.ask(pawlab.questions.Number('q', '{}', answer=1));".format
    assert run(tmp_path, START, ask("One?"), ask("Two?"))[1:] == [[], ["OptionError"]]


def test_an_authors_own_seed_is_respected(tmp_path):
    outputs = run(tmp_path, START, "random.seed(5)", "print(random.random())")
    assert outputs[2] == [f"{random.Random(5).random()}\n"]
