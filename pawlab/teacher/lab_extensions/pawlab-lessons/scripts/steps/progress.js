// How far a learner has got in each step, from what the kernel last said.

import { nameOf } from "./outline.js";

/** @import { Step } from "./outline.js" */
/**
 * @typedef {{name: string, title: string, cell: string, is_prediction: boolean, is_open_quiz: boolean, is_optional: boolean, is_settled: boolean}} Question
 * @typedef {object} Standing The same as in pawlab/steps/channel.py.
 * @property {string} work Changes with the learner, and when they start again.
 * @property {string} learner Their name.
 * @property {{step: string, seen: string[], time: number} | null} place
 * @property {string} attention What the first card has to say.
 * @property {Question[]} questions
 * @property {string[]} failed The cells with an error.
 * @property {Record<string, string>} blocked Each cell that cannot run, and the one above whose error is why.
 * @property {boolean} is_unknown Whether the step needs code that is not the lesson's own.
 *
 * @typedef {"new" | "seen" | "open" | "done" | "error"} State Only a card can say that its step is done.
 */

/** @type {Standing} */
export const NOTHING_KNOWN = { work: "", learner: "", place: null, attention: "", questions: [], failed: [], blocked: {}, is_unknown: false };

export class Progress {
  /** @param {Step[]} steps
   * @param {Standing} standing
   * @param {string[]} seen */
  constructor(steps, standing, seen) {
    this.steps = steps;
    this.standing = standing;
    this.seen = seen;
  }

  /** @param {Step} step */
  questionsOf({ questions, cells }) {
    return this.standing.questions.filter(({ name, cell }) => questions.includes(name) || cells.includes(cell));
  }

  /** @param {Step} step */
  nameOf(step) {
    return nameOf(step, this.questionsOf(step).map(({ title }) => title));
  }

  /** @type {(step: Step) => State} */
  stateOf(step) {
    const { failed, learner, questions: all, work } = this.standing;
    const [isSeen, questions] = [this.seen.includes(step.id), step.card === "hand_in" ? all.filter((one) => !one.is_optional) : this.questionsOf(step)];
    if (step.cells.some((id) => failed.includes(id))) return "error";
    if (step.card === "question" && questions.length && questions.every((one) => one.is_settled)) return "done";
    if (!isSeen) return "new";
    if (step.card === "start") return learner ? "done" : "open";
    if (step.card === "hand_in") return work && questions.every((one) => one.is_settled) ? "done" : "open";
    return step.card === "question" ? "open" : "seen";
  }

  /** The steps before this one that want a name, a prediction or a quiz, and have not been asked about.
   * @type {(goal: Step, asked: string[]) => Step[]} */
  skippedBefore(goal, asked) {
    const { work, learner } = this.standing;
    /** @param {Step} step */
    const isSkipped = (step) => (step.card === "start" ? work && !learner : this.questionsOf(step).some((one) => one.is_open_quiz || (one.is_prediction && !one.is_settled)));
    return this.steps.slice(0, this.steps.indexOf(goal)).filter((step) => !asked.includes(step.id) && isSkipped(step));
  }

  /** The open questions before this step that its code names.
   * @type {(step: Step, quoted: string[]) => {title: string, step: Step}[]} */
  awaitedBy(step, quoted) {
    const before = this.steps.slice(0, this.steps.indexOf(step));
    const questions = before.flatMap((one) => this.questionsOf(one).map((question) => ({ ...question, step: one })));
    return questions.filter(({ name, is_settled }) => !is_settled && quoted.includes(name));
  }
}
