// The step view of one notebook: whether it is on, which step it shows, and how a learner moves.

import { callsStart } from "../code/cells.js";
import { CodeCell } from "../jupyter.js";
import { askWhetherToStay } from "./elements.js";
import { guardAgainstSlips } from "./guard.js";
import { Memory } from "./memory.js";
import { stepsOf } from "./outline.js";
import { Pacing } from "./pacing.js";
import { NOTHING_KNOWN, Progress } from "./progress.js";
import { showsABoard } from "./reading.js";
import { Runner } from "./runner.js";
import { Screen } from "./screen.js";

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { CodeCell as Cell } from "@jupyterlab/cells" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Keeper } from "../code/keeper.js" */
/** @import { Step } from "./outline.js" */
/** @import { Standing } from "./progress.js" */

// How long Next waits to hear of an answer that has only just been given.
const PATIENCE = 1500;

/** @type {(panel: NotebookPanel) => Cell[]} */
const codeIn = ({ content }) => content.widgets.filter((cell) => cell instanceof CodeCell);

/** A learner's own page has such links. After a reload they stay where they have gone since. */
function isLinkToPractice() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "navigate" && new URL(visit.name).searchParams.get("step") === "practice";
}

/** The cell that starts the lesson, if the notebook is one.
 * @param {NotebookPanel} panel */
export const startOf = (panel) => codeIn(panel).find(({ model }) => callsStart(model.sharedModel.source));

export class StepView {
  isOn = false;
  /** Whose work is open, as the kernel last said. */
  work = "";
  /** @type {Step[]} */
  steps = [];
  standing = NOTHING_KNOWN;
  /** The last step that a teacher allows.
   * @type {{step: Step, why: string} | undefined} */
  limited;
  /** The step that sent the learner back to this one.
   * @type {Step | undefined} */
  sentFrom;
  #here = "";
  /** The steps that the learner has moved to, since this page opened or other work did.
   * @type {string[]} */
  #moves = [];
  #isAsking = false;
  /** @type {Map<string, string>} */
  #asOpened = new Map();

  /** @param {JupyterFrontEnd} app
   * @param {NotebookPanel} panel
   * @param {Keeper | undefined} keeper
   * @param {boolean} isOpening Whether the notebook has just been opened. */
  constructor(app, panel, keeper, isOpening) {
    this.app = app;
    this.panel = panel;
    this.keeper = keeper;
    const { context } = panel;
    const learner = document.documentElement.dataset.learner;
    this.isOnASite = learner !== undefined;
    this.memory = new Memory(`${app.serviceManager.serverSettings.baseUrl} ${context.path}`, learner ?? "");
    this.#here = this.memory.visit.step;
    this.#readSteps();
    this.runner = new Runner(this);
    this.screen = new Screen(this);
    this.pacing = new Pacing(this);
    guardAgainstSlips(this);
    context.model.cells.changed.connect(() => queueMicrotask(() => panel.isDisposed || (this.#readSteps(), this.draw())));
    keeper?.afterNews.push((hasChanged) => this.isOn && (hasChanged ? this.runner.catchUp() : this.runner.glance()));
    // A site's page has more to do first.
    if (!this.isOnASite) panel.sessionContext.ready.then(() => this.runner.begin());
    if (isOpening && this.#opensInSteps()) this.show(true);
    const practice = this.isOnASite && isLinkToPractice() && this.steps.findLast(({ card }) => card === "practice");
    if (practice) this.go(practice);
  }

  /** One that was run elsewhere is being written or marked, and its outputs are what is wanted. */
  #opensInSteps() {
    const isUnrun = this.codeCells.every(({ model }) => model.executionCount === null);
    const wasRunHere = this.isOnASite || this.codeCells.every(({ model }) => model.trusted);
    return !this.memory.prefersNotebook && (isUnrun || (wasRunHere && Boolean(this.keeper || this.memory.isKnown)));
  }

  get codeCells() {
    return codeIn(this.panel);
  }

  get start() {
    return startOf(this.panel);
  }

  get step() {
    return this.stepWith(this.#here) ?? this.steps[0];
  }

  get progress() {
    return new Progress(this.steps, this.standing, this.memory.visit.seen);
  }

  get hasMoved() {
    return this.#moves.length > 0;
  }

  get expectsABoard() {
    const code = this.codeCells.map(({ model: { id, sharedModel } }) => ({ id, source: sharedModel.source }));
    return code.some(({ id, source }) => this.step.cells.includes(id) && showsABoard(source, code.map((cell) => cell.source)));
  }

  /** @param {string} cellId */
  stepWith(cellId) {
    return this.steps.find(({ cells }) => cells.includes(cellId));
  }

  /** What Reset brings back.
   * @param {{model: {id: string}}} cell */
  givenCode({ model: { id } }) {
    return this.keeper?.givenCode(id) ?? this.#asOpened.get(id) ?? "";
  }

  #readSteps() {
    const cells = this.panel.content.widgets.map(({ model: { id, type, sharedModel } }) => ({ id, type, source: sharedModel.source }));
    // In a notebook that someone is writing, the step view begins from the code as it stands.
    for (const { id, source } of cells) if (!this.#asOpened.has(id) || !(this.isOn || this.keeper)) this.#asOpened.set(id, source);
    const steps = stepsOf(cells.map((cell) => (cell.type === "code" ? { ...cell, source: this.givenCode({ model: cell }) } : cell)));
    if (steps.length) this.steps = steps;
    if (this.limited) this.limited.step = this.stepWith(this.limited.step.id) ?? this.step;
  }

  draw() {
    if (this.isOn && !this.panel.isDisposed) this.screen.draw();
  }

  /** The learner's own choice of view.
   * @param {boolean} isOn */
  choose(isOn) {
    this.memory.prefersNotebook = !isOn;
    this.show(isOn);
  }

  /** @param {boolean} isOn */
  show(isOn) {
    if (isOn === this.isOn) return;
    this.#readSteps();
    this.isOn = isOn;
    this.screen.turn(isOn);
    if (isOn) this.go(this.step, { isOwnMove: false });
    else this.runner.catchUp();
  }

  trust() {
    this.memory.keep({ trusted: this.codeCells.flatMap((cell) => [cell.model.sharedModel.source, this.givenCode(cell)]) });
  }

  interrupt() {
    return this.app.commands.execute("notebook:interrupt-kernel");
  }

  /** @param {Step} step */
  mayGoTo(step) {
    return !this.limited || this.steps.indexOf(step) <= this.steps.indexOf(this.limited.step);
  }

  /** @type {(step: Step | undefined, why?: string) => void} */
  limit(step, why = "") {
    this.limited = step && { step, why };
    if (step) this.show(true);
    if (step && !this.mayGoTo(this.step)) this.go(step);
    this.draw();
  }

  /** `to` is a cell of it to show, and `from` a step to offer the way back to. Only the learner's own moves are kept in their workbook.
   * @type {(step: Step, how?: {to?: string, from?: Step, isOwnMove?: boolean}) => void} */
  go(wanted, { to, from, isOwnMove = true } = {}) {
    const step = this.mayGoTo(wanted) ? wanted : (this.limited?.step ?? wanted);
    [this.#here, this.sentFrom] = [step.id, from];
    if (isOwnMove) {
      this.#moves.push(step.id);
      this.memory.keep({ step: step.id, time: Date.now() });
    } else if (this.work) this.#moves = [];
    this.memory.see(step.id);
    this.runner.catchUp();
    if (this.isOn) this.screen.arrive(to);
  }

  /** It asks once about a name, a prediction or a quiz that would be passed over.
   * @param {Step} goal */
  async askAndGo(goal) {
    const { memory } = this;
    const skipped = () => (this.steps.indexOf(goal) > this.steps.indexOf(this.step) ? this.progress.skippedBefore(goal, memory.visit.asked) : []);
    if (this.#isAsking) return;
    this.#isAsking = true;
    if (skipped().length) await Promise.race([this.runner.glance(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
    const steps = skipped();
    memory.keep({ asked: [...memory.visit.asked, ...steps.map(({ id }) => id)] });
    const stays = steps.length > 0 && (await this.#askAbout(steps[0]));
    this.#isAsking = false;
    if (stays) this.go(steps[0], { to: steps[0].cells.at(-1) });
    else this.go(goal);
  }

  /** @param {Step} step */
  #askAbout(step) {
    if (step.card === "start") return askWhetherToStay("Who is working?", "Type your name and press Start, so that your work is kept as yours.", "Give my name", "Go on without");
    if (this.progress.questionsOf(step).some((one) => one.is_open_quiz)) {
      return askWhetherToStay("Leave the quiz?", "It is not handed in yet. Its own buttons are under the question.", "Stay with the quiz", "Go on without");
    }
    const text = `“${this.progress.nameOf(step)}” has no prediction kept yet, and what comes next may give it away. Any guess will do.`;
    return askWhetherToStay("Predict first?", text, "Make my prediction", "Go on without");
  }

  /** @type {(standing: Standing, pace?: any) => void} */
  hear(standing, pace) {
    const isOtherWork = standing.work && standing.work !== this.work;
    this.standing = standing;
    if (isOtherWork) this.#takeUp(standing);
    if (pace !== undefined) this.pacing.hear(pace);
    this.draw();
  }

  /** @param {Standing} standing */
  #takeUp({ work, place }) {
    // Whoever has just given their name is offered their step, since the card may have more to say.
    const hasSatDown = Boolean(this.work) && this.step.card === "start";
    if (this.work) this.#moves = [];
    this.work = work;
    this.memory.takeUp(work, place, this.#moves);
    const left = this.stepWith(this.memory.visit.step) ?? this.steps[0];
    if (!hasSatDown && left !== this.step) this.go(left, { isOwnMove: false });
    else this.memory.see(this.step.id);
  }
}
