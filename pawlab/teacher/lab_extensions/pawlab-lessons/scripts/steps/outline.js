// A notebook's steps. A heading begins one, and a card ends it.

import { callsIn, headingsIn } from "./reading.js";

/**
 * @typedef {{id: string, type: string, source: string}} Cell
 * @typedef {object} Step
 * @property {string} id That of its first cell.
 * @property {string[]} cells Their ids.
 * @property {string} heading Its own, or none.
 * @property {string} section The last heading so far.
 * @property {string[]} questions The names of those that it asks.
 * @property {"" | "start" | "question" | "practice" | "hand_in"} card What it ends with.
 * @property {boolean} isFurther Whether it comes after the first Hand in.
 */

/** @type {Record<string, Step["card"]>} */
const CARDS = { start: "start", ask: "question", check: "question", predict: "question", quiz: "question", practice: "practice", hand_in: "hand_in" };
const CARD_NAMES = { "": "", start: "Start", question: "Question", practice: "Practice", hand_in: "Hand in" };

/** @param {Cell} cell */
const callsOf = ({ type, source }) => (type === "code" ? callsIn(source) : []);

/** @param {Cell} cell */
const headingOf = ({ type, source }) => (type === "markdown" && headingsIn(source)[0]) || "";

/** Whether a cell below answers this question, before the next heading or card.
 * @type {(below: Cell[], name: string) => boolean} */
function isAnsweredIn(below, name) {
  const [first] = callsOf(below.find((cell) => headingOf(cell) || callsOf(cell).length) ?? { id: "", type: "", source: "" });
  return first?.name === name && ["check", "predict"].includes(first.call);
}

/** `source` should be the code as it was handed out, so that typing never moves a cell to another step.
 * @type {(cells: Cell[]) => Step[]} */
export function stepsOf(cells) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Set<string>} */
  const answered = new Set();
  let [isEnded, isFurther, isBare, hasCode, section] = [true, false, false, false, ""];
  cells.forEach((cell, place) => {
    const [heading, last] = [headingOf(cell), steps.at(-1)];
    section = heading || section;
    const handsIn = hasCode && callsOf(cell)[0]?.call === "hand_in";
    // An empty cell, or a heading with nothing under it, is no step.
    const isNew = heading ? !isBare : handsIn || (isEnded && cell.source.trim());
    /** @type {Step} */
    const step = isNew || !last ? { id: cell.id, cells: [], heading, section, questions: [], card: "", isFurther } : last;
    if (step !== last) {
      steps.push(step);
      [isEnded, isBare, hasCode] = [false, true, false];
    }
    isBare &&= !cell.source.trim() || (Boolean(heading) && !cell.source.trim().includes("\n"));
    hasCode ||= cell.type === "code";
    step.cells.push(cell.id);
    for (const { call, name } of callsOf(cell)) {
      if (call === "check" && answered.has(name)) continue;
      step.card = CARDS[call];
      if (step.card === "question" && call !== "quiz" && !step.questions.includes(name)) step.questions.push(name);
      isEnded = call !== "ask" || !isAnsweredIn(cells.slice(place + 1), name);
      if (isEnded) answered.add(name);
      isFurther ||= call === "hand_in";
    }
  });
  return steps;
}

/** `titles` has the titles of its questions, once they are known.
 * @type {(step: Step, titles?: string[]) => string} */
export function nameOf({ heading, section, card }, [title] = []) {
  if (card === "hand_in") return CARD_NAMES.hand_in;
  return heading || title || CARD_NAMES[card] || (section ? `${section}, continued` : "Read on");
}
