import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { nameOf, stepsOf } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/outline.js";
import { hasPlainStart } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/reading.js";

const LESSONS = new URL("../../../lessons/", import.meta.url);

// A cell with a bracket is code.
const read = (...sources) => stepsOf(sources.map((source, place) => ({ id: String(place), type: source.includes("(") ? "code" : "markdown", source })));
const cellsOf = (steps) => steps.map(({ cells }) => cells.join(""));

test("a heading begins a step, and a card ends one", () => {
  const steps = read("# Dice\nA story.", "start(1)", 'ask("a")', "## Play\nRoll.", "play_dig()", "Look.", 'ask("b")', "So there.", "## More\nText.");
  assert.deepEqual(cellsOf(steps), ["01", "2", "3456", "7", "8"]);
  assert.deepEqual(steps.map((step) => nameOf(step)), ["Dice", "Question", "Play", "Play, continued", "More"]);
  assert.equal(nameOf(steps[1], ["Two sixes"]), "Two sixes");
});

test("a card stays with the cell that answers it, and a second check ends nothing", () => {
  const steps = read('ask("bot")', "Type it here.", 'check("bot", bot)', 'ready = check("bot", bot)', 'ask("why")');
  assert.deepEqual(cellsOf(steps), ["012", "34"]);
  assert.deepEqual(steps.map(({ questions }) => questions), [["bot"], ["why"]]);
});

test("Hand in is a step of its own, and what follows it goes further", () => {
  const steps = read("# A\nText.", "print(1)", "hand_in()", "## Going further", "### Two dice\nText.", "print(2)", "hand_in()");
  assert.deepEqual(cellsOf(steps), ["01", "2", "345", "6"]);
  assert.deepEqual(steps.map((step) => [nameOf(step), step.isFurther]), [["A", false], ["Hand in", false], ["Going further", true], ["Hand in", true]]);
});

test("an empty cell is no step, and a notebook with no heading or card is one", () => {
  assert.deepEqual(cellsOf(read("", 'ask("a")', "", " ")), ["0123"]);
  assert.deepEqual(cellsOf(read("Text.", "print(1)")), ["01"]);
  assert.deepEqual(read(), []);
});

for (const file of readdirSync(LESSONS).filter((name) => name.endsWith(".ipynb"))) {
  test(`${file} starts by itself, names each step, and ends its core with Hand in`, () => {
    const cells = JSON.parse(readFileSync(new URL(file, LESSONS))).cells.map(({ id, cell_type: type, source }) => ({ id, type, source: source.join("") }));
    const steps = stepsOf(cells);
    assert.ok(hasPlainStart(cells.find(({ type }) => type === "code").source));
    assert.equal(steps[0].card, "start");
    assert.equal(steps.findLast(({ isFurther }) => !isFurther).card, "hand_in");
    assert.deepEqual(steps.filter(({ heading, card }) => !heading && !card).map((step) => nameOf(step)), []);
  });
}
