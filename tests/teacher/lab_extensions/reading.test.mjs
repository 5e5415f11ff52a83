import assert from "node:assert/strict";
import test from "node:test";
import { callsIn, hasPlainStart, headingsIn, isHandsOn, onlyShows, quotedIn, showsABoard } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/reading.js";

const START = 'import random\ntry:\n    import pawlab\nexcept ModuleNotFoundError:\n    raise ImportError("Install it.")\nlesson = pawlab.start("am_i_due")';

const sorts = (judge, yes, no) => {
  for (const source of yes) assert.ok(judge(source), source);
  for (const source of no) assert.ok(!judge(source), source);
};

test("a cell that only shows something is folded", () =>
  sorts(
    onlyShows,
    [
      START,
      'pawlab.ask("nine_flips")',
      'pawlab.ask(Chance("sixes", "Two sixes (#1)... how likely?",\n    answer=1/36))',
      "table = pawlab.play_capers(bots=[],\n    seed=lesson.seed)\ntable",
      '%%live\npawlab.compare("Waits", mine=mine)',
      "diagrams.tree([1, 2], flips=2)",
      "lesson.puzzle(1).view()\r\n",
    ],
    [
      "",
      "table",
      "pawlab.play_capers(ranks=4)  # Change the 4.",
      'pawlab.ask("a", answer="3")',
      'pawlab.compare("Mine", mine=...)',
      'pawlab.check("mine", mine)',
      "deck = [1, 2]\ndiagrams.tree(deck, flips=2)",
      '%%live\nprint("pawlab.ask(1)")',
    ],
  ));

test("what can be watched or touched does not wait for Run", () =>
  sorts(isHandsOn, ["%%live\nprint(1)", "deck = [1]\ndiagrams.sampler(deck)", "x = 4\npawlab.play_dig()"], ["print(1)", "table = pawlab.play_dig()", 'pawlab.check("a", 1)']));

test("only a first cell that can do no harm is plain", () =>
  sorts(
    hasPlainStart,
    [START, 'import pawlab\nfrom pawlab.memory import Recent  # A memory.\npawlab.start(3, edition="a1")'],
    [`import os\n${START}`, `${START}; open("x", "w")`, 'pawlab.start(input())', `from pawlab_too import x\n${START}`, `${START}\n!ls`],
  ));

test("calls are found by any name, and not in comments or definitions", () => {
  assert.deepEqual(callsIn('ask(question="a")\n# pawlab.ask("b")\ndef check(x): rules.check(x)\npawlab.check(mine, 3)\nask(questions.Chance("c", "?"))'), [
    { call: "ask", name: "a" },
    { call: "check", name: "mine" },
    { call: "ask", name: "c" },
  ]);
  assert.deepEqual(quotedIn(`reveal(x, after=["a", 'b'])  # "c"`), ["a", "b"]);
});

test("headings are read as Jupyter draws them", () => {
  const text = "## 3. `for` **repeats** ##\n```\n# A comment\n```\n#hashtag\n<h3 id=a>Tags</h3>\n\nA [link](a.html)\n---";
  assert.deepEqual(headingsIn(text), ["3. for repeats", "Tags", "A link"]);
});

test("a board is expected where a table is shown or followed", () => {
  const cells = ["track = pawlab.play_capers()"];
  sorts((source) => showsABoard(source, cells), ["track", "%%live\nprint(track.game)", "pawlab.play_dig()"], [cells[0], "print(track.game)", "%%live\nprint(1)"]);
});
