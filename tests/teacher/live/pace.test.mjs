// Who the teacher is told is stuck, and where a learner's page is held. test_pace.py runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacing, stepFor } from "../../../pawlab/teacher/lab_extensions/pawlab-lessons/scripts/steps/pacing.js";
import { standingOf } from "../../../pawlab/teacher/live/static/standing.mjs";

const step = (id, more) => ({ id, cells: [id, `${id}2`], questions: [], card: "", ...more });
const STEPS = [step("a"), step("b", { questions: ["q"] }), step("c", { card: "hand_in" })];
const LESSONS = [{ lesson: "lesson-1", title: "A3" }, { lesson: "lesson-2", title: "A4" }];
const PLACE = { lesson: "lesson-1", step: "b", name: "Play", minutes: 0, free_minutes: 0, error_minutes: null, done: [], misses: {} };

for (const [place, state, words] of [
  [{ minutes: 4, misses: { q: 2, earlier: 9 } }, "working", "Play"],
  [{ minutes: 5 }, "stuck", "5 min on this step"],
  [{ minutes: 2, misses: { q: 3 } }, "stuck", "3 wrong tries, 2 min"],
  [{ minutes: 9, error_minutes: 0 }, "stuck", "Code error, just now"],
  [{ minutes: 9, done: ["q"] }, "done", "Play"],
  [{ minutes: 9, free_minutes: 5, done: ["q"] }, "stuck", "9 min on this step"],
  [{ minutes: 9, step: "a" }, "working", "Play"],
  [{ minutes: 9, free_minutes: 9, step: "c" }, "working", "Play"],
  [{ lesson: "lesson-2" }, "elsewhere", "A4 · Play"],
  [{ lesson: "lesson-9" }, "elsewhere", "Another lesson · Play"],
  [{ step: "z" }, "elsewhere", "Own edition · Play"],
]) {
  test(`${JSON.stringify(place)} is ${state}`, () => {
    const found = standingOf({ is_here: true, place: { ...PLACE, ...place } }, LESSONS[0], STEPS, LESSONS);
    assert.deepEqual([found.state, found.why ?? found.where], [state, words]);
  });
}

const newView = () => ({
  panel: { disposed: { connect() {} } },
  steps: STEPS,
  stepWith: (id) => STEPS.find(({ cells }) => cells.includes(id)),
  limit(last) {
    this.last = last?.id;
  },
});

test("an edition without her step stops before her later ones, and one with neither is free", () => {
  const found = (id, ...later) => stepFor(newView(), { step: id, later })?.id;
  assert.deepEqual([found("b2", "c"), found("gone", "also gone", "c"), found("gone", "also gone")], ["b", "b", undefined]);
});

test("a limit holds in its own lesson, and only until the page's lease runs out", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const view = newView();
  const pacing = new Pacing(view);
  const pace = { lesson: "lesson-1", seconds: 30, limit: { lesson: "lesson-1", step: "b", later: ["c"] } };
  pacing.hear({ ...pace, lesson: "lesson-2" });
  assert.equal(view.last, undefined);
  for (let renewals = 0; renewals < 2; renewals++) {
    pacing.hear(pace);
    mock.timers.tick(29000);
    assert.equal(view.last, "b");
  }
  mock.timers.tick(1000);
  assert.equal(view.last, undefined);
});
