// Runs the cells that a step needs. The kernel says which: see pawlab/steps/plan.py.

import { Channel } from "../channel.js";
import { callsStart } from "../code/cells.js";
import { CodeCell } from "../jupyter.js";
import { NOTHING_KNOWN } from "./progress.js";
import { questionFrom } from "./question.js";

/** @import { CodeCell as Cell } from "@jupyterlab/cells" */
/** @import { Kernel } from "@jupyterlab/services" */
/** @import { StepView } from "./view.js" */

const AFTER_A_CLICK = 400;
// A name that two cells make can bring a cell round again, but never for ever.
const MOST_RUNS = 3;

export class Runner {
  /** @type {Promise<void>} */
  #queue;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #startRequest = "";
  /** The passes that are under way or waiting, other than glances. */
  #passes = 0;
  /** @type {Cell | undefined} */
  running;
  /** By cell, a name for the run whose output is on this page. Another tab may share the kernel.
   * @type {Map<string, string>} */
  runs = new Map();
  /** Nothing runs before this is called. */
  begin = () => {};

  /** @param {StepView} view */
  constructor(view) {
    this.view = view;
    this.session = view.panel.sessionContext;
    this.#queue = new Promise((resolve) => (this.begin = resolve));
    /** Code that was still running when the page was last closed. */
    this.stuck = { ...view.memory.visit.running };
    this.channel = new Channel(this.session, "pawlab.steps", () => this.#glanceSoon(0));
    const listen = () => this.session.session?.kernel?.anyMessage.connect(this.#overhear, this);
    listen();
    this.session.kernelChanged.connect(() => (listen(), this.#glanceSoon()));
    this.session.statusChanged.connect((_, status) => /restarting/.test(status) && this.#glanceSoon());
    view.panel.disposed.connect(() => clearTimeout(this.#timer));
  }

  get isBusy() {
    return this.#passes > 0;
  }

  /** Whatever a widget sends or is sent may have changed what a cell would show.
   * @type {(kernel: unknown, heard: Kernel.IAnyMessageArgs) => void} */
  #overhear(_, { msg }) {
    const { content, header, parent_header: parent } = /** @type {any} */ (msg);
    if (header.msg_type === "execute_request" && callsStart(content.code)) this.#startRequest = header.msg_id;
    if (header.msg_type === "execute_reply" && parent.msg_id === this.#startRequest && content.status === "ok") this.channel.isAnswered = true;
    if (header.msg_type === "execute_reply" || (this.view.isOn && header.msg_type === "comm_msg" && content.data.method)) this.#glanceSoon();
  }

  #glanceSoon(delay = AFTER_A_CLICK) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.session.session?.kernel?.status === "idle" ? this.glance() : this.session.session && this.#glanceSoon()), delay);
  }

  /** Brings the step on screen up to date, and leaves alone what the learner may be using. */
  glance() {
    return this.#inTurn(() => this.#pass({ isGlance: true }));
  }

  catchUp() {
    return this.#showingBusy(() => this.#pass({}));
  }

  /** @param {Cell} cell */
  runByHand(cell) {
    delete this.stuck[cell.model.id];
    return this.#showingBusy(async () => {
      if (this.session.hasNoKernel) await this.session.startKernel();
      if (cell !== this.view.start) await this.#pass({ byHand: cell });
      await this.#execute(cell, "by hand");
      this.view.screen.showOutputOf(cell);
      await this.#pass({});
    });
  }

  /** @param {() => Promise<void>} work */
  #showingBusy(work) {
    this.#passes++;
    this.view.draw();
    return this.#inTurn(work).finally(() => (this.#passes--, this.view.draw()));
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return (this.#queue = this.#queue.then(work).catch(console.error));
  }

  /** @param {{isGlance?: boolean, byHand?: Cell}} how */
  async #pass({ isGlance = false, byHand }) {
    const { view, channel } = this;
    if (!channel.isAnswered) await this.#start(isGlance);
    /** @type {string[]} */
    const ran = [];
    for (let lost = 0; lost < MOST_RUNS && !view.panel.isDisposed; ) {
      const reply = await channel.ask({ ...questionFrom(view, isGlance), is_first: !ran.length, by_hand: byHand?.model.id ?? "" });
      // This kernel has a pawlab that knows nothing of steps.
      if (reply?.state === "off" && view.isOn) return view.show(false);
      if (reply?.standing) view.hear(reply.standing, reply.pace);
      const cell = view.codeCells.find(({ model }) => model.id === reply?.run);
      if (reply === null) lost++;
      else if (!cell || ran.filter((id) => id === reply.run).length >= MOST_RUNS) return;
      else {
        ran.push(reply.run);
        await this.#execute(cell, "by itself");
      }
    }
  }

  /** Until the cell that starts the lesson has run, there is nobody to ask.
   * @param {boolean} isGlance */
  async #start(isGlance) {
    const { view } = this;
    const { start } = view;
    if (!start || !view.isOn || !view.panel.isVisible || !this.session.session?.kernel) return;
    if (isGlance && !view.standing.work && (view.standing.failed.length || view.standing.is_unknown)) return;
    for (const cell of view.codeCells.slice(0, view.codeCells.indexOf(start) + 1)) {
      if (!view.screen.boxOf(cell).isTrusted) return view.hear({ ...NOTHING_KNOWN, is_unknown: true });
      if (this.isStuck(cell) || !(await this.#execute(cell, "by itself"))) {
        const blocked = view.codeCells.filter((other) => other !== cell).map(({ model }) => [model.id, cell.model.id]);
        return view.hear({ ...NOTHING_KNOWN, failed: [cell.model.id], blocked: Object.fromEntries(blocked) });
      }
    }
  }

  /** @param {Cell} cell */
  isStuck({ model }) {
    return this.stuck[model.id] === model.sharedModel.source;
  }

  /** Returns whether it had no error.
   * @param {Cell} cell
   * @param {"by hand" | "by itself"} how */
  async #execute(cell, how) {
    const { memory } = this.view;
    const { id, source } = cell.model.sharedModel;
    if (source !== this.view.givenCode(cell)) memory.keep({ running: { ...this.stuck, [id]: source } });
    this.running = cell;
    this.view.draw();
    const about = { pawlab_in_steps: this.view.isOn, pawlab_by_itself: how === "by itself", pawlab_run: String(Math.random()) };
    this.runs.set(id, about.pawlab_run);
    // It is refused if the kernel is restarted meanwhile.
    const reply = await CodeCell.execute(cell, this.session, about).catch(() => {});
    this.running = undefined;
    if (id in memory.visit.running) memory.keep({ running: { ...this.stuck } });
    return reply?.content.status !== "error";
  }
}
