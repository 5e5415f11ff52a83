import assert from "node:assert/strict";
import test from "node:test";
import { Memory } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/memory.js";
import { fileAfter } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/next_lesson.js";
import { stepsOf } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/outline.js";
import { NOTHING_KNOWN, Progress } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/progress.js";

const SOURCES = { start: "start(1)", guess: 'ask("guess")', text: "## Read\nOn.", sum: "## Sum\nIt.", own: "ask(question)", end: "hand_in()" };
const steps = stepsOf(Object.entries(SOURCES).map(([id, source]) => ({ id, type: source.includes("(") ? "code" : "markdown", source })));
const ALL = steps.map(({ id }) => id);

function progress({ settled = [], seen = ALL, ...standing } = {}) {
  const questions = [
    { name: "guess", title: "A guess", cell: "", is_prediction: true },
    { name: "sixes", title: "Sixes", cell: "own" },
    { name: "extra", title: "Extra", cell: "", is_optional: true },
  ].map((one) => ({ ...one, is_settled: settled.includes(one.name) }));
  return new Progress(steps, { ...NOTHING_KNOWN, work: "mia's", learner: "Mia", questions, ...standing }, seen);
}

const states = (it) => steps.map((step) => it.stateOf(step)).join(" ");

test("a step is done by its card, and one with no card is only seen", () => {
  assert.equal(states(progress({ seen: [], learner: "" })), "new new new new new");
  assert.equal(states(progress({ learner: "" })), "open open seen open open");
  assert.equal(states(progress({ settled: ["guess", "sixes"] })), "done done seen done done");
  assert.equal(states(progress({ settled: ["sixes"], seen: [], failed: ["guess"] })), "new error new done new");
});

test("Next asks about a name and a prediction, once, and never about an exercise", () => {
  const skipped = (it, asked = []) => it.skippedBefore(steps.at(-1), asked).map(({ id }) => id);
  assert.deepEqual(skipped(progress({ learner: "" })), ["start", "guess"]);
  assert.deepEqual(skipped(progress(), ["guess"]), []);
  assert.deepEqual(skipped(progress({ settled: ["guess"] })), []);
  assert.deepEqual(skipped(new Progress(steps, NOTHING_KNOWN, [])), []);
});

test("a step waits only for open questions before it", () => {
  const awaited = (it, step) => it.awaitedBy(steps[step], ["guess", "sixes"]).map(({ title }) => title);
  assert.deepEqual(awaited(progress(), 2), ["A guess"]);
  assert.deepEqual(awaited(progress({ settled: ["guess"] }), 4), ["Sixes"]);
});

test("each learner's view and step are remembered, and storage may refuse", () => {
  const stored = new Map();
  const storage = () => ({ getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) });
  const mias = new Memory("A6", "mia", storage);
  mias.keep({ step: "sum" });
  mias.prefersNotebook = true;
  const recalled = (notebook, learner, from = storage) => ((it) => [it.visit.step, it.prefersNotebook])(new Memory(notebook, learner, from));
  assert.deepEqual([recalled("A6", "mia"), recalled("B1", "mia"), recalled("A6", "tom")], [["sum", true], ["", true], ["", false]]);
  const refused = new Memory("A6", "mia", () => assert.fail("Denied"));
  refused.keep({ step: "end" });
  assert.deepEqual([refused.visit.step, refused.prefersNotebook], ["end", false]);
});

test("the later place counts, and nothing of one learner's is left for the next", () => {
  const after = (work, place, moves = []) => {
    const memory = new Memory("A6", "", () => assert.fail("Denied"));
    memory.keep({ work: "mia", step: "c", time: 5, seen: ["a", "c"] });
    memory.takeUp(work, place && { step: "b", seen: ["b"], time: place }, moves);
    return `${memory.visit.step}: ${memory.visit.seen}`;
  };
  assert.deepEqual([after("mia", 4), after("mia", 6), after("mia", null)], ["c: a,c,b", "b: a,c,b", "c: a,c"]);
  assert.deepEqual([after("tom", 4), after("tom", null), after("tom", 4, ["c"])], ["b: b", ": ", "c: c,b"]);
});

test("the next lesson is the nearest that was handed out, in the copy last worked in", () => {
  const names = ["B1_b.ipynb", "A10_j.ipynb", "A2_b_fresh.ipynb", "A2_b.ipynb", "A2_b-Copy1.ipynb", "A3_c (old copy 1).ipynb", "A1_a.ipynb", "play_dig.ipynb"];
  const files = names.map((name) => ({ name, last_modified: /fresh|Copy/.test(name) ? "2026-02-01" : "2026-01-01" }));
  const after = ["A1_a.ipynb", "A2_b.ipynb", "A10_j.ipynb", "B1_b.ipynb", "mine.ipynb"].map((name) => fileAfter(name, files));
  assert.deepEqual(after, ["A2_b_fresh.ipynb", "A10_j.ipynb", "B1_b.ipynb", undefined, undefined]);
});
